//! What a page says of one attribute, in Markdown.

use serde_json::Value;

use super::comment;
use super::markdown::{code, text};
use crate::table::{Attribute, BlockKind, Enumeration, Format, NumberKind, Rule, Type, Validator};

/// What stands in brackets after the name: `Block List, Max: 1, Sensitive`.
pub(super) fn signature(attribute: Attribute) -> String {
    let ty = attribute.ty();
    let collection = match ty {
        Type::List(_) => " List",
        Type::Set(_) => " Set",
        Type::Map(..) => " Map",
        _ => "",
    };
    let mut parts = vec![match attribute {
        _ if attribute.is_block() => format!("Block{collection}"),
        _ if attribute.is_nested_attribute() => format!("Attributes{collection}"),
        _ => type_name(ty),
    }];
    if ty.block().is_some() && !collection.is_empty() && !attribute.is_computed_only() {
        parts
            .extend((attribute.min_items() > 0).then(|| format!("Min: {}", attribute.min_items())));
        parts.extend(attribute.max_items().map(|max| format!("Max: {max}")));
    }
    let flags = [
        (attribute.is_sensitive(), "Sensitive"),
        (attribute.is_write_only(), "Write-only"),
        (attribute.deprecation().is_some(), "Deprecated"),
    ];
    parts.extend(
        flags
            .into_iter()
            .filter(|flag| flag.0)
            .map(|flag| flag.1.to_owned()),
    );
    parts.join(", ")
}

pub(super) fn type_name(ty: Type) -> String {
    match ty {
        Type::Bool => "Boolean".to_owned(),
        Type::Dynamic => "Dynamic".to_owned(),
        Type::Number(_) => "Number".to_owned(),
        Type::String(_) => "String".to_owned(),
        Type::List(element) => format!("List of {}", type_name(element.ty())),
        Type::Set(element) => format!("Set of {}", type_name(element.ty())),
        Type::Map(_, element) => format!("Map of {}", type_name(element.ty())),
        Type::Object(_) => "Object".to_owned(),
    }
}

/// All that the table knows besides the description.
pub(super) fn sentences(attribute: Attribute) -> Vec<String> {
    let mut sentences = Vec::new();
    sentences.extend(
        attribute
            .deprecation()
            .and_then(|reason| sentence(comment::line(reason)))
            .map(|reason| format!("**Deprecated:** {reason}")),
    );
    let is_settable = !attribute.is_computed_only();
    contents(
        attribute.ty(),
        attribute.validators(),
        None,
        is_settable,
        &mut sentences,
    );
    sentences.extend(variables(attribute));
    sentences.extend(when_unset(attribute));
    let key: Vec<_> = attribute.key().map(|key| code(key.name())).collect();
    if is_settable && !key.is_empty() {
        sentences.push(format!("Elements are identified by {}.", key.join(" and ")));
    }
    let examples: Vec<_> = attribute
        .examples()
        .iter()
        .filter(|example| !example.is_array() && !example.is_object())
        .map(literal)
        .collect();
    if !examples.is_empty() && !attribute.holds_secret() {
        sentences.push(format!("For example {}.", examples.join(" or ")));
    }
    sentences.extend(when_changed(attribute).map(str::to_owned));
    sentences
}

/// A line of Markdown, with its full stop.
pub(super) fn sentence(line: String) -> Option<String> {
    let is_closed = line
        .trim_end_matches(['*', '~'])
        .ends_with(['.', '!', '?', ':']);
    (!line.is_empty()).then(|| if is_closed { line } else { line + "." })
}

fn variables(attribute: Attribute) -> Option<String> {
    let names: Vec<_> = attribute.env().iter().map(|name| code(name)).collect();
    let names = Some(names.join(" or ")).filter(|names| !names.is_empty())?;
    Some(if attribute.is_required() {
        format!("Must be set, here or in the environment variable {names}.")
    } else {
        format!("Can also be set in the environment variable {names}.")
    })
}

fn when_unset(attribute: Attribute) -> Option<String> {
    Some(match attribute.default_value() {
        Some(_) if attribute.shown_default().is_none() => "Has a default.".to_owned(),
        Some(default) => format!("Defaults to {}.", literal(&default)),
        None if attribute.is_optional() && attribute.is_computed() => {
            "Computed when unset.".to_owned()
        }
        None if attribute.is_optional() && attribute.zero_is_unset() => match attribute.ty() {
            Type::Bool => "`false` means unset.",
            Type::Number(_) => "Zero means unset.",
            Type::String(format) if format.has_no_empty_value() => "Zero means unset.",
            _ => "Empty means unset.",
        }
        .to_owned(),
        None => return None,
    })
}

