//! JSON merge patches (RFC 7386) that make a change and leave alone what others wrote.

use schema_provider::apply_change;
use serde_json::{Map, Value, json};

use crate::ownership::{Owners, items};

/// The patch that makes in `live` the change from `before` to `after`.
pub(crate) fn between(before: &Value, after: &Value, live: &Value) -> Value {
    let mut changed = live.clone();
    apply_change(&mut changed, before, after);
    let sides = Sides {
        before,
        after,
        live,
    };
    sides.restore(&mut changed, &Owners::of(live), false);
    difference(live, &changed)
}

/// Whether it replaces a list, and would so undo what others have added since it was made.
pub(crate) fn replaces_a_list(patch: &Value) -> bool {
    patch.is_array() || (patch.as_object()).is_some_and(|it| it.values().any(replaces_a_list))
}

/// One place in the object.
#[derive(Clone, Copy)]
struct Sides<'a> {
    before: &'a Value,
    after: &'a Value,
    live: &'a Value,
}

impl Sides<'_> {
    /// Puts back what others own in a struct or a list that the change has removed or reordered.
    ///
    /// The server adds labels and annotations in nobody's name, or in ours, so all those are kept.
    fn restore(self, changed: &mut Value, owners: &Owners<'_>, keeps_all: bool) {
        match self.live {
            _ if self.before == self.after => {}
            Value::Object(fields) if changed.is_object() || changed.is_null() => {
                for (key, live) in fields {
                    let (before, after) = (&self.before[key], &self.after[key]);
                    let owners = owners.field(key);
                    let mut value = changed.get_mut(key).map(Value::take).unwrap_or_default();
                    if !before.is_null() || !after.is_null() {
                        let keeps_all = key == "labels" || key == "annotations";
                        Self {
                            before,
                            after,
                            live,
                        }
                        .restore(&mut value, &owners, keeps_all);
                    } else if value.is_null()
                        && (keeps_all || owners.are_others() && !is_zero(live))
                    {
                        value = live.clone();
                    }
                    if !value.is_null() {
                        changed[key] = value;
                    }
                }
            }
            Value::Array(live) => self.restore_items(live, changed, owners),
            _ => {}
        }
    }

    fn restore_items(self, live: &[Value], changed: &mut Value, owners: &Owners<'_>) {
        let (before, after) = (items(self.before), items(self.after));
        let Some(key) = owners.item_key(live) else {
            // What is left over in such a list is a default or an old item, unless others added it.
            if let Value::Array(list) = changed
                && !(owners.are_others()
                    && !before.is_empty()
                    && list.len() + before.len() == after.len() + live.len())
            {
                list.truncate(after.len());
            }
            return;
        };
        let mut list = items(changed).to_vec();
        let mut foreign = Vec::new();
        for (position, live) in live.iter().enumerate() {
            match [before, after, &list].map(|side| key.find(side, live)) {
                [old, Some(new), Some(at)] => {
                    let (before, after) =
                        (old.map_or(&Value::Null, |old| &before[old]), &after[new]);
                    let sides = Sides {
                        before,
                        after,
                        live,
                    };
                    sides.restore(&mut list[at], &owners.item(&key, live), false);
                }
                [old, None, at] => {
                    at.map(|at| list.remove(at));
                    foreign.extend(old.is_none().then_some((position, live)));
                }
                _ => {}
            }
        }
        // `apply_change` pairs by name, so a new item may have been built on another's.
        for item in &mut list {
            let has_its_name = |other: &Value| other["name"] == item["name"];
            if foreign.iter().any(|(_, other)| has_its_name(other))
                && key.find(live, item).is_none()
                && let Some(new) = key.find(after, item)
            {
                item.clone_from(&after[new]);
            }
        }
        // The order of init containers matters.
        for (position, item) in foreign {
            list.insert(position.min(list.len()), item.clone());
        }
        if !list.is_empty() {
            *changed = list.into();
        }
    }
}

fn is_zero(value: &Value) -> bool {
    [json!(false), json!(0), json!(""), json!([]), json!({})].contains(value)
}

fn difference(old: &Value, new: &Value) -> Value {
    let (Value::Object(old_fields), Value::Object(new_fields)) = (old, new) else {
        return new.clone();
    };
    let keys = old_fields.keys().chain(new_fields.keys());
    let changed = keys.filter(|key| old[key] != new[key]);
    let patch = changed.map(|key| (key.clone(), difference(&old[key], &new[key])));
    patch.collect::<Map<_, _>>().into()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::between;

    fn owned_by_another(mut object: Value, fields: &Value) -> Value {
        object["metadata"]["managedFields"] = json!([{"manager": "other", "fieldsV1": fields}]);
        object
    }

    #[test]
    fn patch_names_only_what_changed() {
        let before = json!({"same": [1], "list": [1, 2], "gone": {"a": "1"}, "flag": true});
        let after = json!({"same": [1], "list": [2], "new": {"b": "2"}});
        let patch = json!({"list": [2], "gone": null, "flag": null, "new": {"b": "2"}});
        assert_eq!(between(&before, &after, &before), patch);
        assert_eq!(between(&before, &after, &after), json!({}));
    }

    #[test]
    fn a_removed_struct_keeps_only_what_another_manager_wrote() {
        let before = json!({"labels": {"a": "1"}, "context": {"user": 1}});
        let live = json!({
            "labels": {"a": "1", "b": ""},
            "context": {"user": 1, "novel": 2, "default": 3},
        });
        let live = owned_by_another(live, &json!({"f:context": {"f:novel": {}}}));
        assert_eq!(
            between(&before, &json!({}), &live),
            json!({"labels": {"a": null}, "context": {"user": null, "default": null}})
        );
    }

    #[test]
    fn a_list_without_keys_loses_its_defaults_but_not_what_another_manager_added() {
        let list = |numbers: &[u8]| {
            let items: Value = numbers.iter().map(|n| json!({"n": n})).collect();
            json!({"list": items})
        };
        assert_eq!(between(&json!({}), &list(&[1]), &list(&[9])), list(&[1]));
        let live = owned_by_another(list(&[1, 9]), &json!({"f:list": {}}));
        assert_eq!(between(&list(&[1]), &list(&[2]), &live), list(&[2, 9]));
    }

    #[test]
    fn a_new_item_takes_nothing_from_anothers_of_the_same_name() {
        let (theirs, ours) = (
            json!({"name": "a", "at": "/x", "sub": "s"}),
            json!({"name": "a", "at": "/y"}),
        );
        let fields = json!({"f:list": {r#"k:{"at":"/x"}"#: {}}});
        let live = owned_by_another(json!({"list": [theirs]}), &fields);
        assert_eq!(
            between(&json!({}), &json!({"list": [ours]}), &live),
            json!({"list": [theirs, ours]})
        );
    }

    #[test]
    fn a_list_keeps_the_keys_and_items_that_only_the_server_has_in_their_place() {
        let list = |items| json!({"list": items});
        let before = list(json!([{"name": "a"}, {"name": "b"}]));
        let live = list(json!([{"name": "theirs"}, {"name": "a"}, {"name": "b", "novel": 1}]));
        assert_eq!(
            between(&before, &list(json!([{"name": "b"}])), &live),
            list(json!([{"name": "theirs"}, {"name": "b", "novel": 1}]))
        );
        assert_eq!(
            between(&before, &json!({}), &live),
            list(json!([{"name": "theirs"}]))
        );
    }
}
