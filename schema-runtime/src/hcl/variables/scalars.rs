//! The conditions on a value itself: those of its type, and its validators.

use super::checks::{Check, Place};
use crate::hcl::input::{Input, Kind};
use crate::hcl::syntax::{Expr, Operator, call};
use crate::table::{Format, NumberKind, Validator};

const QUANTITY: &str =
    r"^[+-]?([0-9]+[.]?[0-9]*|[.][0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?$";
const BASE64: &str = "^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$";

/// The checks of a value that is not null.
pub(super) fn checks(input: &Input, place: &Place) -> Vec<Check> {
    let of_type = of_type(input, &place.value);
    let mut checks =
        Vec::from_iter(of_type.map(|(condition, demand)| place.must(condition, demand)));
    for validator in input.validators {
        let Some(condition) = of_validator(validator, &input.kind, &place.value) else {
            continue;
        };
        checks.push(match input.message {
            Some(message) => Check {
                condition,
                message: format!("`{}`: {message}", place.path),
                is_demand: false,
            },
            None => place.must(condition, validator),
        });
    }
    checks
}

fn of_type(input: &Input, value: &Expr) -> Option<(Expr, String)> {
    let can = |attempt| call("can", [attempt]);
    let (condition, demand) = match input.kind {
        Kind::Number(NumberKind::Integer { min, max }) => {
            let is_whole = call("floor", [value.clone()]).equals(value.clone());
            if input.validators.iter().any(|v| is_within(v, min, max)) {
                return Some((is_whole, "be a whole number".to_owned()));
            }
            let condition = is_whole
                .and(value.clone().binary(Operator::AtLeast, Expr::word(min)))
                .and(value.clone().binary(Operator::AtMost, Expr::word(max)));
            return Some((
                condition,
                format!("be a whole number between {min} and {max}"),
            ));
        }
        Kind::Number(NumberKind::F32) => {
            let most = Expr::word(format_args!("{:e}", f32::MAX));
            (
                call("abs", [value.clone()]).binary(Operator::AtMost, most),
                "fit a 32-bit float",
            )
        }
        Kind::String(Format::Enum(listed)) if !listed.is_open() => {
            let values = listed.variants().iter().map(crate::table::Variant::value);
            let quoted: Vec<_> = values.clone().map(|value| format!("{value:?}")).collect();
            let condition = call(
                "contains",
                [Expr::tuple(values.map(Expr::text)), value.clone()],
            );
            return Some((condition, format!("be one of {}", quoted.join(", "))));
        }
        Kind::String(Format::Quantity) => (
            matches(QUANTITY, value.clone()),
            "be a quantity, such as 500m or 2Gi",
        ),
        Kind::String(Format::Duration) => {
            // `timeadd` reads a duration with Go's own parser.
            let sum = call(
                "timeadd",
                [Expr::text("2000-01-01T00:00:00Z"), value.clone()],
            );
            (can(sum), "be a duration, such as 90s or 1h30m")
        }
        Kind::String(Format::Bytes) => {
            // `base64decode` would refuse bytes that are not UTF-8.
            let joined = call(
                "replace",
                [value.clone(), Expr::text(r"/[\r\n]/"), Expr::text("")],
            );
            (matches(BASE64, joined), "be base64")
        }
        Kind::String(Format::Json) => (can(call("jsondecode", [value.clone()])), "be JSON"),
        _ => return None,
    };
    Some((condition, demand.to_owned()))
}

/// Whether the validator is a range that keeps a number within the limits of its type already.
fn is_within(validator: &Validator, min: i64, max: u64) -> bool {
    let Validator::Range(range) = validator else {
        return false;
    };
    let least = range.min().and_then(|least| least.as_i64());
    let most = range.max().and_then(|most| most.as_u64());
    least.is_some_and(|least| least >= min) && most.is_some_and(|most| most <= max)
}

pub(super) fn matches(pattern: &str, value: Expr) -> Expr {
    call("can", [call("regex", [Expr::text(pattern), value])])
}

/// `None` for limits that hold for every value.
fn of_validator(validator: &Validator, kind: &Kind, value: &Expr) -> Option<Expr> {
    let within = |value: Expr, least: Option<Expr>, most: Option<(Operator, Expr)>| {
        let limits = least
            .map(|least| (Operator::AtLeast, least))
            .into_iter()
            .chain(most);
        limits
            .map(|(operator, limit)| value.clone().binary(operator, limit))
            .reduce(Expr::and)
    };
    match validator {
        Validator::OneOf(allowed) => {
            let allowed = allowed
                .values()
                .map(|allowed| match (kind, allowed.as_number()) {
                    (Kind::String(_), Some(number)) => Expr::text(number.to_string()),
                    _ => Expr::constant(&allowed),
                });
            Some(call("contains", [Expr::tuple(allowed), value.clone()]))
        }
        Validator::Range(range) => {
            let below = if range.includes_max() {
                Operator::AtMost
            } else {
                Operator::Below
            };
            let most = range.max().map(|most| (below, Expr::word(most)));
            within(value.clone(), range.min().map(Expr::word), most)
        }
        Validator::Length(length) => {
            let counted = match kind {
                // `length` of a string would count graphemes, where expand counts characters.
                Kind::String(_) => call("regexall", [Expr::text("(?s)."), value.clone()]),
                _ => value.clone(),
            };
            let least = Some(length.min())
                .filter(|&least| least > 0)
                .map(Expr::word);
            let most = length
                .max()
                .map(|most| (Operator::AtMost, Expr::word(most)));
            within(call("length", [counted]), least, most)
        }
        Validator::Pattern(pattern) => Some(matches(pattern.portable(), value.clone())),
    }
}
