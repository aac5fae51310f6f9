//! The conditions that a value must meet, at every depth.

use super::operand::{Check, Operand};
use super::parameter::{Group, Parameter};
use super::{rules, scalars};
use crate::hcl::argument::{Argument, BareType};
use crate::hcl::error::Error;
use crate::hcl::syntax::{Expr, call};

pub(super) fn of_parameter(parameter: Parameter, operand: &Operand) -> Result<Vec<Check>, Error> {
    let argument = Argument::of(parameter.attribute);
    let is_unset = parameter.is_unset(&operand.value, operand.may_be_null);
    let mut checks = Vec::new();
    if let Some(is_unset) = is_unset
        .clone()
        .filter(|_| parameter.attribute.is_required())
    {
        checks.push(Check {
            is_demand: true,
            ..operand.must(is_unset.negated(), "be set")
        });
    }
    let own = scalars::checks(&argument, operand).into_iter();
    checks.extend(own.map(|check| check.unless(is_unset.as_ref())));
    let inside = match parameter.held_group() {
        Some(group) if group.may_be_blank && parameter.attribute.is_optional() => {
            let is_blank = parameter.is_blank(group, &operand.value);
            let spare = |check: Check| {
                let exemption = check.is_demand.then_some(&is_blank);
                check.unless(exemption)
            };
            of_group(group, operand)?.into_iter().map(spare).collect()
        }
        Some(group) => of_group(group, operand)?,
        None => of_contents(&argument, operand)?,
    };
    let is_null = operand
        .may_be_null
        .then(|| operand.value.clone().equals_null());
    checks.extend(
        inside
            .into_iter()
            .map(|check| check.unless(is_null.as_ref())),
    );
    Ok(checks)
}

fn of_group(group: Group, operand: &Operand) -> Result<Vec<Check>, Error> {
    let mut checks = Vec::new();
    for parameter in group.parameters() {
        checks.extend(of_parameter(parameter, &operand.parameter(parameter))?);
    }
    checks.extend(
        rules::checks(group, operand)?
            .into_iter()
            .map(|(_, check)| check),
    );
    Ok(checks)
}

/// The checks of what a value that is not null holds.
fn of_contents(argument: &Argument, operand: &Operand) -> Result<Vec<Check>, Error> {
    let for_each = |collection: &Expr, checks: Vec<Check>| {
        let each = |check: Check| {
            let each = collection
                .clone()
                .each(&operand.iterator(), check.condition);
            Check {
                condition: call("alltrue", [each.list()]),
                is_demand: false,
                ..check
            }
        };
        checks.into_iter().map(each).collect::<Vec<_>>()
    };
    Ok(match &argument.ty {
        BareType::Bool | BareType::Dynamic | BareType::Number(_) | BareType::String(_) => {
            Vec::new()
        }
        BareType::List(item) | BareType::Set(item) => {
            for_each(&operand.value, of_item(item, &operand.item())?)
        }
        BareType::Map(key, item) => {
            let each_key = Operand {
                path: format!("keys({})", operand.path),
                ..operand.item()
            };
            let keys = call("keys", [operand.value.clone()]);
            let mut checks = for_each(&keys, scalars::checks(key, &each_key));
            checks.extend(for_each(&operand.value, of_item(item, &operand.item())?));
            checks
        }
        BareType::Object(block) => of_group(Group::new(*block), operand)?,
    })
}

fn of_item(item: &Argument, operand: &Operand) -> Result<Vec<Check>, Error> {
    let is_null = operand.value.clone().equals_null();
    let not_null =
        (!item.is_option).then(|| operand.must(is_null.clone().negated(), "not be null"));
    let inner = scalars::checks(item, operand)
        .into_iter()
        .chain(of_contents(item, operand)?);
    Ok(not_null
        .into_iter()
        .chain(inner.map(|check| check.unless(Some(&is_null))))
        .collect())
}
