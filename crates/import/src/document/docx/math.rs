//! Office Math (OMML) as one line of readable text.

use roxmltree::Node;

use crate::document::symbols::{Script, fraction, grouped, root};
use crate::xml::Element;

pub fn text(node: Node) -> String {
    let name = node.name();
    let part = |name| node.child(name).map(text).unwrap_or_default();
    let each = |name, separator: &str| node.all(name).map(text).collect::<Vec<_>>().join(separator);
    let setting = |key| node.child(&format!("{name}Pr")).and_then(|properties| properties.setting(key));
    let scripts = || Script::Lowered.apply(&part("sub")) + &Script::Raised.apply(&part("sup"));
    match name {
        "t" => node.content(),
        "f" if setting("type") == Some("noBar") => format!("{}, {}", part("num"), part("den")),
        "f" => fraction(&part("num"), &part("den")),
        "rad" => root(&part("deg"), &part("e")),
        "sSub" | "sSup" | "sSubSup" => part("e") + &scripts(),
        "sPre" => scripts() + &part("e"),
        "nary" => format!("{}{} {}", setting("chr").unwrap_or("∫"), scripts(), part("e")),
        "d" => {
            let inside = each("e", setting("sepChr").unwrap_or("|"));
            format!("{}{inside}{}", setting("begChr").unwrap_or("("), setting("endChr").unwrap_or(")"))
        }
        "func" => format!("{} {}", part("fName"), part("e")),
        "limLow" => part("e") + &Script::Lowered.apply(&part("lim")),
        "limUpp" => part("e") + &Script::Raised.apply(&part("lim")),
        "acc" => part("e") + setting("chr").unwrap_or("\u{302}"),
        "bar" => grouped(&part("e")) + "\u{305}",
        "m" => each("mr", "; "),
        "mr" => each("e", ", "),
        "eqArr" => each("e", "; "),
        _ if name == "del" || name.ends_with("Pr") => String::new(),
        _ => node.children().map(text).collect(),
    }
}
