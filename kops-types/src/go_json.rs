//! The habits of Go's `encoding/json` that serde does not share.

use std::collections::BTreeMap;

use schema_runtime::IntOrString;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

use crate::mirror::Mirror;

/// Whether `omitempty` leaves the value out.
pub fn is_zero<T: Default + PartialEq>(value: &T) -> bool {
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

/// The type of a field that is no pointer in Go, so that its `""` or `0` is the same as no key.
pub trait HasZero: Sized {
    /// Reads the value, and `None` for its zero.
    ///
    /// # Errors
    ///
    /// As the type's own `Deserialize`.
    fn unless_zero<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Self>, D::Error>;
}

macro_rules! has_zero {
    ($($ty:ty: $is_zero:expr,)*) => {$(
        impl HasZero for $ty {
            fn unless_zero<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
                Ok(Option::deserialize(from)?.filter(|value: &Self| !$is_zero(value)))
            }
        }
    )*};
}

has_zero! {
    bool: is_zero,
    i32: is_zero,
    i64: is_zero,
    String: is_zero,
    IntOrString: is_zero_or_empty,
}

/// An empty struct, where the API gives that no meaning.
impl<T: Mirror> HasZero for T {
    fn unless_zero<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Self>, D::Error> {
        Ok(Option::deserialize(from)?.filter(|value| !is_zero(value)))
    }
}

fn is_zero_or_empty(value: &IntOrString) -> bool {
    is_zero(value) || *value == IntOrString::String(String::new())
}

/// [`HasZero`] for an enum, which has no variant for `""`.
///
/// # Errors
///
/// If the value is no text, or names no variant.
pub fn variant_unless_empty<'de, T, D>(deserializer: D) -> Result<Option<T>, D::Error>
where
    T: Deserialize<'de>,
    D: Deserializer<'de>,
{
    let text = String::unless_zero(deserializer)?;
    text.map(|text| T::deserialize(text.into_deserializer()))
        .transpose()
}
