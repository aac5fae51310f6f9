//! Rules among the options of one field.

use std::collections::HashSet;

use quote::ToTokens;
use syn::{Generics, Ident};

use crate::attr::{AnyOption, Preset, Replacement};
use crate::errors::Errors;
use crate::model::Field;
use crate::tokens::mentions;

/// An option, those that contradict it, and why.
type Contradiction<'a> = (&'a dyn AnyOption, &'a [&'a dyn AnyOption], &'a str);

const FROM_THE_USER: &str = "a required value always comes from the user";
const ONE_FOR_UNSET: &str = "only one of them can say what happens when it is unset";
const NOT_SETTABLE: &str = "the user cannot set this value";

pub(super) fn agree(field: &Field, errors: &mut Errors) {
    let o = &field.options;
    if let Some(skip) = o.skip.name() {
        let reason = "Terraform never sees this field";
        return stands_alone(skip, &[&o.default], reason, field, errors);
    }
    if let Some(inline) = o.inline.name() {
        let reason = "the fields inside carry their own options";
        let allowed: [&dyn AnyOption; 4] = [&o.api_name, &o.validate, &o.checks.message, &o.within];
        return stands_alone(inline, &allowed, reason, field, errors);
    }
    refuse(
        &[
            (
                &o.required,
                &[&o.computed, &o.computed_only, &o.default],
                FROM_THE_USER,
            ),
            (
                &o.required,
                &[&o.conflicts_with],
                "the other field could never be set",
            ),
            (&o.computed, &[&o.computed_only, &o.default], ONE_FOR_UNSET),
            (
                &o.computed_only,
                &[
                    &o.default,
                    &o.env,
                    &o.force_new,
                    &o.force_new_if,
                    &o.conflicts_with,
                    &o.requires,
                    &o.validate,
                ],
                NOT_SETTABLE,
            ),
            (
                &o.write_only,
                &[
                    &o.computed,
                    &o.computed_only,
                    &o.default,
                    &o.force_new,
                    &o.force_new_if,
                    &o.output,
                    &o.lookup,
                ],
                "a write-only value is never stored",
            ),
            (
                &o.write_only,
                &[&o.set],
                "Terraform allows nothing write-only inside a set",
            ),
            (
                &o.force_new,
                &[&o.force_new_if],
                "every change would replace the resource anyway",
            ),
            (
                &o.nullable,
                &[&o.zero_is_unset],
                "the wrapper is there to keep zero apart from unset",
            ),
            (
                &o.resource_only,
                &[&o.lookup],
                "the data source has no such attribute",
            ),
            (
                &o.entries,
                &[&o.skip_nulls],
                "a block of `key` and `value` is never null",
            ),
            (&o.with, &[&o.text, &o.via], "a field has one conversion"),
            (&o.text, &[&o.via], "a field has one conversion"),
        ],
        errors,
    );
    if let Some(computed_only) = o.computed_only.name() {
        for validator in o.checks.names() {
            contradicts(validator, computed_only, NOT_SETTABLE, errors);
        }
    }
    if let Some(volatile) = o.volatile.name()
        && o.computed.is_none()
        && o.computed_only.is_none()
    {
        let message = "only a computed value can be `volatile`; add `computed_only` or `computed`";
        errors.at(volatile, message);
    }
    for variable in o.env.iter().map(|given| &given.value) {
        if variable.value().is_empty() || variable.value().contains(['=', '\0']) {
            let message =
                "no environment variable can have this name; write one such as \"API_TOKEN\"";
            errors.at(variable, message);
        }
    }
}

fn stands_alone(
    option: &Ident,
    allowed: &[&dyn AnyOption],
    reason: &str,
    field: &Field,
    errors: &mut Errors,
) {
    let is_allowed = |name| name == option || allowed.iter().any(|one| one.name() == Some(name));
    for name in field.options.names.iter().filter(|name| !is_allowed(*name)) {
        let message =
            format!("`{name}` does nothing beside `{option}`: {reason}; remove one of them");
        errors.at(name, message);
    }
}

fn refuse(contradictions: &[Contradiction<'_>], errors: &mut Errors) {
    for (option, others, reason) in contradictions {
        let Some(option) = option.name() else {
            continue;
        };
        for other in others.iter().filter_map(|other| other.name()) {
            contradicts(other, option, reason, errors);
        }
    }
}

fn contradicts(other: &Ident, option: &Ident, reason: &str, errors: &mut Errors) {
    let message = format!("`{other}` contradicts `{option}`: {reason}; remove one of them");
    errors.at(other, message);
}

pub(super) fn within_is_sound(field: &Field, generics: &Generics, errors: &mut Errors) {
    if let Some(within) = field.options.within.name() {
        let parameters = generics.type_params().map(|parameter| &parameter.ident);
        let constants = generics.const_params().map(|parameter| &parameter.ident);
        let parameters: Vec<_> = parameters.chain(constants).collect();
        let is_converted = field.conversion().is_some() && !parameters.is_empty();
        if is_converted || mentions(field.ty.to_token_stream(), &parameters) {
            errors.at(within, "`within` needs a type that is known here, and this one is generic; put it on a field that holds this struct");
        }
    }
    let mut seen = HashSet::new();
    for within in field.options.within.iter().map(|given| &given.value) {
        let o = &within.options;
        refuse(
            &[
                (&o.required, &[&o.computed, &o.default], FROM_THE_USER),
                (&o.computed, &[&o.default], ONE_FOR_UNSET),
                (
                    &o.force_new,
                    &[&o.in_place],
                    "a change replaces the resource or does not",
                ),
            ],
            errors,
        );
        if let Some(default) = &o.default
            && let Preset::Expr(_) = default.value
        {
            errors.at(
                &default.name,
                "inside `within(…)` a default is a plain literal; write it as the user would",
            );
        }
        if let Some(force_new) = &o.force_new
            && force_new.value == Replacement::OnceSet
        {
            errors.at(
                &force_new.name,
                "`within(…)` takes no `force_new(once_set)`; put it on the field itself",
            );
        }
        for path in &within.paths {
            if path.value().split('.').any(str::is_empty) {
                errors.at(
                    path,
                    "write the Rust names of fields, with a dot between, as in \"spec.name\"",
                );
            }
            let repeated = o.names.iter().find(|name| {
                let is_validator = o.checks.names().any(|validator| validator == *name);
                !is_validator && !seen.insert((path.value(), name.to_string()))
            });
            let checks_repeat = !o.checks.is_empty() && !seen.insert((path.value(), String::new()));
            if repeated.is_some() || checks_repeat {
                errors.at(
                    path,
                    "an earlier `within` says such a thing of this field already; join the two",
                );
            }
        }
    }
}

pub(super) fn fit_a_variant(field: &Field, errors: &mut Errors) {
    let o = &field.options;
    let unfit: [&dyn AnyOption; 15] = [
        &o.required,
        &o.computed,
        &o.computed_only,
        &o.default,
        &o.env,
        &o.skip,
        &o.inline,
        &o.with,
        &o.text,
        &o.via,
        &o.zero_is_unset,
        &o.conflicts_with,
        &o.requires,
        &o.write_only,
        &o.resource_only,
    ];
    for name in unfit.iter().filter_map(|option| option.name()) {
        errors.at(name, format!("`{name}` does not fit a variant, of which the user sets exactly one; give the variant named fields and put it on one of them"));
    }
}
