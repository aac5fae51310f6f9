//! A field that holds a JSON document as text.

use serde_json::{Map, Value};

use super::scalar::{read_text, unparsable};
use super::{Context, Input, Missed, Place, ProblemKind, json};

pub(crate) fn read_json(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
) -> Result<Value, Missed> {
    match input {
        Input::Zero => return Ok(Value::Null),
        Input::List(_) | Input::Object(_) => {
            return Err(context.not_a("a string, as `jsonencode` gives", input));
        }
        _ => {}
    }
    let text = read_text(input, place, context)?;
    let document = serde_json::from_str(&text)
        .map_err(|error| unparsable(&text, &json::explain(&error).1, context))?;
    match loss(&text, &document) {
        Some(reason) => Err(unparsable(&text, &reason, context)),
        None => Ok(document),
    }
}

pub(crate) fn read_json_object(
    input: &Input<'_>,
    place: Place,
    context: &mut Context,
) -> Result<Map<String, Value>, Missed> {
    match read_json(input, place, context)? {
        _ if matches!(input, Input::Zero) => Ok(Map::new()),
        Value::Object(members) => Ok(members),
        _ => Err(context.report(ProblemKind::Unparsable, |context| {
            format!(
                "{} is no JSON object; write one, as `jsonencode({{ a = 1 }})` gives",
                context.show(input)
            )
        })),
    }
}

/// What `serde_json` dropped without a word when it made `document` of `text`.
fn loss(text: &str, document: &Value) -> Option<&'static str> {
    /// No shorter integer is beyond 64 bits.
    const DIGITS: usize = 19;
    let mut runs = text.as_bytes().split(|byte| !byte.is_ascii_digit());
    if text.matches(':').count() == members(document) && runs.all(|run| run.len() < DIGITS) {
        return None;
    }
    let (mut in_string, mut escaped) = (false, false);
    let mut outside_strings = text.to_owned();
    outside_strings.retain(|letter| {
        in_string ^= letter == '"' && !escaped;
        escaped = letter == '\\' && !escaped;
        !in_string
    });
    if outside_strings.matches(':').count() != members(document) {
        return Some("an object in it has a key more than once; keep one");
    }
    let mut numbers = outside_strings
        .split(|letter: char| !letter.is_ascii_alphanumeric() && !"+-.".contains(letter));
    let is_rounded = |number: &str| {
        let digits = number.trim_start_matches('-');
        let fits = number.parse::<i64>().is_ok() || number.parse::<u64>().is_ok();
        !fits && !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    (!json::NUMBERS_ARE_TEXT && numbers.any(is_rounded))
        .then_some("an integer in it needs more than 64 bits; put it in quotes")
}

fn members(document: &Value) -> usize {
    match document {
        Value::Array(items) => items.iter().map(members).sum(),
        Value::Object(entries) => entries.values().map(|value| 1 + members(value)).sum(),
        _ => 0,
    }
}
