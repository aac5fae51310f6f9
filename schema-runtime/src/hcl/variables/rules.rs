//! The conditions among the attributes of one object.

use super::checks::{Check, Place};
use super::member::{Member, Object};
use crate::hcl::Error;
use crate::hcl::syntax::{Authored, Expr, Operator, call};
use crate::table::{BlockKind, Rule};

type Test = fn(Member, &Place) -> Expr;

/// The check of each rule that has one, with the last attribute that the rule names.
pub(super) fn checks(object: Object, place: &Place) -> Result<Vec<(&'static str, Check)>, Error> {
    let test = |name: &str, test: Test| match object.members().find(|m| m.attribute.name() == name)
    {
        Some(member) => test(member, &place.member(member)),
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
    for rule in object.block.rules() {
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
                    let found = object
                        .block
                        .attributes()
                        .find(|found| found.rust_name() == name);
                    let attribute = found.ok_or_else(|| format!("`self.{name}` is no field"))?;
                    involved.push(attribute.name());
                    Ok(field(Member { attribute, object }, place))
                };
                Authored::parse(code, resolve).map_err(|cause| {
                    Error::new(
                        &place.path,
                        format!("correct the condition {code:?}: {cause}"),
                    )
                })?
            }
        };
        let names = object.members().map(|member| member.attribute.name());
        let Some(last) = names.filter(|name| involved.contains(name)).last() else {
            let cause = format!("the rule \"{rule}\" names no field that can be set; name one");
            return Err(Error::new(&place.path, cause));
        };
        let message = match (place.is_root, rule) {
            (true, Rule::Check { .. }) => rule.to_string(),
            (true, _) => format!("Among the variables, {rule}."),
            (false, Rule::Check { .. }) => format!("`{}`: {rule}", place.path),
            (false, _) => format!("In `{}`, {rule}.", place.path),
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

fn is_unset(member: Member, place: &Place) -> Expr {
    let is_null = place.value.clone().equals_null();
    match member.held_object().filter(|object| object.may_be_blank) {
        Some(object) => is_null.choose(Expr::word(true), object.is_blank(&place.value)),
        // The condition of a variable has to name it, even where that decides nothing.
        None => member
            .is_unset(&place.value, place.may_be_null)
            .unwrap_or(is_null),
    }
}

/// Whether the attribute is unset, or holds just what it would then.
fn tells_nothing(member: Member, place: &Place) -> Expr {
    let is_unset = is_unset(member, place);
    let is_variant = member.object.block.kind() == BlockKind::Choice;
    match member.is_implied(&place.value, place.may_be_null) {
        Some(is_implied) if !is_variant && is_implied != is_unset => is_unset.or(is_implied),
        _ => is_unset,
    }
}

/// What the Rust field holds after expand, which is what the rule's function sees.
fn field(member: Member, object: &Place) -> Expr {
    let when_unset = member.when_unset();
    if member.attribute.is_computed_only() {
        return when_unset.unwrap_or_else(Expr::null);
    }
    let Place {
        value, may_be_null, ..
    } = object.member(member);
    let is_unset = member.is_unset(&value, may_be_null);
    let is_null = value.clone().equals_null();
    match (is_unset, when_unset) {
        (Some(is_unset), Some(fallback))
            if may_be_null || member.attribute.default_value().is_some() =>
        {
            is_unset.choose(fallback, value)
        }
        (Some(is_unset), None) if is_unset != is_null && member.attribute.is_optional() => {
            is_unset.choose(Expr::null(), value)
        }
        _ => value,
    }
}
