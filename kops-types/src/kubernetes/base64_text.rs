//! Text that the provider takes as it is and the API holds in base64, such as a certificate.

use schema_runtime::Bytes;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) fn serialize<S: Serializer>(text: &str, to: S) -> Result<S::Ok, S::Error> {
    Bytes::from(text.as_bytes().to_vec()).serialize(to)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    String::from_utf8(Bytes::deserialize(from)?.into())
        .map_err(|_| D::Error::custom("the provider holds this as text; encode PEM, and not DER"))
}
