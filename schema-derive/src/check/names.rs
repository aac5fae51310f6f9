//! Names that Terraform refuses, that stand twice, or that a rule gives to no field.

use std::collections::HashSet;

use quote::ToTokens;
use syn::{Ident, LitStr};

use crate::attr::{AnyOption, Rule};
use crate::errors::{Errors, suggest};
use crate::model::{Field, Value, ValueRole};

pub(super) fn are_valid_and_unique(fields: &[&Field], errors: &mut Errors) {
    let fields = || fields.iter().filter(|field| !field.is_inline());
    let current = fields().map(|field| {
        let tokens = match &field.options.rename {
            Some(rename) => rename.value.to_token_stream(),
            None => field.ident.to_token_stream(),
        };
        (field.name.clone(), tokens)
    });
    let earlier = fields()
        .flat_map(|field| &field.options.renamed_from)
        .map(|name| (name.value.value(), name.value.to_token_stream()));
    let mut seen = HashSet::new();
    for (name, tokens) in current.chain(earlier) {
        let allowed =
            |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || letter == '_';
        if name.is_empty()
            || name == "_"
            || name.starts_with(|first: char| first.is_ascii_digit())
            || !name.chars().all(allowed)
        {
            errors.at(tokens, format!("Terraform refuses the name `{name}`; choose one of lower-case letters, digits and `_`, not starting with a digit, with `#[schema(rename = \"…\")]`"));
        } else if !seen.insert(name.clone()) {
            errors.at(tokens, format!("the name `{name}` is already in use; choose another with `#[schema(rename = \"…\")]`"));
        }
    }
}

/// The sibling that a rule names.
fn named<'a>(
    name: &str,
    at: impl ToTokens,
    fields: &[&'a Field],
    errors: &mut Errors,
) -> Option<&'a Field> {
    let found = (fields.iter()).find(|field| field.rust_name() == name.trim_start_matches("r#"));
    if found.is_none() {
        let names: Vec<_> = fields.iter().map(|field| field.rust_name()).collect();
        let way_out = suggest(name, &names);
        errors.at(
            at,
            format!("there is no attribute `{name}` in this type; {way_out}"),
        );
    }
    found.copied()
}

/// Checks a name in a rule that asks whether fields are set.
fn names_settable_field(
    name: &Ident,
    fields: &[&Field],
    may_be_required: bool,
    errors: &mut Errors,
) {
    let Some(field) = named(&name.to_string(), name, fields, errors) else {
        return;
    };
    let o = &field.options;
    let required = o.required.name().filter(|_| !may_be_required);
    if let Some(option) = o.inline.name().or(o.computed_only.name()).or(required) {
        errors.at(name, format!("`{name}` is `{option}`, so the user does not choose whether it is set; remove it from this rule"));
    }
}

pub(super) fn sibling_rules_name_fields(fields: &[&Field], errors: &mut Errors) {
    for field in fields {
        let o = &field.options;
        for (rule, may_be_required) in [(&o.conflicts_with, false), (&o.requires, true)] {
            for name in rule.iter().flat_map(|given| &given.value) {
                if *name == field.ident {
                    errors.at(name, "this rule names its own field; name a sibling");
                } else {
                    names_settable_field(name, fields, may_be_required, errors);
                }
            }
        }
    }
}

pub(super) fn type_rules_name_fields(rules: &[Rule<'_>], fields: &[&Field], errors: &mut Errors) {
    for rule in rules {
        match rule {
            Rule::ExactlyOneOf(names) | Rule::AtLeastOneOf(names) => {
                for (position, name) in names.iter().enumerate() {
                    if names[..position].contains(name) {
                        errors.at(name, format!("`{name}` is named twice; keep one"));
                    } else {
                        names_settable_field(name, fields, false, errors);
                    }
                }
            }
            // The fields of an `inline` struct cannot be seen from here.
            Rule::Check(_) if fields.iter().any(|field| field.is_inline()) => {}
            Rule::Check(check) => {
                if let Some(condition) = &check.condition {
                    for name in fields_in(condition) {
                        named(&name, condition, fields, errors);
                    }
                }
            }
        }
    }
}

/// Each `NAME` of a `self.NAME` outside quotes.
fn fields_in(condition: &LitStr) -> Vec<String> {
    let in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let text = condition.value().replace("\\\\", "").replace("\\\"", "");
    let words = (text.split('"').step_by(2))
        .flat_map(|code| code.split(|letter| !in_name(letter) && letter != '.'));
    words
        .filter_map(|word| word.strip_prefix("self.")?.split('.').next())
        .map(str::to_owned)
        .collect()
}

pub(super) fn values_are_unique(values: &[Value<'_>], errors: &mut Errors) {
    let (mut seen, mut has_other) = (HashSet::new(), false);
    for Value {
        ident, text, role, ..
    } in values
    {
        if matches!(role, ValueRole::Listed | ValueRole::Fallback) && !seen.insert(text) {
            errors.at(ident, format!("the value {text:?} is already in use; choose another with `#[schema(rename = \"…\")]`"));
        }
        if matches!(role, ValueRole::Other | ValueRole::Fallback)
            && std::mem::replace(&mut has_other, true)
        {
            errors.at(ident, "only one variant can be `other`; remove this one");
        }
    }
}
