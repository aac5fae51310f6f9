//! The conditions among the attributes of one object.

use super::operand::{Check, Operand};
use super::parameter::{Group, Parameter};
use crate::hcl::error::Error;
use crate::hcl::names::variable_for;
use crate::hcl::syntax::{Expr, Operator, authored, call};
use crate::table::{BlockKind, Rule};

type Test = fn(Parameter, &Operand) -> Expr;

/// The check of each rule that has one, with the last attribute that the rule names.
pub(super) fn checks(group: Group, operand: &Operand) -> Result<Vec<(&'static str, Check)>, Error> {
    let test =
        |name: &str, test: Test| match group.parameters().find(|m| m.attribute.name() == name) {
            Some(parameter) => test(parameter, &operand.parameter(parameter)),
            None => Expr::word(true),
        };
    let how_many_not = |names: &[&str], each: Test| {
        let flags = Expr::tuple(names.iter().map(|name| test(name, each).negated()));
        let set = flags
            .each("is_set", Expr::word(1))
            .only_if(Expr::word("is_set"));
        call("length", [set.list()])
    };
    let any_set = |names| how_many_not(names, is_unset).binary(Operator::Above, Expr::word(0));
    let mut checks = Vec::new();
    for rule in group.block.rules() {
        let mut involved = match rule {
            Rule::ExactlyOneOf(names) | Rule::AtLeastOneOf(names) => names.to_vec(),
            Rule::Conflicts(a, b) | Rule::Requires(a, b) => vec![a, b],
            Rule::Check { .. } => Vec::new(),
        };
        let condition = match rule {
            Rule::ExactlyOneOf(names) => {
                let standing_out = how_many_not(names, tells_nothing);
                if standing_out == how_many_not(names, is_unset) {
                    standing_out.equals(Expr::word(1))
                } else {
                    any_set(names).and(standing_out.binary(Operator::AtMost, Expr::word(1)))
                }
            }
            Rule::AtLeastOneOf(names) => any_set(names),
            Rule::Conflicts(a, b) => test(a, tells_nothing).or(test(b, tells_nothing)),
            Rule::Requires(a, b) => test(a, tells_nothing).or(test(b, is_unset).negated()),
            Rule::Check {
                condition: None, ..
            } => continue,
            Rule::Check {
                condition: Some(code),
                ..
            } => {
                let resolve = &mut |name: &str| {
                    let found = group
                        .block
                        .attributes()
                        .find(|found| found.rust_name() == name);
                    let attribute = found.ok_or_else(|| format!("`self.{name}` is no field"))?;
                    involved.push(attribute.name());
                    Ok(field(Parameter { attribute, group }, operand))
                };
                authored::parse(code, resolve).map_err(|cause| {
                    Error::new(
                        &operand.path,
                        format!("correct the condition {code:?}: {cause}"),
                    )
                })?
            }
        };
        let names = group
            .parameters()
            .map(|parameter| parameter.attribute.name());
        let Some(last) = names.filter(|name| involved.contains(name)).last() else {
            let cause = format!("the rule \"{rule}\" names no field that can be set; name one");
            return Err(Error::new(&operand.path, cause));
        };
        let message = match (operand.is_root, rule) {
            (true, Rule::Check { .. }) => rule.to_string(),
            (true, _) => {
                // The names stand between backticks, at the odd positions.
                let text = format!("Among the variables, {rule}.");
                let parts = text
                    .split('`')
                    .enumerate()
                    .map(|(index, part)| match index % 2 {
                        0 => part.to_owned(),
                        _ => variable_for(group.block, part),
                    });
                parts.collect::<Vec<_>>().join("`")
            }
            (false, Rule::Check { .. }) => format!("`{}`: {rule}", operand.path),
            (false, _) => format!("In `{}`, {rule}.", operand.path),
        };
        checks.push((
            last,
            Check {
                condition,
                message,
                is_demand: true,
            },
        ));
    }
    Ok(checks)
}

fn is_unset(parameter: Parameter, operand: &Operand) -> Expr {
    let is_null = operand.value.clone().equals_null();
    match parameter.held_group().filter(|group| group.may_be_blank) {
        Some(group) => is_null.choose(Expr::word(true), parameter.is_blank(group, &operand.value)),
        // The condition of a variable has to name it, even where that decides nothing.
        None => parameter
            .is_unset(&operand.value, operand.may_be_null)
            .unwrap_or(is_null),
    }
}

/// Whether the attribute is unset, or holds just what it would then.
fn tells_nothing(parameter: Parameter, operand: &Operand) -> Expr {
    let is_unset = is_unset(parameter, operand);
    let is_variant = parameter.group.block.kind() == BlockKind::Choice;
    match parameter.is_implied(&operand.value, operand.may_be_null) {
        Some(is_implied) if !is_variant && is_implied != is_unset => is_unset.or(is_implied),
        _ => is_unset,
    }
}

/// What the Rust field holds after expand, which is what the rule's function sees.
fn field(parameter: Parameter, group: &Operand) -> Expr {
    let when_unset = parameter.when_unset();
    if parameter.attribute.is_computed_only() {
        return when_unset.unwrap_or_else(Expr::null);
    }
    let Operand {
        value, may_be_null, ..
    } = group.parameter(parameter);
    let is_unset = parameter.is_unset(&value, may_be_null);
    let is_null = value.clone().equals_null();
    match (is_unset, when_unset) {
        (Some(is_unset), Some(fallback))
            if may_be_null || parameter.attribute.default_value().is_some() =>
        {
            is_unset.choose(fallback, value)
        }
        (Some(is_unset), None) if is_unset != is_null && parameter.attribute.is_optional() => {
            is_unset.choose(Expr::null(), value)
        }
        _ => value,
    }
}
