//! Changes a stored document as an update changes the struct, and no further.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem;

use schema_runtime::__private::Pairing;
use serde_json::{Map, Value};

/// Makes in `stored` the change from `prior` to `planned`, and leaves all else as it is.
///
/// Use it in [`Resource::update`](crate::Resource::update) when the API takes whole documents that
/// may hold keys which your struct lacks. All three values are in the API's form.
///
/// - A key that is equal on both sides is not touched, whatever `stored` has there.
/// - A key that `planned` has dropped goes, with all that is in it. Null counts as dropped.
/// - In a list of objects, an item follows its `name`. Without one it follows its content, and an
///   edited one its index; later releases may guess better. Items that only `stored` has stay,
///   after the others.
/// - Any other list is one value.
///
/// ```
/// use serde_json::json;
///
/// let mut stored = json!({ "size": 1, "backup": { "hour": 3 }, "tuning": { "novel": true } });
/// let prior = json!({ "size": 1, "backup": { "hour": 3 } });
/// schema_provider::apply_change(&mut stored, &prior, &json!({ "size": 2 }));
/// assert_eq!(stored, json!({ "size": 2, "tuning": { "novel": true } }));
/// ```
pub fn apply_change(stored: &mut Value, prior: &Value, planned: &Value) {
    match (stored, planned) {
        _ if prior == planned => {}
        (Value::Object(stored), Value::Object(planned)) => change_object(stored, prior, planned),
        (Value::Array(stored), Value::Array(planned))
            if stored.iter().chain(planned).all(Value::is_object) =>
        {
            let prior = prior.as_array().map_or(&[][..], Vec::as_slice);
            *stored = change_items(mem::take(stored), prior, planned);
        }
        (stored, planned) => stored.clone_from(planned),
    }
}

fn change_object(stored: &mut Map<String, Value>, prior: &Value, planned: &Map<String, Value>) {
    stored.retain(|key, _| {
        prior[key].is_null() || planned.get(key).is_some_and(|value| !value.is_null())
    });
    for (key, value) in planned {
        if !value.is_null() && *value != prior[key] {
            apply_change(stored.entry(key).or_insert(Value::Null), &prior[key], value);
        }
    }
}

fn change_items(mut stored: Vec<Value>, prior: &[Value], planned: &[Value]) -> Vec<Value> {
    let held = pair_items(prior, &stored);
    let mut foreign: Vec<_> = held.left_over().map(|at| stored[at].take()).collect();
    // A new item that someone else has added already is not added twice.
    let adopted = pair_alike(planned, &foreign);
    let earlier = pair_items(planned, prior);
    let origins = earlier.partners().iter().zip(adopted.partners());
    let change = |(item, (&before, &adopted)): (&Value, (&Option<usize>, &Option<usize>))| {
        let (mut changed, before) = match (before.and_then(|at| held.partners()[at]), adopted) {
            (Some(at), _) => (stored[at].take(), before.map(|at| &prior[at])),
            (None, Some(at)) => (foreign[at].take(), None),
            (None, None) => return item.clone(),
        };
        apply_change(&mut changed, before.unwrap_or(&Value::Null), item);
        changed
    };
    let mut items: Vec<_> = planned.iter().zip(origins).map(change).collect();
    items.extend(foreign.into_iter().filter(|item| !item.is_null()));
    items
}

fn pair_items(wanted: &[Value], held: &[Value]) -> Pairing {
    let mut pairing = pair_alike(wanted, held);
    for index in 0..wanted.len() {
        pairing.pair_in_place(index, || wanted[index]["name"] == held[index]["name"]);
    }
    pairing
}

/// Pairs equal items, then those that only lack keys, then those of one name.
fn pair_alike(wanted: &[Value], held: &[Value]) -> Pairing {
    let mut pairing = Pairing::new(wanted.len(), held.len());
    let all: Vec<_> = (0..wanted.len()).collect();
    let mut pass = |part: fn(&Value) -> &Value, fits: fn(&Value, &Value) -> bool| {
        let hash = |item| {
            let mut hasher = DefaultHasher::new();
            part(item).hash(&mut hasher);
            hasher.finish()
        };
        pairing.pair_by_hash(
            &all,
            &|index| hash(&wanted[index]),
            &|position| hash(&held[position]),
            &|index, position| fits(&wanted[index], &held[position]),
        );
    };
    pass(|item| item, |a, b| a == b);
    pass(|item| &item["name"], is_part_of);
    pass(
        |item| &item["name"],
        |a, b| !a["name"].is_null() && a["name"] == b["name"],
    );
    pairing
}

fn is_part_of(part: &Value, whole: &Value) -> bool {
    match (part, whole) {
        (Value::Object(part), Value::Object(_)) => {
            (part.iter()).all(|(key, value)| is_part_of(value, &whole[key]))
        }
        (Value::Array(part), Value::Array(whole)) => {
            part.len() == whole.len() && part.iter().zip(whole).all(|(a, b)| is_part_of(a, b))
        }
        _ => part.is_null() || part == whole,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn changed([mut stored, prior, planned]: [Value; 3]) -> Value {
        super::apply_change(&mut stored, &prior, &planned);
        stored
    }

    #[test]
    fn what_did_not_change_is_neither_added_nor_respelled() {
        let sides = [
            json!({ "size": "1Gi", "a": { "novel": 1 }, "gone": { "novel": 2 }, "null": 1 }),
            json!({ "size": "1024Mi", "implied": {}, "gone": {}, "null": 1 }),
            json!({ "size": "1024Mi", "implied": {}, "a": { "b": 2 }, "null": null }),
        ];
        assert_eq!(
            changed(sides),
            json!({ "size": "1Gi", "a": { "novel": 1, "b": 2 } })
        );
    }

    #[test]
    fn an_unknown_key_follows_its_item_by_name_and_goes_with_it() {
        let sides = [
            json!([{ "name": "b", "x": 2 }, { "name": "a", "x": 1 }, { "name": "theirs" }, { "name": "both", "x": 3 }]),
            json!([{ "name": "a" }, { "name": "b", "port": 1 }]),
            json!([{ "name": "c" }, { "name": "both" }, { "name": "b", "port": 2 }]),
        ];
        assert_eq!(
            changed(sides),
            json!([{ "name": "c" }, { "name": "both", "x": 3 }, { "name": "b", "port": 2, "x": 2 }, { "name": "theirs" }])
        );
    }

    #[test]
    fn an_item_without_a_name_follows_its_content_and_then_its_index() {
        let sides = [
            json!([{ "n": 2, "x": 2 }, { "n": 1, "x": 1 }, { "n": 3, "x": 3 }]),
            json!([{ "n": 1 }, { "n": 2 }, { "n": 3 }]),
            json!([{ "n": 3 }, { "n": 20 }]),
        ];
        assert_eq!(
            changed(sides),
            json!([{ "n": 3, "x": 3 }, { "n": 20, "x": 2 }])
        );
    }
}
