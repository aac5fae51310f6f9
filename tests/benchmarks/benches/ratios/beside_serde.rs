//! Expand and flatten against serde's derive on a twin struct.

use std::fmt::Debug;
use std::hint::black_box;

use schema_runtime::Schema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::Report;
use crate::timing::ratio;

/// `targets` are those of `expand`, `flatten`, `expand_json` and `flatten_json`.
pub(crate) fn run<T, Twin>(report: &Report, name: &str, ours: &T, targets: [f64; 4])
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

    let [expand, flatten, expand_json, flatten_json] = targets;
    report.figure(&format!("expand/{name}"), expand, || {
        ratio(
            || T::expand(black_box(&value)),
            || Twin::deserialize(black_box(&value)),
        )
    });
    report.figure(&format!("flatten/{name}"), flatten, || {
        ratio(
            || black_box(ours).flatten(),
            || serde_json::to_value(black_box(&twin)),
        )
    });
    report.figure(&format!("expand_json/{name}"), expand_json, || {
        ratio(
            || T::expand_json(black_box(&json)),
            || serde_json::from_slice::<Twin>(black_box(&json)),
        )
    });
    report.figure(&format!("flatten_json/{name}"), flatten_json, || {
        ratio(
            || black_box(ours).flatten_json(),
            || serde_json::to_vec(black_box(&twin)),
        )
    });
}
