//! Numbers, read exactly or not at all.

use super::{Context, Input, Missed, Number, Place, ProblemKind};
use crate::table::field::Literal;
use crate::table::validator::Subject;

/// From here on, a float may be the rounding of another whole number.
const FIRST_INEXACT: f64 = 9_007_199_254_740_992.0;

enum NotWhole {
    NoNumber,
    Fraction,
    TooLarge,
    Rounded,
}

pub(crate) fn read_integer(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
    min: i64,
    max: u64,
) -> Result<i128, Missed> {
    let whole = match *input {
        Input::Number(Number::Signed(value)) => Ok(value.into()),
        Input::Number(Number::Unsigned(value)) => Ok(value.into()),
        Input::Number(Number::Float(value)) => whole_float(value),
        Input::Number(Number::TooLarge) => Err(NotWhole::TooLarge),
        Input::Text(text) => whole_text(text),
        Input::Zero => return Ok(0),
        _ => Err(NotWhole::NoNumber),
    };
    let (kind, fault) = match whole {
        Ok(0) if place.drops_zero() => return Err(Missed::Unset),
        Ok(value) if (min.into()..=max.into()).contains(&value) => {
            context.validate(place, Subject::Number(Literal::Int(value)));
            return Ok(value);
        }
        Err(NotWhole::NoNumber) => return Err(context.not_a("a whole number", input)),
        Err(NotWhole::Fraction) => (
            ProblemKind::Fraction,
            "has a fraction; write a whole number",
        ),
        Err(NotWhole::Rounded) if max > u32::MAX.into() => (
            ProblemKind::OutOfRange,
            "is too large to be exact; write plain digits for a number",
        ),
        _ => (ProblemKind::OutOfRange, "is out of range; write a number"),
    };
    Err(context.report(kind, |context| {
        format!("{} {fault} from {min} to {max}", context.show(input))
    }))
}

#[allow(
    clippy::cast_possible_truncation,
    reason = "the value is whole and small"
)]
fn whole_float(value: f64) -> Result<i128, NotWhole> {
    match value {
        _ if !value.is_finite() => Err(NotWhole::TooLarge),
        _ if value.fract() != 0.0 => Err(NotWhole::Fraction),
        _ if value.abs() >= FIRST_INEXACT => Err(NotWhole::Rounded),
        _ => Ok(value as i128),
    }
}

/// Reads `80`, `80.0` and `8e1` as Terraform does, without going through a float.
fn whole_text(text: &str) -> Result<i128, NotWhole> {
    if let Ok(value) = text.parse() {
        return Ok(value);
    }
    if text.parse::<f64>().is_err() || !text.bytes().any(|byte| byte.is_ascii_digit()) {
        return Err(NotWhole::NoNumber);
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{}{fraction}", whole.trim_start_matches(['+', '-']));
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(0);
    }
    let extreme = if exponent.starts_with('-') {
        i64::MIN
    } else {
        i64::MAX
    };
    let zeros = digits.len() - significant.len();
    let scale =
        i128::from(exponent.parse().unwrap_or(extreme)) + zeros as i128 - fraction.len() as i128;
    if scale < 0 {
        return Err(NotWhole::Fraction);
    }
    let power = u32::try_from(scale)
        .ok()
        .and_then(|scale| 10_i128.checked_pow(scale));
    let magnitude = power.and_then(|power| significant.parse::<i128>().ok()?.checked_mul(power));
    magnitude
        .map(|value| {
            if whole.starts_with('-') {
                -value
            } else {
                value
            }
        })
        .ok_or(NotWhole::TooLarge)
}

/// `narrow` rounds to the precision of the Rust type.
#[allow(clippy::cast_precision_loss, reason = "a float is asked for")]
pub(crate) fn read_float(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
    narrow: fn(f64) -> f64,
) -> Result<f64, Missed> {
    let value = match *input {
        Input::Number(Number::Signed(value)) => value as f64,
        Input::Number(Number::Unsigned(value)) => value as f64,
        Input::Number(Number::Float(value)) => value,
        Input::Number(Number::TooLarge) => f64::INFINITY,
        Input::Text(text) => text.parse().map_err(|_| context.not_a("a number", input))?,
        Input::Zero => return Ok(0.0),
        _ => return Err(context.not_a("a number", input)),
    };
    let (meant_finite, meant_zero) = match *input {
        Input::Text(text) => {
            let mantissa = text.split(['e', 'E']).next().unwrap_or(text);
            let has = |digits: std::ops::RangeInclusive<u8>| {
                mantissa.bytes().any(|byte| digits.contains(&byte))
            };
            (has(b'0'..=b'9'), !has(b'1'..=b'9'))
        }
        Input::Number(Number::TooLarge) => (true, false),
        _ => (value.is_finite(), value == 0.0),
    };
    let held = narrow(value);
    if (meant_finite && !held.is_finite()) || (!meant_zero && held == 0.0) {
        return Err(context.report(ProblemKind::OutOfRange, |context| {
            format!(
                "{} is out of range for this float; write a number nearer to 1",
                context.show(input)
            )
        }));
    }
    if held == 0.0 && place.drops_zero() {
        return Err(Missed::Unset);
    }
    context.validate(place, Subject::Number(Literal::Float(value)));
    Ok(held)
}

/// A number as Terraform converts it to text, unless digits were lost on its way here.
pub(super) fn to_text(number: Number, context: &mut Context) -> Result<String, Missed> {
    match number {
        Number::Signed(value) => Ok(value.to_string()),
        Number::Unsigned(value) => Ok(value.to_string()),
        Number::Float(value) if value.abs() < FIRST_INEXACT => Ok(value.to_string()),
        Number::Float(_) | Number::TooLarge => {
            Err(context.report(ProblemKind::OutOfRange, |context| {
                format!(
                    "{} is too large to be exact; put it in quotes",
                    context.show(&Input::Number(number))
                )
            }))
        }
    }
}
