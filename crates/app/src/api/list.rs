//! Turns the list of commands into types and dispatch.

use zhupi_domain::Result;

use crate::App;

/// A request together with the type of its reply.
pub trait Command {
    type Reply;

    fn run(self, app: &App) -> Result<Self::Reply>;
}

/// `name: Type { fields } -> Reply` is handled by the method `App::name(fields)`.
macro_rules! commands {
    ($($(#[doc = $doc:literal])* $name:ident: $type:ident { $($field:ident: $field_type:ty),* } -> $reply:ty;)+) => {
        $(
            $(#[doc = $doc])*
            #[derive(Clone, Debug, serde::Deserialize, ts_rs::TS)]
            pub struct $type { $(pub $field: $field_type),* }

            impl Command for $type {
                type Reply = $reply;

                fn run(self, app: &App) -> zhupi_domain::Result<$reply> {
                    app.$name($(self.$field),*)
                }
            }
        )+

        #[derive(Clone, Debug, serde::Deserialize)]
        #[serde(tag = "command", content = "args", rename_all = "snake_case")]
        pub enum Request { $($type($type)),+ }

        impl App {
            /// Runs a command that arrived as JSON. It may read files, so call it off the window's thread.
            pub fn handle(&self, request: Request) -> zhupi_domain::Result<serde_json::Value> {
                match request {
                    $(Request::$type(command) => self.run(command).map(|reply| serde_json::json!(reply))),+
                }
            }
        }

        #[cfg(test)]
        fn describe_commands(bindings: &mut typescript::Bindings) {
            $(bindings.command::<$type>(stringify!($name));)+
        }
    };
}
