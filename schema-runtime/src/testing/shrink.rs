//! The least value that still fails in the same way.
//!
//! A value is shrunk by its structure and not by the choices that made it, since parts of it may
//! have been drawn again.

use serde_json::Value;

use super::failure::{Breach, Failure};

pub(super) fn shrunk(
    mut given: Value,
    mut breach: Breach,
    check: &dyn Fn(&Value) -> Result<(), Breach>,
) -> Failure {
    let mut pending = vec![String::new()];
    while let Some(pointer) = pending.pop() {
        let mut choice = 0;
        while let Some(simpler) = given
            .pointer(&pointer)
            .and_then(|part| simpler(part, choice))
        {
            let mut candidate = given.clone();
            if let Some(part) = candidate.pointer_mut(&pointer) {
                *part = simpler;
            }
            match check(&candidate) {
                Err(other) if other.is_like(&breach) => (given, breach) = (candidate, other),
                _ => choice += 1,
            }
        }
        match given.pointer(&pointer) {
            Some(Value::Array(items)) => {
                pending.extend((0..items.len()).map(|index| format!("{pointer}/{index}")));
            }
            Some(Value::Object(members)) => {
                let escaped = members
                    .keys()
                    .map(|key| key.replace('~', "~0").replace('/', "~1"));
                pending.extend(escaped.map(|key| format!("{pointer}/{key}")));
            }
            _ => {}
        }
    }
    Failure::Broken { breach, given }
}

/// One of the values that are a step simpler, or `None` when `choice` is past the last.
fn simpler(value: &Value, choice: usize) -> Option<Value> {
    match value {
        Value::Array(items) => {
            (choice < items.len()).then(|| without(items.iter().cloned(), choice).collect())
        }
        Value::Object(members) => {
            (choice < members.len()).then(|| without(members.clone().into_iter(), choice).collect())
        }
        Value::String(text) => (choice < text.chars().count())
            .then(|| without(text.chars(), choice).collect::<String>().into()),
        Value::Number(number) => {
            // Half of the way to zero, then a quarter, and so on down to a step of one.
            let number = number.as_i128()?;
            let step = number / 2_i128.checked_pow(choice.try_into().ok()?)?;
            (step != 0)
                .then(|| serde_json::Number::from_i128(number - step))?
                .map(Value::Number)
        }
        Value::Bool(_) | Value::Null => None,
    }
}

fn without<T>(items: impl Iterator<Item = T>, skipped: usize) -> impl Iterator<Item = T> {
    items
        .enumerate()
        .filter_map(move |(index, item)| (index != skipped).then_some(item))
}
