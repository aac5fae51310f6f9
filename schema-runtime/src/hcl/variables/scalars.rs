//! The conditions on a value itself: those of its type, and its validators.

use super::operand::{Check, Operand};
use super::validators;
use crate::hcl::argument::{Argument, BareType};
use crate::hcl::formats;
use crate::hcl::syntax::{Expr, Operator, call};
use crate::table::NumberKind;

/// The checks of a value that is not null.
pub(super) fn checks(argument: &Argument, operand: &Operand) -> Vec<Check> {
    let of_type = of_type(argument, &operand.value);
    let mut checks =
        Vec::from_iter(of_type.map(|(condition, demand)| operand.must(condition, demand)));
    for validator in argument.validators {
        let Some(condition) = validators::condition(validator, &argument.ty, &operand.value) else {
            continue;
        };
        checks.push(match argument.message {
            Some(message) => Check {
                condition,
                message: format!("`{}`: {message}", operand.path),
                is_demand: false,
            },
            None => operand.must(condition, validator),
        });
    }
    checks
}

fn of_type(argument: &Argument, value: &Expr) -> Option<(Expr, String)> {
    match argument.ty {
        BareType::Number(NumberKind::Integer { min, max, .. }) => {
            let is_whole = call("floor", [value.clone()]).equals(value.clone());
            let is_within = |validator| validators::keeps_within(validator, min, max);
            if argument.validators.iter().any(is_within) {
                return Some((is_whole, "be a whole number".to_owned()));
            }
            let condition = is_whole
                .and(value.clone().binary(Operator::AtLeast, Expr::word(min)))
                .and(value.clone().binary(Operator::AtMost, Expr::word(max)));
            Some((
                condition,
                format!("be a whole number between {min} and {max}"),
            ))
        }
        BareType::Number(NumberKind::F32) => {
            let most = Expr::word(format_args!("{:e}", f32::MAX));
            let condition = call("abs", [value.clone()]).binary(Operator::AtMost, most);
            Some((condition, "fit a 32-bit float".to_owned()))
        }
        BareType::String(format) => formats::demand(format, value.clone()),
        BareType::Bool
        | BareType::Dynamic
        | BareType::Number(NumberKind::F64)
        | BareType::List(_)
        | BareType::Set(_)
        | BareType::Map(..)
        | BareType::Object(_) => None,
    }
}
