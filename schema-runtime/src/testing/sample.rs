//! Whether a real API document survives a mirror struct.
//!
//! Reports name keys and never values, since a real document may hold secrets.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::scalar::same_literal;
use crate::table::Attribute;
use crate::{Options, Schema, Scope};

pub(super) fn check<T: Schema + Serialize + DeserializeOwned>(text: &str) -> Result<(), String> {
    let sample: Value =
        serde_json::from_str(text).map_err(|error| format!("the sample is no JSON: {error}"))?;
    let written = |value: &T| {
        serde_json::to_value(value).map_err(|error| format!("serde cannot write it: {error}"))
    };
    let read: T = serde_json::from_str(text).map_err(|error| {
        // serde quotes the value that it refuses.
        if T::schema()
            .block(Scope::Resource)
            .attributes()
            .any(Attribute::holds_secret)
        {
            format!(
                "serde cannot read it, at line {} column {}",
                error.line(),
                error.column()
            )
        } else {
            format!("serde cannot read it: {error}")
        }
    })?;
    let held = written(&read)?;

    // A zero that serde leaves out is no loss, so long as the struct has a field for it. It has one
    // if a value that fits hardly any field makes a difference.
    let has_field = |pointer: &str| {
        let mut changed = sample.clone();
        if let Some(value) = changed.pointer_mut(pointer) {
            *value = json!([[{ "": [false] }]]);
        }
        let read = serde_json::from_str::<T>(&changed.to_string()).ok();
        read.and_then(|read| written(&read).ok())
            .is_none_or(|written| written != held)
    };
    let mut losses = Vec::new();
    let is_implied = |pointer: &str, value: &Value| is_zero(value) && has_field(pointer);
    Stage {
        name: "serde",
        is_implied: &is_implied,
    }
    .compare(&Location::default(), &sample, &held, &mut losses);

    // Where the sample leaves out a field that is no `Option`, its zero may fail a validator.
    let options = Options::new().partial(true);
    let expanded = T::expand_with(&read.flatten(), options)
        .or_else(|_| T::expand_with(&read.flatten_over(&Value::Null), options));
    match expanded {
        Ok(expanded) => {
            let is_implied = |_: &str, value: &Value| value.as_array().is_some_and(Vec::is_empty);
            let stage = Stage {
                name: "flatten and expand",
                is_implied: &is_implied,
            };
            stage.compare(
                &Location::default(),
                &held,
                &written(&expanded)?,
                &mut losses,
            );
        }
        Err(error) => losses.push(format!("expand refuses what flatten wrote: {error}")),
    }
    if losses.is_empty() {
        Ok(())
    } else {
        Err(losses.join("\n  "))
    }
}

#[derive(Default)]
struct Location {
    path: String,
    pointer: String,
}

impl Location {
    fn key(&self, key: &str) -> Self {
        let is_name = !key.is_empty() && key.chars().all(|c| c.is_alphanumeric() || c == '_');
        let path = match &self.path {
            path if !is_name => format!("{path}[{key:?}]"),
            path if path.is_empty() => key.to_owned(),
            path => format!("{path}.{key}"),
        };
        Self {
            path,
            pointer: format!(
                "{}/{}",
                self.pointer,
                key.replace('~', "~0").replace('/', "~1")
            ),
        }
    }

    fn index(&self, index: usize) -> Self {
        Self {
            path: format!("{}[{index}]", self.path),
            pointer: format!("{}/{index}", self.pointer),
        }
    }
}

struct Stage<'a> {
    name: &'a str,
    /// Whether the value at this JSON pointer goes without saying.
    is_implied: &'a dyn Fn(&str, &Value) -> bool,
}

impl Stage<'_> {
    fn compare(
        &self,
        location: &Location,
        before: &Value,
        after: &Value,
        losses: &mut Vec<String>,
    ) {
        let mut lose = |how| losses.push(format!("{}: {how} by {}", location.path, self.name));
        match (before, after) {
            (Value::Null, _) => {}
            (_, Value::Null) if (self.is_implied)(&location.pointer, before) => {}
            (Value::Object(members), Value::Null)
                if !members.is_empty() && self.all_implied(location, before) => {}
            (_, Value::Null) => lose("dropped"),
            (Value::Object(members), Value::Object(_)) => {
                for (key, member) in members {
                    self.compare(&location.key(key), member, &after[key], losses);
                }
            }
            (Value::Array(before), Value::Array(after)) if before.len() == after.len() => {
                self.compare_lists(location, before, after, losses);
            }
            // A quantity may be given as a bare number.
            (Value::Number(number), Value::String(text))
            | (Value::String(text), Value::Number(number))
                if number.to_string() == *text => {}
            _ if same_literal(before, after) => {}
            _ => lose("changed"),
        }
    }

    fn all_implied(&self, location: &Location, object: &Value) -> bool {
        let mut losses = Vec::new();
        self.compare(location, object, &json!({}), &mut losses);
        losses.is_empty() && (self.is_implied)(&location.pointer, &json!({}))
    }

    /// A set comes back in an order of its own, so each item is held against its likeliest match.
    fn compare_lists(
        &self,
        location: &Location,
        before: &[Value],
        after: &[Value],
        losses: &mut Vec<String>,
    ) {
        let mut unmatched: Vec<_> = after.iter().collect();
        for (index, item) in before.iter().enumerate() {
            let mut best: Option<(usize, Vec<String>)> = None;
            for (position, candidate) in unmatched.iter().enumerate() {
                let mut own = Vec::new();
                self.compare(&location.index(index), item, candidate, &mut own);
                let is_whole = own.is_empty();
                if best
                    .as_ref()
                    .is_none_or(|(_, least)| own.len() < least.len())
                {
                    best = Some((position, own));
                }
                if is_whole {
                    break;
                }
            }
            if let Some((position, own)) = best {
                unmatched.remove(position);
                losses.extend(own);
            }
        }
    }
}

fn is_zero(value: &Value) -> bool {
    [json!(false), json!(0), json!(""), json!([]), json!({})]
        .iter()
        .any(|zero| same_literal(zero, value))
}
