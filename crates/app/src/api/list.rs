//! Turns a list of commands into types and dispatch.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use zhupi_domain::{Error, Result};

use crate::App;

/// A request together with the type of its reply.
pub trait Command {
    type Reply;

    fn run(self, app: &App) -> Result<Self::Reply>;
}

/// A command as it arrives from the window.
#[derive(Clone, Debug, Deserialize)]
pub struct Request {
    pub command: String,
    args: Value,
}

impl Request {
    pub(super) fn answer<'a, C>(&'a self, app: &App) -> Result<String>
    where
        C: Command<Reply: Serialize> + Deserialize<'a>,
    {
        let failure = |error| Error::Internal { detail: format!("{}: {error}", self.command) };
        let reply = app.run(C::deserialize(&self.args).map_err(failure)?)?;
        serde_json::to_string(&reply).map_err(failure)
    }
}

/// `name: Type { fields } -> Reply` is handled by the method `App::name(fields)`.
macro_rules! commands {
    ($($(#[doc = $doc:literal])* $name:ident: $type:ident { $($field:ident: $field_type:ty),* } -> $reply:ty;)+) => {
        $(
            $(#[doc = $doc])*
            #[derive(Clone, Debug, serde::Deserialize, ts_rs::TS)]
            pub struct $type { $(pub $field: $field_type),* }

            impl $crate::api::Command for $type {
                type Reply = $reply;

                fn run(self, app: &App) -> zhupi_domain::Result<$reply> {
                    app.$name($(self.$field),*)
                }
            }
        )+

        /// `None` if the command is not in this list.
        pub(super) fn handle(
            app: &App,
            request: &$crate::api::Request,
        ) -> Option<zhupi_domain::Result<String>> {
            match request.command.as_str() {
                $(stringify!($name) => Some(request.answer::<$type>(app)),)+
                _ => None,
            }
        }

        #[cfg(test)]
        pub(super) fn describe(bindings: &mut $crate::api::typescript::Bindings) {
            $(bindings.command::<$type>(stringify!($name));)+
        }
    };
}
