//! The messages of plugin protocol 6 that this crate uses, without the fields that it ignores.

pub(crate) mod calls;
pub(crate) mod schema;

use bytes::Bytes;
use prost::{Message, Oneof};
use schema_runtime::{Path, Step};

/// A value in either encoding. Terraform sends msgpack.
#[derive(Clone, Message)]
#[prost(skip_debug)]
pub(crate) struct DynamicValue {
    #[prost(bytes = "bytes", tag = "1")]
    pub(crate) msgpack: Bytes,
    #[prost(bytes = "bytes", tag = "2")]
    pub(crate) json: Bytes,
}

impl From<Vec<u8>> for DynamicValue {
    fn from(msgpack: Vec<u8>) -> Self {
        Self {
            msgpack: msgpack.into(),
            json: Bytes::new(),
        }
    }
}

#[derive(Clone, Message)]
#[prost(skip_debug)]
pub(crate) struct IdentityData {
    #[prost(message, required, tag = "1")]
    pub(crate) value: DynamicValue,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct Timestamp {
    #[prost(int64, tag = "1")]
    pub(crate) seconds: i64,
    #[prost(int32, tag = "2")]
    pub(crate) nanos: i32,
}

/// State as it was stored. The flat form of Terraform 0.11 leaves `json` empty.
#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct RawState {
    #[prost(bytes = "bytes", tag = "1")]
    pub(crate) json: Bytes,
}

#[derive(Clone, Message)]
pub(crate) struct Diagnostic {
    #[prost(int32, tag = "1")]
    pub(crate) severity: i32,
    #[prost(string, tag = "2")]
    pub(crate) summary: String,
    #[prost(string, tag = "3")]
    pub(crate) detail: String,
    #[prost(message, optional, tag = "4")]
    pub(crate) attribute: Option<AttributePath>,
}

impl Diagnostic {
    pub(crate) const ERROR: i32 = 1;
    pub(crate) const WARNING: i32 = 2;
}

#[derive(Clone, Message)]
pub(crate) struct AttributePath {
    #[prost(message, repeated, tag = "1")]
    pub(crate) steps: Vec<PathStep>,
}

impl From<Path> for AttributePath {
    fn from(path: Path) -> Self {
        let selectors = path.steps().iter().map_while(|step| match step {
            Step::Attribute(name) => Some(Selector::Attribute(name.clone())),
            Step::Index(index) => Some(Selector::Index((*index).try_into().ok()?)),
            Step::Key(key) => Some(Selector::Key(key.clone())),
            _ => None,
        });
        let step = |selector| PathStep {
            selector: Some(selector),
        };
        Self {
            steps: selectors.map(step).collect(),
        }
    }
}

#[derive(Clone, Message)]
pub(crate) struct PathStep {
    #[prost(oneof = "Selector", tags = "1, 2, 3")]
    pub(crate) selector: Option<Selector>,
}

#[derive(Clone, Oneof)]
pub(crate) enum Selector {
    #[prost(string, tag = "1")]
    Attribute(String),
    #[prost(string, tag = "2")]
    Key(String),
    #[prost(int64, tag = "3")]
    Index(i64),
}
