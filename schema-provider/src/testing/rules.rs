//! What Terraform demands of a plan and of a result. All values are conformed ones.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    reason = "only this workspace's tests see these"
)]

use schema_runtime::table::{Attribute, Block, Type};
use serde_json::Value;

use super::conform::{UNKNOWN, children, holds_unknown, is_secret, shown, shown_attribute};

/// What is wrong, if anything.
pub type Verdict = Result<(), String>;

pub fn plan_is_valid(block: Block, prior: &Value, config: &Value, planned: &Value) -> Verdict {
    block.attributes().try_for_each(|attribute| {
        let name = attribute.name();
        attribute_is_valid(attribute, &prior[name], &config[name], &planned[name])
            .map_err(|fault| format!(".{name}{fault}"))
    })
}

fn attribute_is_valid(
    attribute: Attribute,
    prior: &Value,
    config: &Value,
    planned: &Value,
) -> Verdict {
    let fault = || {
        let [planned, config, prior] =
            [planned, config, prior].map(|value| shown_attribute(attribute, value));
        Err(format!(
            ": planned {planned} for the configuration {config} and the prior {prior}"
        ))
    };
    if attribute.is_block() {
        if (planned == UNKNOWN) != (config == UNKNOWN) {
            return fault();
        }
    } else if attribute.is_write_only() {
        return if planned.is_null() { Ok(()) } else { fault() };
    } else if planned == config
        || (planned == prior && !prior.is_null() && !config.is_null())
        || (attribute.is_computed() && config.is_null())
    {
        return Ok(());
    }
    let Some(block) = attribute.ty().block() else {
        return fault();
    };
    let check = |prior, config: &Value, planned: &Value| match (config, planned) {
        (Value::Object(_), Value::Object(_)) => plan_is_valid(block, prior, config, planned),
        _ if config == planned => Ok(()),
        _ => fault(),
    };
    match (attribute.ty(), config, planned) {
        (Type::List(_), Value::Array(ours), Value::Array(theirs)) if ours.len() == theirs.len() => {
            (0..ours.len()).try_for_each(|index| check(&prior[index], &ours[index], &theirs[index]))
        }
        (Type::Set(_), Value::Array(ours), Value::Array(theirs)) => {
            let lengths_agree = attribute.is_block() || ours.len() == theirs.len();
            if lengths_agree { Ok(()) } else { fault() }
        }
        (Type::Map(..), Value::Object(ours), Value::Object(theirs))
            if ours.keys().eq(theirs.keys()) =>
        {
            ours.keys()
                .try_for_each(|key| check(&prior[key], &ours[key], &theirs[key]))
        }
        (Type::Object(_), ..) => check(prior, config, planned),
        _ if config == planned => Ok(()),
        _ => fault(),
    }
}

/// Whether a later plan, or the result of apply, keeps all that `planned` knew.
pub fn is_compatible(ty: Type, planned: &Value, actual: &Value) -> Verdict {
    match (ty, planned, actual) {
        _ if planned == UNKNOWN || planned == actual => Ok(()),
        (Type::Object(block), Value::Object(_), Value::Object(_)) => {
            block.attributes().try_for_each(|attribute| {
                let name = attribute.name();
                is_compatible(attribute.ty(), &planned[name], &actual[name])
                    .map_err(|fault| {
                        if is_secret(attribute) {
                            ": has changed".into()
                        } else {
                            fault
                        }
                    })
                    .map_err(|fault| format!(".{name}{fault}"))
            })
        }
        (Type::List(element), Value::Array(ours), Value::Array(theirs))
            if ours.len() == theirs.len() =>
        {
            ours.iter()
                .zip(theirs)
                .try_for_each(|(ours, theirs)| is_compatible(element.ty(), ours, theirs))
        }
        (Type::Map(_, element), Value::Object(ours), Value::Object(theirs))
            if ours.keys().eq(theirs.keys()) =>
        {
            ours.iter()
                .try_for_each(|(key, ours)| is_compatible(element.ty(), ours, &theirs[key]))
        }
        (Type::Set(element), Value::Array(ours), Value::Array(theirs))
            if theirs.len() <= ours.len()
                && ours.iter().all(|one| {
                    theirs
                        .iter()
                        .any(|other| is_compatible(element.ty(), one, other).is_ok())
                })
                && theirs.iter().all(|other| {
                    ours.iter()
                        .any(|one| is_compatible(element.ty(), one, other).is_ok())
                }) =>
        {
            Ok(())
        }
        _ => Err(format!(
            ": was {}, but now {}",
            shown(ty, planned),
            shown(ty, actual)
        )),
    }
}

/// Whether a value may be stored: nothing is unknown, and nothing write-only is set.
pub fn is_state(block: Block, state: &Value) -> Verdict {
    block.attributes().try_for_each(|attribute| {
        let value = &state[attribute.name()];
        let is_write_only = attribute.is_write_only() && !attribute.is_block();
        if holds_unknown(value) || (is_write_only && !value.is_null()) {
            let value = shown_attribute(attribute, value);
            return Err(format!(".{}: state cannot hold {value}", attribute.name()));
        }
        match attribute.ty() {
            Type::Object(inner) => is_state(inner, value),
            ty => ty.block().map_or(Ok(()), |inner| {
                children(value)
                    .into_iter()
                    .try_for_each(|item| is_state(inner, item))
            }),
        }
    })
}
