//! Each [`Validator`] as a condition. No other file here tells validators apart.

use crate::hcl::argument::BareType;
use crate::hcl::syntax::{Expr, Operator, call};
use crate::table::Validator;

/// `None` for limits that hold for every value.
pub(super) fn condition(validator: &Validator, ty: &BareType, value: &Expr) -> Option<Expr> {
    let is_text = matches!(ty, BareType::String(_));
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
            let allowed = allowed.values().map(|allowed| match allowed.as_number() {
                Some(number) if is_text => Expr::text(number.to_string()),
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
            let counted = if is_text {
                // `length` of a string would count graphemes, where expand counts characters.
                call("regexall", [Expr::text("(?s)."), value.clone()])
            } else {
                value.clone()
            };
            let least = Some(length.min())
                .filter(|&least| least > 0)
                .map(Expr::word);
            let most = length
                .max()
                .map(|most| (Operator::AtMost, Expr::word(most)));
            within(call("length", [counted]), least, most)
        }
        Validator::Pattern(pattern) => Some(value.clone().matches(pattern.portable())),
    }
}

/// Whether the validator keeps a number within the limits of its type already.
pub(super) fn keeps_within(validator: &Validator, min: i64, max: u64) -> bool {
    match validator {
        Validator::Range(range) => {
            let least = range.min().and_then(|least| least.as_i64());
            let most = range.max().and_then(|most| most.as_u64());
            least.is_some_and(|least| least >= min) && most.is_some_and(|most| most <= max)
        }
        Validator::OneOf(_) | Validator::Length(_) | Validator::Pattern(_) => false,
    }
}

/// Whether the validator refuses an empty collection.
pub(super) fn demands_items(validator: &Validator) -> bool {
    match validator {
        Validator::Length(length) => length.min() > 0,
        Validator::OneOf(_) | Validator::Range(_) | Validator::Pattern(_) => false,
    }
}
