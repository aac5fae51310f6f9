//! Go's `[]byte`, which JSON holds as base64.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use base64::display::Base64Display;
use base64::engine::{GeneralPurpose, GeneralPurposeConfig};
use base64::{Engine, alphabet};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::literal::{self, Literal};

/// Like Go, this overlooks stray bits in the last character.
const BASE64: GeneralPurpose = GeneralPurpose::new(
    &alphabet::STANDARD,
    GeneralPurposeConfig::new().with_decode_allow_trailing_bits(true),
);

/// Binary data, which is padded standard base64 as text and in serde.
///
/// Parsing skips line breaks, as Go does. `Debug` shows only the length.
///
/// ```
/// use schema_runtime::Bytes;
///
/// let greeting: Bytes = "aGk=".parse()?;
/// assert_eq!(greeting.as_slice(), b"hi");
/// assert_eq!(Bytes::from(vec![0, 255]).to_string(), "AP8=");
/// # Ok::<(), schema_runtime::ParseBytesError>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Bytes(Vec<u8>);

impl Bytes {
    /// The bytes.
    pub fn as_slice(&self) -> &[u8] {
        &self.0
    }

    /// Takes the bytes out.
    pub fn into_vec(self) -> Vec<u8> {
        self.0
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self(bytes)
    }
}

impl From<&[u8]> for Bytes {
    fn from(bytes: &[u8]) -> Self {
        Self(bytes.to_vec())
    }
}

impl From<Bytes> for Vec<u8> {
    fn from(bytes: Bytes) -> Self {
        bytes.0
    }
}

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl FromStr for Bytes {
    type Err = ParseBytesError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        BASE64
            .decode(text)
            .or_else(|_| BASE64.decode(text.replace(['\r', '\n'], "")))
            .map(Self)
            .map_err(|_| ParseBytesError(()))
    }
}

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Base64Display::new(&self.0, &BASE64).fmt(f)
    }
}

impl fmt::Debug for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bytes({} hidden)", self.0.len())
    }
}

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        literal::deserialize(
            deserializer,
            "a string of base64",
            |literal| match literal {
                Literal::Text(text) => text.parse(),
                Literal::Number(_) => Err(ParseBytesError(())),
            },
        )
    }
}

/// A text that is no base64. It never repeats the text, which may be sensitive.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseBytesError(());

impl fmt::Display for ParseBytesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("binary data must be a string of padded standard base64, as in \"aGk=\"")
    }
}

impl std::error::Error for ParseBytesError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn serde_uses_padded_standard_base64() {
        let bytes = Bytes::from(vec![0xfb, 0xff]);
        assert_eq!(serde_json::to_string(&bytes).unwrap(), r#""+/8=""#);
        assert_eq!(
            serde_json::from_str::<Bytes>(r#""+/\r\n8=\n""#).unwrap(),
            bytes
        );
    }

    #[test]
    fn other_dialects_are_refused() {
        for text in ["-_8=", "+/8", "+/ 8="] {
            assert!(text.parse::<Bytes>().is_err(), "{text}");
        }
    }

    #[test]
    fn content_shows_in_neither_debug_nor_errors() {
        assert_eq!(format!("{:?}", Bytes::from(&b"key"[..])), "Bytes(3 hidden)");
        let error = serde_json::from_str::<Bytes>("7531").unwrap_err();
        assert!(!error.to_string().contains("7531"), "{error}");
    }
}
