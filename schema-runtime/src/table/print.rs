//! A table as an indented outline, for people.

use std::fmt::{self, Display, Formatter};

use super::{Attribute, Block, Format, NumberKind, Scope, Table, Type};

impl Display for &'static Table {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.block(Scope::Resource).fmt(f)
    }
}

impl Display for Block {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        outline(*self, 0, f)
    }
}

/// The type in a word or two, such as `list(quantity)`.
impl Display for Type {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bool => f.write_str("bool"),
            Self::Number(NumberKind::Integer { .. }) => f.write_str("integer"),
            Self::Number(_) => f.write_str("number"),
            Self::String(format) => f.write_str(format.word()),
            Self::Dynamic => f.write_str("any"),
            Self::List(element) => write!(f, "list({})", element.ty()),
            Self::Set(element) => write!(f, "set({})", element.ty()),
            Self::Map(_, element) => write!(f, "map({})", element.ty()),
            Self::Object(_) => f.write_str("object"),
        }
    }
}

fn outline(block: Block, depth: usize, f: &mut Formatter<'_>) -> fmt::Result {
    let indent = depth * 2;
    for attribute in block.attributes() {
        writeln!(
            f,
            "{:indent$}{}: {}",
            "",
            attribute.name(),
            traits(attribute).join(", ")
        )?;
        if let Some(inner) = attribute.ty().innermost_block() {
            outline(inner, depth + 1, f)?;
        }
    }
    block
        .rules()
        .try_for_each(|rule| writeln!(f, "{:indent$}({rule})", ""))
}

/// The flags that bear on how an attribute is set, in words.
pub(crate) fn flag_words(attribute: Attribute) -> impl Iterator<Item = &'static str> {
    let has_default = attribute.default_value().is_some();
    let flags = [
        (attribute.is_required(), "required"),
        (attribute.is_optional(), "optional"),
        (attribute.is_computed() && !has_default, "computed"),
        (attribute.is_sensitive(), "sensitive"),
        (attribute.is_write_only(), "write-only"),
        (attribute.is_force_new(), "forces replacement"),
        (attribute.has_force_new_if(), "may force replacement"),
    ];
    flags.into_iter().filter(|flag| flag.0).map(|flag| flag.1)
}

fn traits(attribute: Attribute) -> Vec<String> {
    let ty = attribute.ty();
    let mut traits = vec![match ty {
        _ if !attribute.is_block() => ty.to_string(),
        Type::List(element) if !element.is_only() => "list of blocks".to_owned(),
        Type::Set(_) => "set of blocks".to_owned(),
        Type::Object(_) => "single block".to_owned(),
        _ => "block".to_owned(),
    }];
    let default = attribute.default_value();
    traits.extend(flag_words(attribute).map(str::to_owned));
    traits.extend(attribute.is_volatile().then(|| "volatile".to_owned()));
    traits.extend(attribute.deprecation().map(|_| "deprecated".to_owned()));
    traits.extend(default.map(|default| {
        if attribute.shown_default().is_none() {
            "has a default".to_owned()
        } else {
            format!("default {default}")
        }
    }));
    traits.extend(
        attribute
            .validators()
            .iter()
            .map(|validator| format!("must {validator}")),
    );
    constraints_within(ty, "", &mut traits);
    traits
}

fn constraints_within(ty: Type, subject: &str, traits: &mut Vec<String>) {
    let elements = match ty {
        Type::String(Format::Enum(enumeration)) => {
            let values: Vec<_> = enumeration
                .variants()
                .iter()
                .map(|v| format!("{:?}", v.value()))
                .collect();
            let verb = if enumeration.is_open() {
                "may be"
            } else {
                "must be one of"
            };
            return traits.push(format!("{subject}{verb} {}", values.join(", ")));
        }
        Type::List(element) | Type::Set(element) => vec![(element, "each ")],
        Type::Map(key, value) => vec![(key, "each key "), (value, "each ")],
        _ => return,
    };
    for (element, subject) in elements {
        traits.extend(
            element
                .validators()
                .iter()
                .map(|validator| format!("{subject}must {validator}")),
        );
        constraints_within(element.ty(), subject, traits);
    }
}
