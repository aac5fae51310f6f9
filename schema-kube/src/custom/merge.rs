//! Keeps what the configuration sets apart from what others have added to an object.

use schema_runtime::Table;
use serde_json::{Value, json};

use super::guide::Guide;

const KEY_MAPS: [&str; 2] = ["labels", "annotations"];

/// Takes out of `live` the fields, entries and items that `known` lacks, but for the status and
/// what identifies the object.
pub(crate) fn hide_additions(live: &mut Value, known: &Value, table: &'static Table) {
    let Some(fields) = live.as_object_mut() else {
        return;
    };
    let guide = Guide::of(table);
    fields.retain(|key, _| key == "status" || known.get(key).is_some());
    for (key, value) in fields {
        match (&**key, value) {
            ("status", _) => {}
            ("metadata", Value::Object(metadata)) => {
                let maps = metadata.iter_mut();
                for (name, map) in maps.filter(|(name, _)| KEY_MAPS.contains(&name.as_str())) {
                    let none = json!({});
                    hide(
                        map,
                        known[key].get(name).unwrap_or(&none),
                        &Guide::default(),
                    );
                }
            }
            (_, value) => hide(value, &known[key], &guide.member(key)),
        }
    }
}

fn hide(live: &mut Value, known: &Value, guide: &Guide) {
    match (live, known) {
        (live, Value::Null) => *live = Value::Null,
        (Value::Object(live), Value::Object(known)) => {
            live.retain(|key, _| known.contains_key(key) || guide.is_alternative(key));
            for (key, known) in known {
                match live.get_mut(key) {
                    Some(value) => hide(value, known, &guide.member(key)),
                    // The server drops the null of a property that is not `nullable`.
                    None if known.is_null() => drop(live.insert(key.clone(), Value::Null)),
                    None => {}
                }
            }
        }
        (Value::Array(live), Value::Array(known)) => {
            // A list that has lost one of ours is drift as a whole.
            let Some(places) = places(known, live, guide) else {
                return;
            };
            let ours = |(known, at): (&Value, usize)| {
                let mut item = live[at].take();
                hide(&mut item, known, &guide.item());
                item
            };
            *live = known.iter().zip(places).map(ours).collect();
        }
        _ => {}
    }
}

/// Where `live` has each of the `known` items, if it has them all.
fn places(known: &[Value], live: &[Value], guide: &Guide) -> Option<Vec<usize>> {
    if !guide.is_shared() {
        return (known.len() == live.len()).then(|| (0..live.len()).collect());
    }
    let mut free: Vec<_> = (0..live.len()).collect();
    let claim = |item| {
        let found = (free.iter()).position(|&at| guide.is_same_item(item, &live[at]))?;
        Some(free.remove(found))
    };
    known.iter().map(claim).collect()
}

/// `live` after the change from the first of the two to the second.
pub(crate) fn changed(live: &Value, sides: [&Value; 2], table: &'static Table) -> Value {
    // Removing the last of our labels spares those of others.
    let [before, after] = sides.map(|side| {
        let mut side = side.clone();
        for name in KEY_MAPS {
            if side["metadata"][name].is_null() {
                side["metadata"][name] = json!({});
            }
        }
        side
    });
    merge(live, &before, &after, &Guide::of(table))
}

fn merge(live: &Value, before: &Value, after: &Value, guide: &Guide) -> Value {
    match (live, after) {
        _ if before == after => live.clone(),
        (Value::Object(live), Value::Object(after)) => {
            let mut merged = live.clone();
            merged.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
            for (key, new) in after
                .iter()
                .filter(|(key, new)| before.get(key) != Some(new))
            {
                let value = match (live.get(key), before.get(key)) {
                    (Some(live), Some(old)) => merge(live, old, new, &guide.member(key)),
                    (Some(live), None) if !new.is_null() => {
                        merge(live, &Value::Null, new, &guide.member(key))
                    }
                    _ => new.clone(),
                };
                merged.insert(key.clone(), value);
            }
            merged.into()
        }
        (Value::Array(live), Value::Array(after)) => {
            merge_items(live, crate::ownership::items(before), after, guide).into()
        }
        _ => after.clone(),
    }
}

