//! JSON merge patches (RFC 7386), so that an update leaves alone what it does not model.

use serde_json::{Map, Value};

/// The patch that turns `before` into `after`.
///
/// An object that is gone loses only the keys that `before` had: removing the last label must not
/// remove those that others added.
pub(crate) fn between(before: &Value, after: &Value) -> Value {
    let (Value::Object(old), Value::Object(_) | Value::Null) = (before, after) else {
        return after.clone();
    };
    let keys = old
        .keys()
        .chain(after.as_object().into_iter().flat_map(Map::keys));
    let changed = keys.filter(|key| before[key] != after[key]);
    changed
        .map(|key| (key, between(&before[key], &after[key])))
        .collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn patch_names_only_what_changed() {
        let before = json!({"same": [1], "list": [1, 2], "labels": {"a": "1"}, "flag": true});
        let after = json!({"same": [1], "list": [2], "new": {"b": "2"}});
        let patch = json!({"list": [2], "labels": {"a": null}, "flag": null, "new": {"b": "2"}});
        assert_eq!(super::between(&before, &after), patch);
    }
}
