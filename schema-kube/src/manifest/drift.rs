//! What has become of the fields that a manifest sets.

use schema_runtime::Bytes;
use serde_json::{Map, Value};

use super::field_path::join;

/// `written` with the values of `live`, and without the fields that `live` lacks.
///
/// A field stays as written where `live` is as `expected`, which is how the server stores this
/// very manifest, and under the pointers in `exempt`.
pub(super) fn observe(
    written: &Value,
    live: &Value,
    expected: Option<&Value>,
    exempt: &[String],
) -> Value {
    observe_at("", written, live, expected, exempt)
}

fn observe_at(
    pointer: &str,
    written: &Value,
    live: &Value,
    expected: Option<&Value>,
    exempt: &[String],
) -> Value {
    if written.is_null() || expected == Some(live) || exempt.iter().any(|it| it == pointer) {
        return written.clone();
    }
    match (written, live) {
        (Value::Object(members), Value::Object(_) | Value::Null) => {
            let members = members.iter().filter_map(|(key, written)| {
                let (pointer, expected) = (join(pointer, key), expected.map(|it| &it[key]));
                let found = observe_at(&pointer, written, &live[key], expected, exempt);
                (written.is_null() || !found.is_null()).then_some((key, found))
            });
            let members: Value = members.collect();
            // `{}` is a value too, as in `podSelector`.
            let is_gone = live.is_null() && members.as_object().is_some_and(Map::is_empty);
            if is_gone { Value::Null } else { members }
        }
        (Value::Array(items), Value::Array(found)) if counts_agree(items, found) => {
            // A null item was never sent.
            let mut indexes = 0..;
            let items = items.iter().map(|written| {
                let Some(index) = (!written.is_null()).then(|| indexes.next()).flatten() else {
                    return Value::Null;
                };
                let (pointer, expected) =
                    (format!("{pointer}/{index}"), expected.map(|it| &it[index]));
                observe_at(&pointer, written, &found[index], expected, exempt)
            });
            items.collect()
        }
        _ if text(written).is_some() && text(written) == text(live) => written.clone(),
        _ => live.clone(),
    }
}

/// Gives each part of `written` that is as `before` its value in `live`.
pub(super) fn follow_unchanged(written: &mut Value, before: &Value, live: &Value) {
    if written == before {
        *written = observe(before, live, None, &[]);
    } else if let Value::Object(members) = written {
        for (key, member) in members {
            follow_unchanged(member, &before[key], &live[key]);
        }
    }
}

fn counts_agree(written: &[Value], live: &[Value]) -> bool {
    written.iter().filter(|item| !item.is_null()).count() == live.len()
}

/// A scalar as Terraform would convert it to a string.
pub(super) fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Bool(_) | Value::Number(_) => Some(value.to_string()),
        _ => None,
    }
}

/// Gives a secret the `stringData` that would have made its `data`, since the server keeps none.
pub(super) fn with_string_data(mut object: Value) -> Value {
    if object["apiVersion"] == "v1"
        && object["kind"] == "Secret"
        && let Some(data) = object["data"].as_object()
    {
        let entries = data.iter().filter_map(|(key, encoded)| {
            let bytes: Bytes = encoded.as_str()?.parse().ok()?;
            Some((key, String::from_utf8_lossy(&bytes).into_owned()))
        });
        object["stringData"] = entries.collect();
    }
    object
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{follow_unchanged, observe};

    #[test]
    fn a_new_entry_does_not_set_its_neighbours_back() {
        let mut written = json!({"a": "1", "b": "new"});
        follow_unchanged(
            &mut written,
            &json!({"a": "1"}),
            &json!({"a": "2", "b": "old"}),
        );
        assert_eq!(written, json!({"a": "2", "b": "new"}));
    }

    #[test]
    fn defaults_nulls_and_other_spellings_are_no_drift() {
        let written = json!({"port": "80", "unset": null, "list": [null, {"on": true}]});
        let live = json!({"port": 80, "unset": 1, "list": [{"on": "true", "more": 1}], "more": 1});
        assert_eq!(observe(&written, &live, None, &[]), written);
    }

    #[test]
    fn changed_and_removed_fields_show_unless_expected_or_exempt() {
        let written = json!({"cpu": 0.5, "off": false, "a": {"b": 1}, "c": {}, "d": [1], "e": 1});
        let expected = json!({"cpu": "500m", "a": {"b": 1}, "c": {}, "d": [1], "e": 1});
        let live = json!({"cpu": "500m", "a": {"b": 2}, "d": [1, 2], "e": 2});
        assert_eq!(
            observe(&written, &live, Some(&expected), &["/e".into()]),
            json!({"cpu": 0.5, "off": false, "a": {"b": 2}, "d": [1, 2], "e": 1})
        );
    }
}
