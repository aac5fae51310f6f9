//! Bools and strings, with the conversions that Terraform itself makes.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

pub(crate) use super::embedded_json::{read_json, read_json_object};
pub(crate) use super::number::{read_float, read_integer};
use super::place::AlsoUnset;
use super::{Context, Input, Missed, Place, ProblemKind, number};
use crate::table::validator::Subject;
use crate::table::{Enumeration, Format, TextType, Variant};

#[inline]
pub(crate) fn read_bool(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
) -> Result<bool, Missed> {
    match input {
        Input::Bool(true) | Input::Text("true" | "1") => Ok(true),
        Input::Bool(false) | Input::Text("false" | "0") if place.drops_zero() => Err(Missed::Unset),
        Input::Bool(false) | Input::Text("false" | "0") | Input::Zero => Ok(false),
        _ => Err(context.not_a("true or false", input)),
    }
}

#[inline(always)]
pub(crate) fn read_text<'a>(
    input: &Input<'a>,
    place: Place,
    context: &mut Context,
) -> Result<Cow<'a, str>, Missed> {
    match *input {
        Input::Text(text) if place.checks.is_none() && !place.drops_zero() => {
            Ok(Cow::Borrowed(text))
        }
        _ => read_checked_text(input, place, context),
    }
}

fn read_checked_text<'a>(
    input: &Input<'a>,
    place: Place,
    context: &mut Context,
) -> Result<Cow<'a, str>, Missed> {
    let text = match *input {
        Input::Text("") if place.drops_zero() => return Err(Missed::Unset),
        Input::Text(text) => Cow::Borrowed(text),
        Input::Bool(value) => Cow::Borrowed(if value { "true" } else { "false" }),
        Input::Number(value) => Cow::Owned(number::to_text(value, context)?),
        Input::Zero => return Ok(Cow::Borrowed("")),
        _ => return Err(context.not_a("a string", input)),
    };
    context.validate(place, Subject::Text(&text));
    Ok(text)
}

/// Reads one of our own scalars, whose errors never quote the text.
#[inline]
pub(crate) fn read_scalar<T>(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
    is_zero: fn(&T) -> bool,
    canonical: fn(&T) -> String,
) -> Result<T, Missed>
where
    T: Default + FromStr<Err: Display>,
{
    match input {
        Input::Zero => return Ok(T::default()),
        Input::Text("") if place.takes_as_unset(AlsoUnset::BlankScalar) => {
            return Err(Missed::Unset);
        }
        _ => {}
    }
    let text = read_text(input, place.unchecked(), context)?;
    let value = text
        .parse()
        .map_err(|reason| unparsable(&text, &reason, context))?;
    if place.takes_as_unset(AlsoUnset::AnyZero) && is_zero(&value) {
        return Err(Missed::Unset);
    }
    if context.mode.sdk_v2 {
        // Go keeps the value alone, and prints it in its own way.
        return Ok(canonical(&value).parse().unwrap_or(value));
    }
    context.validate(place, Subject::Text(&text));
    Ok(value)
}

pub(crate) fn unparsable(text: &str, reason: &dyn Display, context: &mut Context) -> Missed {
    context.report(ProblemKind::Unparsable, |context| {
        format!("{}: {reason}", context.show(&Input::Text(text)))
    })
}

/// Reads a type that is marked `text`, itself or on the field.
pub(crate) fn read_text_type<T: FromStr<Err: Display>>(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
) -> Result<T, Missed> {
    let text = read_text(input, place, context)?;
    text.parse().map_err(|reason| match input {
        Input::Zero => Missed::Unset,
        _ => {
            let reason = format!("{} is not valid: {reason}", context.show(input));
            context.refused(ProblemKind::Unparsable, &reason)
        }
    })
}

/// Reads a type whose syntax is known.
pub(crate) fn read_formatted<T>(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
    ty: &'static TextType,
    parse: fn(&str) -> Option<T>,
) -> Result<T, Missed> {
    if matches!(input, Input::Zero) {
        return ty
            .syntax
            .and_then(|syntax| parse(syntax.zero?))
            .ok_or(Missed::Unset);
    }
    let text = read_text(input, place.unchecked(), context)?;
    if place.takes_as_unset(AlsoUnset::AnyZero) && ty.is_zero(&text) {
        return Err(Missed::Unset);
    }
    let value = parse(&text).ok_or_else(|| context.not_in_format(&text, Format::Text(ty)))?;
    context.validate(place, Subject::Text(&text));
    Ok(value)
}

/// Which variant of an enum the text selects.
#[derive(Debug)]
pub enum Selected {
    /// The one at this position among the listed ones.
    Listed(usize),
    /// The `other` variant.
    Other(String),
}

/// Reads an enum of unit variants.
///
/// # Errors
///
/// Why there is no value.
pub fn read_enum(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
    enumeration: &Enumeration,
) -> Result<Selected, Missed> {
    if let (Input::Zero, Some(default)) = (input, enumeration.default) {
        return Ok(Selected::Listed(default));
    }
    let text = read_text(input, place, context)?;
    let values = enumeration.variants().iter().map(Variant::value);
    match enumeration.select(&text) {
        Some(position) => Ok(Selected::Listed(position)),
        None if enumeration.is_open() => Ok(Selected::Other(text.into_owned())),
        None if matches!(input, Input::Zero) => Err(Missed::Unset),
        None => Err(context.report(ProblemKind::Invalid, |context| {
            context.not_one_of(&text, &values.collect::<Vec<_>>())
        })),
    }
}
