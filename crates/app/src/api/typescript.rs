//! Keeps `ui/src/bindings.ts` in step with the commands. `UPDATE_BINDINGS=1 cargo test -p zhupi-app` rewrites it.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::fs;

use ts_rs::{Config, TS, TypeVisitor};

use super::{Command, Event};

const HEADER: &str = "// Generated from crates/app/src/api by `UPDATE_BINDINGS=1 cargo test -p zhupi-app`.\n";

pub struct Bindings {
    config: Config,
    seen: HashSet<TypeId>,
    declarations: BTreeMap<String, String>,
    commands: String,
}

impl Bindings {
    pub fn command<C: Command<Reply: TS + 'static> + TS + 'static>(&mut self, name: &str) {
        C::visit_dependencies(self);
        self.visit::<C::Reply>();
        let (docs, args) = (C::docs().unwrap_or_default(), C::inline(&self.config));
        self.commands +=
            &format!("{docs}{name}: {{ args: {args}; reply: {} }};\n", C::Reply::name(&self.config));
    }
}

impl TypeVisitor for Bindings {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            self.declarations.insert(T::ident(&self.config), declaration);
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

#[test]
fn the_window_has_the_current_bindings() {
    let mut bindings = Bindings {
        config: Config::new().with_large_int("number"),
        seen: HashSet::new(),
        declarations: BTreeMap::new(),
        commands: String::new(),
    };
    super::describe_commands(&mut bindings);
    bindings.visit::<Event>();
    let types: Vec<_> = bindings.declarations.into_values().collect();
    let current =
        format!("{HEADER}\nexport type Commands = {{\n{}}};\n\n{}", bindings.commands, types.join("\n"));

    let path = "../../ui/src/bindings.ts";
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        fs::write(path, &current).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(committed == current, "ui/src/bindings.ts is stale: run with UPDATE_BINDINGS=1");
}
