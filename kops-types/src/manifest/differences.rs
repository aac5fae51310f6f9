//! Compares two texts of `serde_json::to_vec` without parsing what they agree on, which is nearly
//! all of a large object.

use std::collections::BTreeMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::{Deserializer, Map, Value, from_slice};

/// Both values, with only the members that `after` lacks or holds otherwise. `None` if the texts
/// are the same.
pub(super) fn differences(before: &[u8], after: &[u8]) -> Option<[Value; 2]> {
    if before == after {
        return None;
    }
    let (Some(old), Some(new)) = (members(before), members(after)) else {
        return Some([from_slice(before).ok()?, from_slice(after).ok()?]);
    };
    let (mut before, mut after) = (Map::new(), Map::new());
    for (key, text) in old {
        match new.get(&key).map(|other| differences(text, other)) {
            Some(None) => {}
            Some(Some([old, new])) => {
                before.insert(key.clone(), old);
                after.insert(key, new);
            }
            None => _ = before.insert(key, from_slice(text).ok()?),
        }
    }
    Some([before.into(), after.into()])
}

/// The text of each member of an object. `RawValue` would give it, but its feature makes one key
/// special to every `Value` in the program.
fn members(object: &[u8]) -> Option<BTreeMap<String, &[u8]>> {
    let mut rest = object.strip_prefix(b"{")?;
    let mut members = BTreeMap::new();
    while rest.starts_with(b"\"") {
        let (key, _) = take::<String>(&mut rest)?;
        members.insert(key, take::<IgnoredAny>(&mut rest)?.1);
    }
    Some(members)
}

/// Takes one value and the punctuation after it, and gives the value with its text.
fn take<'a, T: DeserializeOwned>(rest: &mut &'a [u8]) -> Option<(T, &'a [u8])> {
    let mut values = Deserializer::from_slice(rest).into_iter();
    let value = values.next()?.ok()?;
    let text = rest.split_off(..values.byte_offset())?;
    rest.split_off_first();
    Some((value, text))
}

#[cfg(test)]
mod tests {
    use serde_json::{json, to_vec};

    use super::*;

    #[test]
    fn only_what_is_lost_or_changed_remains() {
        let before = json!({
            "same": {"\"},:": [1, {"a": "}"}], "n": -1.5},
            "inner": {"flag": true, "lost": {"a": 1}, "number": 1, "list": [1, 2]},
            "emptied": {"a": null},
            "retyped": {"a": 1},
        });
        let after = json!({
            "same": before["same"],
            "inner": {"flag": true, "added": 0, "number": 10, "list": [1]},
            "emptied": {},
            "retyped": "{",
        });
        let expected = [
            json!({
                "inner": {"lost": {"a": 1}, "number": 1, "list": [1, 2]},
                "emptied": {"a": null},
                "retyped": {"a": 1},
            }),
            json!({"inner": {"number": 10, "list": [1]}, "emptied": {}, "retyped": "{"}),
        ];
        let [before, after] = [before, after].map(|it| to_vec(&it).unwrap());
        assert_eq!(differences(&before, &after), Some(expected));
        assert_eq!(differences(&before, &before), None);
    }
}
