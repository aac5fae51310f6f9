//! The habits of Go's `encoding/json` that serde does not share.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};

/// Whether `omitempty` leaves the value out.
pub(crate) fn is_zero<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads a list or a map that Go writes as `null` when it is nil.
pub(crate) fn null_as_empty<'de, T, D>(deserializer: D) -> Result<T, D::Error>
where
    T: Deserialize<'de> + Default,
    D: Deserializer<'de>,
{
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// Reads a map in which, as in Go, a `null` entry is an empty one.
pub(crate) fn null_entries_as_empty<'de, T, D>(
    deserializer: D,
) -> Result<BTreeMap<String, T>, D::Error>
where
    T: Deserialize<'de> + Default,
    D: Deserializer<'de>,
{
    let entries = BTreeMap::<String, Option<T>>::deserialize(deserializer)?.into_iter();
    Ok(entries
        .map(|(key, value)| (key, value.unwrap_or_default()))
        .collect())
}
