//! Expand and flatten against serde's derive on a twin struct.

use std::fmt::Debug;
use std::hint::black_box;

use schema_runtime::Schema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Report;
use crate::timing::ratio;

/// The targets that differ by size.
#[derive(Clone, Copy)]
pub(crate) struct Targets {
    pub(crate) size: &'static str,
    pub(crate) expand: f64,
    pub(crate) expand_json: f64,
}

pub(crate) fn run<T, Twin>(report: &Report, ours: &T, targets: Targets)
where
    T: Schema + PartialEq + Debug,
    Twin: Serialize + DeserializeOwned,
{
    let value = ours.flatten();
    let json = serde_json::to_vec(&value).unwrap();
    let twin = Twin::deserialize(&value).unwrap();

    let parsed = |json: Vec<u8>| serde_json::from_slice::<Value>(&json).unwrap();
    assert_eq!(&T::expand(&value).unwrap(), ours);
    assert_eq!(&T::expand_json(&json).unwrap(), ours);
    assert_eq!(parsed(ours.flatten_json()), value);
    assert_eq!(serde_json::to_value(&twin).unwrap(), value);
    assert_eq!(
        parsed(serde_json::to_vec(&serde_json::from_slice::<Twin>(&json).unwrap()).unwrap()),
        value
    );

    let size = targets.size;
    report.figure(&format!("expand/{size}"), targets.expand, || {
        ratio(
            || T::expand(black_box(&value)),
            || Twin::deserialize(black_box(&value)),
        )
    });
    report.figure(&format!("flatten/{size}"), 1.0, || {
        ratio(
            || black_box(ours).flatten(),
            || serde_json::to_value(black_box(&twin)),
        )
    });
    report.figure(&format!("expand_json/{size}"), targets.expand_json, || {
        ratio(
            || T::expand_json(black_box(&json)),
            || serde_json::from_slice::<Twin>(black_box(&json)),
        )
    });
    report.figure(&format!("flatten_json/{size}"), 0.7, || {
        ratio(
            || black_box(ours).flatten_json(),
            || serde_json::to_vec(black_box(&twin)),
        )
    });
}
