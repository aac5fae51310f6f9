//! Fields that are no pointers in Go, where a manifest's `""` or `0` is the same as no key.

use schema_runtime::IntOrString;
use serde::de::IntoDeserializer;
use serde::{Deserialize, Deserializer};

pub(super) fn if_zero<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de> + Default + PartialEq,
{
    Ok(Option::deserialize(deserializer)?.filter(|value| *value != T::default()))
}

/// For enums, which have no variant for `""`.
pub(super) fn if_empty<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    let text: Option<String> = if_zero(deserializer)?;
    text.map(|text| T::deserialize(text.into_deserializer()))
        .transpose()
}

/// For a port's number or name, which has two zeros.
pub(super) fn if_no_port<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<IntOrString>, D::Error> {
    Ok(if_zero(deserializer)?.filter(|port| *port != IntOrString::String(String::new())))
}