fn merge_items(live: &[Value], before: &[Value], after: &[Value], guide: &Guide) -> Vec<Value> {
    let Some(places) = places(before, live, guide) else {
        return after.to_vec();
    };
    let is_successor =
        |new: &Value, at: usize| guide.is_shared() && guide.is_same_item(new, &live[at]);
    let merged = |new: &Value| {
        let unchanged = before.iter().position(|old| old == new);
        let place = unchanged.map(|old| places[old]);
        match place.or_else(|| (0..live.len()).find(|&at| is_successor(new, at))) {
            Some(at) => {
                let old = places.iter().position(|&place| place == at);
                let old = old.map_or(&Value::Null, |old| &before[old]);
                merge(&live[at], old, new, &guide.item())
            }
            None => new.clone(),
        }
    };
    let mut items: Vec<_> = after.iter().map(merged).collect();
    for at in (0..live.len()).filter(|at| !places.contains(at)) {
        if !after.iter().any(|new| is_successor(new, at)) {
            items.insert(at.min(items.len()), live[at].clone());
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use kops_types::mirror;
    use schema_runtime::Schema;
    use serde_json::{Value, json};

    #[mirror(custom)]
    struct Spec {
        #[schema(key(name))]
        keyed: Vec<Item>,
        #[schema(set)]
        set: Vec<String>,
        atomic: Vec<Item>,
        free: Option<Value>,
        target: Option<Target>,
        source: Option<Source>,
    }

    #[mirror(custom)]
    #[schema(exactly_one_of(bucket, volume))]
    struct Target {
        bucket: Option<String>,
        volume: Option<String>,
    }

    #[derive(Clone, Debug, PartialEq, Schema, serde::Serialize, serde::Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum Source {
        Git(Item),
        Image(Item),
    }

    #[mirror(custom)]
    struct Item {
        name: String,
    }

    fn visible(mut live: Value, known: &Value) -> Value {
        super::hide_additions(&mut live, known, Spec::schema());
        live
    }

    fn changed(live: &Value, before: &Value, after: &Value) -> Value {
        super::changed(live, [before, after], Spec::schema())
    }

    fn ours() -> Value {
        json!({
            "metadata": {"labels": {"a": "1"}}, "set": ["a"], "free": {"a": null},
            "keyed": [{"name": "a"}], "atomic": [{"name": "a", "n": 1}, {"name": "a", "n": 2}],
        })
    }

    fn with_additions() -> Value {
        json!({
            "metadata": {"labels": {"a": "1", "b": "2"}}, "set": ["b", "a"], "novel": 1,
            "free": {"a": null, "b": 1}, "keyed": [{"name": "b"}, {"name": "a", "x": 1}],
            "atomic": [{"name": "a", "n": 1, "x": 1}, {"name": "a", "n": 2, "x": 2}],
        })
    }

    #[test]
    fn what_others_add_is_hidden() {
        assert_eq!(visible(with_additions(), &ours()), ours());
    }

    #[test]
    fn a_longer_atomic_list_and_a_shared_one_without_our_item_are_drift() {
        let live = json!({"set": ["b"], "keyed": [{"name": "b"}], "atomic": [{}, {}, {"n": 3}]});
        assert_eq!(visible(live.clone(), &ours()), live);
    }

    #[test]
    fn another_alternative_is_drift_and_a_pruned_null_is_none() {
        let known = json!({"target": {"bucket": "a"}, "source": {"git": {"name": "a"}}});
        let live = json!({"target": {"volume": "b"}, "source": {"image": {"name": "b"}}});
        assert_eq!(visible(live.clone(), &known), live);

        let known = json!({"free": {"a": null}});
        assert_eq!(visible(json!({"free": {}}), &known), known);
    }

    #[test]
    fn a_change_keeps_what_others_added_and_may_write_a_null() {
        let after = json!({
            "metadata": {}, "set": ["c"], "free": {"c": null}, "keyed": [{"name": "a", "n": 1}],
            "atomic": [{"name": "a", "n": 2}, {"name": "a", "n": 3}],
        });
        let expected = json!({
            "metadata": {"labels": {"b": "2"}}, "set": ["b", "c"], "novel": 1,
            "free": {"b": 1, "c": null}, "keyed": [{"name": "b"}, {"name": "a", "n": 1, "x": 1}],
            "atomic": [{"name": "a", "n": 2, "x": 2}, {"name": "a", "n": 3}],
        });
        assert_eq!(changed(&with_additions(), &ours(), &after), expected);
        assert_eq!(
            changed(&with_additions(), &ours(), &ours()),
            with_additions()
        );
    }
}
