//! The comment above each attribute of a resource.

use crate::table::{Attribute, Type};

/// The type and the flags, as in `Type: map(string), optional, forces replacement`.
pub(super) fn summary(attribute: Attribute) -> String {
    let mut words = vec![match attribute.ty() {
        Type::Object(_) if attribute.is_block() => "single block".to_owned(),
        Type::Set(_) if attribute.is_block() => "set of blocks".to_owned(),
        _ if attribute.is_block() => "list of blocks".to_owned(),
        ty => type_name(ty),
    }];
    let default = attribute
        .default_value()
        .filter(|_| !attribute.holds_secret());
    let flags = [
        (attribute.is_required(), "required"),
        (attribute.is_optional(), "optional"),
        (attribute.is_computed() && default.is_none(), "computed"),
        (attribute.is_sensitive(), "sensitive"),
        (attribute.is_write_only(), "write-only"),
        (attribute.is_force_new(), "forces replacement"),
        (attribute.has_force_new_if(), "may force replacement"),
    ];
    words.extend(
        flags
            .iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, word)| (*word).to_owned()),
    );
    let least = Some(attribute.min_items()).filter(|&least| least > 0 && attribute.is_block());
    words.extend(least.map(|least| format!("at least {least}")));
    words.extend(attribute.max_items().map(|most| format!("at most {most}")));
    words.extend(default.map(|default| format!("default {default}")));
    words.extend(
        attribute
            .deprecation()
            .map(|reason| format!("deprecated: {reason}")),
    );
    format!("Type: {}", words.join(", "))
}

fn type_name(ty: Type) -> String {
    match ty {
        Type::Bool => "bool".to_owned(),
        Type::Number(_) => "number".to_owned(),
        Type::String(_) => "string".to_owned(),
        Type::List(element) => format!("list({})", type_name(element.ty())),
        Type::Set(element) => format!("set({})", type_name(element.ty())),
        Type::Map(_, element) => format!("map({})", type_name(element.ty())),
        Type::Object(_) => "object".to_owned(),
    }
}
