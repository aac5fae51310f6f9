//! Expand from JSON text, against expand from a `Value` and the round-trip laws.

#![no_main]

use schema_fuzz::Resource;
use schema_runtime::{Schema, Value};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let parsed =
        serde_json::from_slice::<Value>(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes));
    match (Resource::expand_json(bytes), parsed) {
        (Ok(resource), parsed) => {
            let value = parsed.expect("only JSON is accepted");
            // A `Value` has lost the digits that no float holds.
            if !has_float(&value) {
                assert_eq!(Resource::expand(&value).as_ref(), Ok(&resource));
            }
            let flattened = resource.flatten();
            assert_eq!(Resource::expand(&flattened).unwrap().flatten(), flattened);
            let text = resource.flatten_json();
            assert_eq!(
                Resource::expand_json(text.as_ref()).unwrap().flatten(),
                flattened
            );
            assert_eq!(resource.flatten_over(&flattened), flattened);
        }
        (Err(error), Ok(value)) => {
            assert!((1..=100).contains(&error.problems().len()));
            // A `Value` has lost the first of a repeated key too.
            if !has_float(&value) && is_whole(&value, bytes) {
                assert!(
                    Resource::expand(&value).is_err(),
                    "only the text is refused: {error}"
                );
            }
        }
        (Err(_), Err(_)) => {}
    }
});

fn has_float(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.is_f64(),
        Value::Array(items) => items.iter().any(has_float),
        Value::Object(entries) => entries.values().any(has_float),
        _ => false,
    }
}

/// Whether the value has as many keys as its text.
fn is_whole(value: &Value, text: &[u8]) -> bool {
    let colons = |text: &[u8]| text.iter().filter(|byte| **byte == b':').count();
    colons(value.to_string().as_bytes()) == colons(text)
}
