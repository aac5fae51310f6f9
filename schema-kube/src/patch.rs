//! JSON merge patches (RFC 7386), so that an update leaves alone what it does not model.

use schema_provider::apply_change;
use serde_json::{Map, Value, json};

/// The patch that makes in `live` the change from `before` to `after`.
///
/// An object that is gone loses only the keys that `before` had: removing the last label must not
/// remove those that others added.
pub(crate) fn between(before: &Value, after: &Value, live: &Value) -> Value {
    match (before, after) {
        (Value::Object(old), Value::Object(_) | Value::Null) => {
            let keys = old
                .keys()
                .chain(after.as_object().into_iter().flat_map(Map::keys));
            let changed = keys.filter(|key| before[key] != after[key]);
            changed
                .map(|key| (key, between(&before[key], &after[key], &live[key])))
                .collect()
        }
        (Value::Array(_), Value::Null) => between(before, &json!([]), live),
        // A patch replaces a list whole, so it must repeat what only the server has there.
        (_, Value::Array(_) | Value::Object(_)) => {
            let mut changed = live.clone();
            apply_change(&mut changed, before, after);
            changed
        }
        _ => after.clone(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn patch_names_only_what_changed() {
        let before = json!({"same": [1], "list": [1, 2], "labels": {"a": "1"}, "flag": true});
        let after = json!({"same": [1], "list": [2], "new": {"b": "2"}});
        let patch = json!({"list": [2], "labels": {"a": null}, "flag": null, "new": {"b": "2"}});
        assert_eq!(super::between(&before, &after, &before), patch);
    }

    #[test]
    fn a_list_keeps_the_keys_and_items_that_only_the_server_has() {
        let list = |items| json!({"list": items});
        let before = list(json!([{"name": "a"}, {"name": "b"}]));
        let live = list(json!([{"name": "a"}, {"name": "b", "novel": 1}, {"name": "theirs"}]));
        assert_eq!(
            super::between(&before, &list(json!([{"name": "b"}])), &live),
            list(json!([{"name": "b", "novel": 1}, {"name": "theirs"}]))
        );
        assert_eq!(
            super::between(&before, &json!({}), &live),
            list(json!([{"name": "theirs"}]))
        );
    }
}
