//! Rules that span several options or several fields, one function each.
//!
//! What depends on a field's type is left to the compiler; see `emit::type_checks`.

use std::collections::HashSet;

use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Ident, LitStr, Type, TypePath};

use crate::attr::Rule;
use crate::errors::{Errors, suggest};
use crate::model::{Body, Field, Model, Payload, Value};

/// An option, those that contradict it, and why.
const CONTRADICTIONS: [(&str, &[&str], &str); 8] = [
    (
        "required",
        &["computed", "computed_only", "default"],
        "a required value always comes from the user",
    ),
    (
        "required",
        &["conflicts_with"],
        "the other field could never be set",
    ),
    (
        "computed",
        &["computed_only", "default"],
        "only one of them can say what happens when it is unset",
    ),
    (
        "computed_only",
        &[
            "default",
            "force_new",
            "force_new_if",
            "conflicts_with",
            "requires",
            "validate",
            "one_of",
            "range",
            "length",
            "pattern",
            "each",
            "keys",
        ],
        "the user cannot set this value",
    ),
    (
        "write_only",
        &[
            "computed",
            "computed_only",
            "default",
            "force_new",
            "force_new_if",
            "output",
            "lookup",
        ],
        "a write-only value is never stored",
    ),
    (
        "write_only",
        &["set"],
        "Terraform allows nothing write-only inside a set",
    ),
    (
        "force_new",
        &["force_new_if"],
        "every change would replace the resource anyway",
    ),
    (
        "nullable",
        &["zero_is_unset"],
        "the wrapper is there to keep zero apart from unset",
    ),
];

pub(crate) fn model(model: &Model<'_>, errors: &mut Errors) {
    options_fit_the_type(model, errors);
    old_sdk_versions_come_first(model, errors);
    does_not_hold_itself(model, errors);
    for (group, fields) in model.field_groups().iter().enumerate() {
        for field in fields {
            options_agree(field, errors);
        }
        let fields: Vec<_> = fields
            .iter()
            .copied()
            .filter(|field| !field.has("skip"))
            .collect();
        names_are_valid_and_unique(&fields, errors);
        sibling_rules_name_fields(&fields, errors);
        if group == 0 {
            type_rules_name_fields(&model.attrs.rules, &fields, errors);
        }
    }
    match &model.body {
        Body::Enum(values) => values_are_unique(values, errors),
        Body::Choice(members) => members
            .iter()
            .for_each(|member| options_fit_a_variant(&member.field, errors)),
        _ => {}
    }
}

fn options_fit_the_type(model: &Model<'_>, errors: &mut Errors) {
    let for_tables = [
        "crate",
        "version",
        "sdk_v2_until",
        "deprecated",
        "nesting",
        "rule",
        "exactly_one_of",
        "at_least_one_of",
    ];
    let (what, allowed): (_, &[&str]) = match model.body {
        Body::Struct(_) => ("a struct", &for_tables),
        Body::Choice(_) => ("an enum whose variants hold data", &for_tables[..6]),
        Body::Enum(_) => ("an enum of unit variants", &["crate", "rename_all"]),
        Body::Newtype(_) => ("a newtype", &["crate"]),
        Body::Text => ("a `text` type", &["crate", "text", "example"]),
        Body::Unsupported => return,
    };
    for name in model
        .attrs
        .names
        .iter()
        .filter(|name| !allowed.iter().any(|option| *name == option))
    {
        errors.at(name, format!("`{name}` does nothing on {what}; remove it"));
    }
}

fn old_sdk_versions_come_first(model: &Model<'_>, errors: &mut Errors) {
    if let Some(until) = &model.attrs.sdk_v2_until
        && until.value >= model.attrs.version.unwrap_or(0)
    {
        let next = u64::from(until.value) + 1;
        errors.at(
            &until.name,
            format!("new state would be read as the old SDK's; set `version = {next}` or higher"),
        );
    }
}

fn does_not_hold_itself(model: &Model<'_>, errors: &mut Errors) {
    struct Finder<'a>(&'a Ident, Option<TypePath>);
    impl<'ast> Visit<'ast> for Finder<'_> {
        fn visit_type_path(&mut self, ty: &'ast TypePath) {
            let names: Vec<_> = ty
                .path
                .segments
                .iter()
                .map(|segment| &segment.ident)
                .skip_while(|name| *name == "self")
                .collect();
            if ty.qself.is_none()
                && ty.path.leading_colon.is_none()
                && matches!(names[..], [name] if name == self.0 || name == "Self")
            {
                self.1.get_or_insert_with(|| ty.clone());
            }
            visit::visit_type_path(self, ty);
        }
    }
    for ty in held_types(model) {
        let mut finder = Finder(model.ident, None);
        finder.visit_type(ty);
        if let Some(found) = finder.1 {
            let name = model.ident;
            errors.at(found, format!("`{name}` holds `{name}`, and a Terraform schema cannot be endless; leave the field out with `#[schema(skip)]`, or convert it (to JSON text, say) with `#[schema(with = MODULE)]`"));
        }
    }
}