fn when_changed(attribute: Attribute) -> Option<&'static str> {
    let holds_structs = attribute
        .ty()
        .block()
        .is_some_and(|block| matches!(block.kind(), BlockKind::Struct | BlockKind::Choice));
    Some(match attribute {
        _ if attribute.is_computed_only() => return None,
        _ if attribute.replaces_once_set() => {
            "Once it is set, another value replaces the resource."
        }
        _ if attribute.has_force_new_if() => "Some changes replace the resource.",
        _ if !attribute.is_force_new() => return None,
        _ if attribute.is_block() && holds_structs => {
            "Adding or removing a block replaces the resource."
        }
        _ => "Changing it replaces the resource.",
    })
}

/// What the value is and must be beyond its Terraform type, or with a `subject` that part of it.
fn contents(
    ty: Type,
    validators: &[Validator],
    subject: Option<&str>,
    is_settable: bool,
    sentences: &mut Vec<String>,
) {
    let validators = if is_settable { validators } else { &[] };
    let meaning = match ty {
        // The validators are narrower than the limits of the type.
        Type::Number(NumberKind::Integer { .. })
            if !is_settable || validators.iter().any(is_bounded) =>
        {
            None
        }
        _ => meaning(ty),
    };
    sentences.extend(meaning.map(|meaning| match subject {
        Some(subject) => format!("{subject} is {meaning}."),
        None => format!("{}.", capitalized(&meaning)),
    }));
    sentences.extend(validators.iter().map(|validator| match subject {
        Some(subject) => format!("{subject} must {}.", demand(validator)),
        None => format!("Must {}.", demand(validator)),
    }));
    let elements = match ty {
        Type::List(element) | Type::Set(element) => vec![(element, "Each element")],
        Type::Map(key, value) => vec![(key, "Each key"), (value, "Each value")],
        _ => return,
    };
    for (element, own) in elements {
        let subject = subject.map_or_else(
            || own.to_owned(),
            |outer| format!("{own} of {}", outer.to_lowercase()),
        );
        contents(
            element.ty(),
            element.validators(),
            Some(&subject),
            is_settable,
            sentences,
        );
    }
}

fn is_bounded(validator: &Validator) -> bool {
    match validator {
        Validator::Range(range) => range.min().is_some() && range.max().is_some(),
        other => matches!(other, Validator::OneOf(_)),
    }
}

fn capitalized(words: &str) -> String {
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

fn meaning(ty: Type) -> Option<String> {
    Some(match ty {
        // Limits that nobody will meet would only be noise.
        Type::Number(NumberKind::Integer {
            skips_zero: true, ..
        }) => "a whole number other than 0".to_owned(),
        Type::Number(NumberKind::Integer { min, max, .. }) if max <= u16::MAX.into() => {
            format!("a whole number from {min} to {max}")
        }
        Type::Number(NumberKind::Integer { min: 0, .. }) => {
            "a whole number, not negative".to_owned()
        }
        Type::Number(NumberKind::Integer { min: 1, .. }) => "a whole number above 0".to_owned(),
        Type::String(Format::Enum(listed)) if !listed.variants().is_empty() => {
            let values = list(
                listed
                    .variants()
                    .iter()
                    .map(|variant| variant.value().into()),
            );
            format!(
                "one of {values}{}",
                if listed.is_open() {
                    ", or any other text"
                } else {
                    ""
                }
            )
        }
        Type::String(format) => match format.description()? {
            (noun, []) => noun.to_owned(),
            (noun, examples) => {
                let examples: Vec<_> = examples
                    .iter()
                    .map(|text| literal(&(*text).into()))
                    .collect();
                format!("{noun}, such as {}", examples.join(" or "))
            }
        },
        _ => return None,
    })
}

/// The enum that a type is or holds, if any of its variants has a doc comment.
pub(super) fn described_enumeration(ty: Type) -> Option<&'static Enumeration> {
    match ty {
        Type::List(element) | Type::Set(element) | Type::Map(_, element) => {
            described_enumeration(element.ty())
        }
        Type::String(Format::Enum(listed)) => listed
            .variants()
            .iter()
            .any(|variant| !variant.description().is_empty())
            .then_some(listed),
        _ => None,
    }
}

fn demand(validator: &Validator) -> String {
    match validator {
        Validator::OneOf(allowed) => format!("be one of {}", list(allowed.values())),
        Validator::Pattern(pattern) => format!("match the pattern {}", code(pattern.as_str())),
        Validator::Range(_) | Validator::Length(_) => text(&validator.to_string()),
    }
}

pub(super) fn rule(rule: Rule) -> String {
    let words = match rule {
        // The author's message may begin with an attribute's name.
        Rule::Check { message, .. } => message.to_owned(),
        _ => capitalized(&rule.to_string()),
    };
    sentence(comment::line(&words)).unwrap_or_default()
}

fn list(values: impl Iterator<Item = Value>) -> String {
    values
        .map(|value| literal(&value))
        .collect::<Vec<_>>()
        .join(", ")
}

/// A value as JSON, which HCL reads too, with its keys in order under any feature of `serde_json`.
pub(super) fn literal(value: &Value) -> String {
    let mut value = value.clone();
    value.sort_all_objects();
    code(&value.to_string())
}
