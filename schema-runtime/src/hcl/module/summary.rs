//! The comment above each attribute of a resource.

use crate::table::{Attribute, Type, flag_words};

/// The type and the flags, as in `Type: map(string), optional, forces replacement`.
pub(super) fn summary(attribute: Attribute) -> String {
    let mut words = vec![type_name(attribute.ty(), attribute.is_block())];
    words.extend(flag_words(attribute).map(str::to_owned));
    let default = attribute.shown_default();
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

fn type_name(ty: Type, is_block: bool) -> String {
    match ty {
        Type::Object(_) if is_block => "single block".to_owned(),
        Type::Set(_) if is_block => "set of blocks".to_owned(),
        Type::List(_) if is_block => "list of blocks".to_owned(),
        Type::Bool => "bool".to_owned(),
        Type::Dynamic => "any".to_owned(),
        Type::Number(_) => "number".to_owned(),
        Type::String(_) => "string".to_owned(),
        Type::List(element) => format!("list({})", type_name(element.ty(), false)),
        Type::Set(element) => format!("set({})", type_name(element.ty(), false)),
        Type::Map(_, element) => format!("map({})", type_name(element.ty(), false)),
        Type::Object(_) => "object".to_owned(),
    }
}