/// The types, as written, that must themselves be supported.
pub(crate) fn held_types<'a>(model: &'a Model<'_>) -> Vec<&'a Type> {
    let of_fields = |fields: &'a [Field]| {
        fields
            .iter()
            .filter(|field| !field.has("skip") && !field.has("with"))
            .map(|field| &field.ty)
            .collect::<Vec<_>>()
    };
    match &model.body {
        Body::Struct(fields) => of_fields(fields),
        Body::Newtype(ty) => vec![ty],
        Body::Choice(members) => {
            let of_member = |payload: &'a Payload<'_>| match payload {
                Payload::Newtype(ty) => vec![*ty],
                Payload::Fields(_, fields) => of_fields(fields),
            };
            members
                .iter()
                .flat_map(|member| of_member(&member.payload))
                .collect()
        }
        Body::Enum(_) | Body::Text | Body::Unsupported => Vec::new(),
    }
}

fn options_agree(field: &Field, errors: &mut Errors) {
    let names = &field.attrs.names;
    let alone: [(&str, &[&str], &str); 2] = [
        ("skip", &["default"], "Terraform never sees this field"),
        (
            "inline",
            &["api_name", "validate", "message"],
            "the fields inside carry their own options",
        ),
    ];
    if let Some((option, allowed, reason)) = alone.into_iter().find(|rule| names.has(rule.0)) {
        for name in names
            .iter()
            .filter(|name| *name != option && !allowed.iter().any(|allowed| *name == allowed))
        {
            errors.at(
                name,
                format!("`{name}` does nothing beside `{option}`: {reason}; remove one of them"),
            );
        }
        return;
    }
    for (option, others, reason) in CONTRADICTIONS.into_iter().filter(|rule| names.has(rule.0)) {
        for other in others.iter().filter_map(|other| names.get(other)) {
            errors.at(
                other,
                format!("`{other}` contradicts `{option}`: {reason}; remove one of them"),
            );
        }
    }
    if let Some(volatile) = names
        .get("volatile")
        .filter(|_| !names.has("computed") && !names.has("computed_only"))
    {
        errors.at(
            volatile,
            "only a computed value can be `volatile`; add `computed_only` or `computed`",
        );
    }
}

fn options_fit_a_variant(field: &Field, errors: &mut Errors) {
    let unfit = [
        "required",
        "computed",
        "computed_only",
        "default",
        "skip",
        "inline",
        "with",
        "zero_is_unset",
        "conflicts_with",
        "requires",
        "write_only",
    ];
    for name in unfit
        .iter()
        .filter_map(|option| field.attrs.names.get(option))
    {
        errors.at(name, format!("`{name}` does not fit a variant, of which the user sets exactly one; give the variant named fields and put it on one of them"));
    }
}

fn names_are_valid_and_unique(fields: &[&Field], errors: &mut Errors) {
    let fields = || fields.iter().filter(|field| !field.has("inline"));
    let current = fields().map(|field| {
        let tokens = field
            .attrs
            .rename
            .as_ref()
            .map_or_else(|| field.ident.to_token_stream(), ToTokens::to_token_stream);
        (field.name.clone(), tokens)
    });
    let earlier = fields()
        .flat_map(|field| &field.attrs.renamed_from)
        .map(|name| (name.value(), name.to_token_stream()));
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
    let found = fields
        .iter()
        .find(|field| field.rust_name() == name.trim_start_matches("r#"));
    if found.is_none() {
        let names: Vec<_> = fields.iter().map(|field| field.rust_name()).collect();
        let way_out = suggest(name, names.iter().map(String::as_str));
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
    let unfit = ["inline", "computed_only", "required"];
    if let Some(option) = unfit[..unfit.len() - usize::from(may_be_required)]
        .iter()
        .find(|option| field.has(option))
    {
        errors.at(name, format!("`{name}` is `{option}`, so the user does not choose whether it is set; remove it from this rule"));
    }
}

fn sibling_rules_name_fields(fields: &[&Field], errors: &mut Errors) {
    for field in fields {
        let conflicts = field.attrs.conflicts_with.iter().map(|name| (name, false));
        for (name, may_be_required) in
            conflicts.chain(field.attrs.requires.iter().map(|name| (name, true)))
        {
            if *name == field.ident {
                errors.at(name, "this rule names its own field; name a sibling");
            } else {
                names_settable_field(name, fields, may_be_required, errors);
            }
        }
    }
}

fn type_rules_name_fields(rules: &[Rule], fields: &[&Field], errors: &mut Errors) {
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
            Rule::Check {
                condition: Some(condition),
                ..
            } if !fields.iter().any(|field| field.has("inline")) => {
                for name in fields_in(condition) {
                    named(&name, condition, fields, errors);
                }
            }
            Rule::Check { .. } => {}
        }
    }
}

/// Each `NAME` of a `self.NAME` outside quotes.
fn fields_in(condition: &LitStr) -> Vec<String> {
    let in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let text = condition.value().replace("\\\\", "").replace("\\\"", "");
    let words = text
        .split('"')
        .step_by(2)
        .flat_map(|code| code.split(|letter| !in_name(letter) && letter != '.'));
    words
        .filter_map(|word| word.strip_prefix("self.")?.split('.').next())
        .map(str::to_owned)
        .collect()
}

fn values_are_unique(values: &[Value<'_>], errors: &mut Errors) {
    let mut seen = HashSet::new();
    for value in values
        .iter()
        .filter(|value| !value.is_other && !seen.insert(&value.text))
    {
        errors.at(
            value.ident,
            format!(
                "the value {:?} is already in use; choose another with `#[schema(rename = \"…\")]`",
                value.text
            ),
        );
    }
    for value in values.iter().filter(|value| value.is_other).skip(1) {
        errors.at(
            value.ident,
            "only one variant can be `other`; remove this one",
        );
    }
}
