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
        BareType::Number(NumberKind::Integer {
            min,
            max,
            skips_zero,
        }) => {
            let but = if skips_zero { ", and not 0" } else { "" };
            let is_within = |validator| validators::keeps_within(validator, min, max);
            Some(if argument.validators.iter().any(is_within) {
                (
                    formats::is_whole(value, skips_zero),
                    format!("be a whole number{but}"),
                )
            } else {
                (
                    formats::whole_number(value, min, max, skips_zero),
                    format!("be a whole number between {min} and {max}{but}"),
                )
            })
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
