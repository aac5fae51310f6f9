//! A field that takes any value.

use serde_json::{Map, Value};

use super::{Context, Input, Missed, Number, ProblemKind};
use crate::Dynamic;

/// As for JSON text.
const MAX_DEPTH: usize = 127;

pub(crate) fn read_dynamic(
    input: &mut Input<'_>,
    context: &mut Context,
) -> Result<Dynamic, Missed> {
    let value = match input {
        Input::Null => return Err(Missed::Unset),
        Input::Unknown => return Err(context.unknown()),
        Input::Zero => return Ok(Dynamic::default()),
        _ => context.unless_failed(|context| Ok(gather(input, context, 0)))?,
    };
    match Dynamic::from_attribute(value) {
        Some(dynamic) if dynamic.value().is_null() => Err(Missed::Unset),
        Some(dynamic) => Ok(dynamic),
        None => Err(context.report(ProblemKind::WrongType, |_| {
            "the value is not of its `type`, or holds a whole number beyond 64 bits; correct it, or put that number in quotes".into()
        })),
    }
}

/// Null stands in for a part that was reported.
fn gather(input: &mut Input<'_>, context: &mut Context, depth: usize) -> Value {
    let mut refuse = |kind, message: &str| {
        context.report(kind, |_| message.into());
        Value::Null
    };
    match input {
        Input::List(_) | Input::Object(_) if depth >= MAX_DEPTH => refuse(
            ProblemKind::Limit,
            "nesting passes the limit of 127 levels; flatten it",
        ),
        Input::Number(Number::Signed(number)) => (*number).into(),
        Input::Number(Number::Unsigned(number)) => (*number).into(),
        Input::Number(Number::Float(number)) if number.is_finite() => (*number).into(),
        Input::Number(_) => refuse(
            ProblemKind::OutOfRange,
            "a number in it is too large; put it in quotes",
        ),
        Input::Null | Input::Zero => Value::Null,
        Input::Unknown => {
            context.unknown();
            Value::Null
        }
        Input::Bool(value) => (*value).into(),
        Input::Text(text) => (*text).into(),
        Input::List(items) => {
            let mut values = Vec::new();
            items.each(|_, item| values.push(gather(item, context, depth + 1)));
            values.into()
        }
        Input::Object(entries) => {
            let mut members = Map::new();
            entries.each(|key, item| {
                let value = gather(item, context, depth + 1);
                if members.insert(key.to_owned(), value).is_some() {
                    context.repeated(key);
                }
            });
            members.into()
        }
    }
}
