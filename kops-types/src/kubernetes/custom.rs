//! What the structs of custom resources need beside the derive. `kops-types mirror` writes such
//! structs.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use chrono::{DateTime, Datelike, SecondsFormat, Utc};
use schema_runtime::Schema;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A `date-time`: an instant in RFC 3339.
///
/// It compares and prints as that instant. serde keeps its spelling, since a controller may demand
/// one, such as six decimals.
///
/// ```
/// use kops_types::kubernetes::custom::Time;
///
/// let noon: Time = "2030-01-31T13:00:00.000000+01:00".parse()?;
/// assert_eq!(noon.to_string(), "2030-01-31T12:00:00Z");
/// assert_eq!(serde_json::json!(noon), "2030-01-31T13:00:00.000000+01:00");
/// # Ok::<(), kops_types::kubernetes::custom::ParseTimeError>(())
/// ```
#[derive(Clone, Debug, Schema)]
#[schema(text, example = "2030-01-31T12:00:00Z")]
pub struct Time {
    instant: DateTime<Utc>,
    spelling: Box<str>,
}

/// Why a text is no [`Time`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseTimeError;

impl fmt::Display for ParseTimeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("expected a time in RFC 3339, such as \"2030-01-31T12:00:00Z\"")
    }
}

impl std::error::Error for ParseTimeError {}

impl FromStr for Time {
    type Err = ParseTimeError;

    fn from_str(text: &str) -> Result<Self, ParseTimeError> {
        let instant = DateTime::parse_from_rfc3339(text).map_err(|_| ParseTimeError)?;
        Ok(Self {
            instant: instant.to_utc(),
            spelling: text.into(),
        })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Its zone may be all that keeps it within the years of RFC 3339.
        if (0..=9999).contains(&self.instant.year()) {
            f.pad(&self.instant.to_rfc3339_opts(SecondsFormat::AutoSi, true))
        } else {
            f.pad(&self.spelling)
        }
    }
}

/// The start of 1970.
impl Default for Time {
    fn default() -> Self {
        Self {
            instant: DateTime::UNIX_EPOCH,
            spelling: "1970-01-01T00:00:00Z".into(),
        }
    }
}

impl PartialEq for Time {
    fn eq(&self, other: &Self) -> bool {
        self.instant == other.instant
    }
}

impl Eq for Time {}

impl Hash for Time {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.instant.hash(state);
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.spelling)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (String::deserialize(deserializer)?.parse()).map_err(de::Error::custom)
    }
}

/// The default of a list, a map or a struct, as its definition states it.
///
/// ```
/// use kops_types::kubernetes::custom::Json;
/// use schema_runtime::Schema;
///
/// #[derive(Schema)]
/// struct Listener {
///     #[schema(default = Json("[80, 443]").into())]
///     ports: Option<Vec<u16>>,
/// }
///
/// assert_eq!(Listener::expand(&serde_json::json!({}))?.ports, Some(vec![80, 443]));
/// # Ok::<(), schema_runtime::ExpandError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Json(pub &'static str);

impl<T: DeserializeOwned> From<Json> for Option<T> {
    /// # Panics
    ///
    /// If the text is no `T`. That is a mistake in the struct, which the round-trip checks find.
    fn from(Json(text): Json) -> Self {
        serde_json::from_str(text)
            .unwrap_or_else(|error| panic!("the default {text} does not fit its field: {error}"))
    }
}
