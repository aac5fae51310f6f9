//! Expands through a `Value` and through JSON text at once, so that every test holds both to the
//! same result.

use std::fmt::Debug;

use schema_runtime::{ExpandError, ProblemKind, Schema, Value};

#[track_caller]
fn both<T: Schema + Debug + PartialEq>(value: &Value) -> Result<T, ExpandError> {
    let expanded = T::expand(value);
    assert_eq!(
        T::expand_json(value.to_string().as_bytes()),
        expanded,
        "JSON text differs on {value}"
    );
    expanded
}

#[track_caller]
#[allow(clippy::needless_pass_by_value, reason = "callers write `json!`")]
pub(crate) fn expanded<T: Schema + Debug + PartialEq>(value: Value) -> T {
    match both(&value) {
        Ok(expanded) => expanded,
        Err(error) => panic!("{value} is refused:\n{error}"),
    }
}

#[track_caller]
#[allow(clippy::needless_pass_by_value, reason = "callers write `json!`")]
pub(crate) fn refused<T: Schema + Debug + PartialEq>(value: Value) -> ExpandError {
    both::<T>(&value).expect_err("the value is accepted")
}

/// Demands exactly these paths and kinds, and gives the error's text.
#[track_caller]
pub(crate) fn assert_problems<T: Schema + Debug + PartialEq>(
    value: Value,
    expected: &[(&str, ProblemKind)],
) -> String {
    let error = refused::<T>(value);
    let found: Vec<_> = error
        .problems()
        .iter()
        .map(|problem| (problem.path().to_string(), problem.kind()))
        .collect();
    let expected: Vec<_> = expected
        .iter()
        .map(|(path, kind)| ((*path).to_owned(), *kind))
        .collect();
    assert_eq!(found, expected, "{error}");
    error.to_string()
}

/// Flattens to a `Value` and to JSON text, and demands the same.
#[track_caller]
pub(crate) fn flattened(value: &impl Schema) -> Value {
    let flat = value.flatten();
    let from_text: Value = serde_json::from_slice(&value.flatten_json()).unwrap();
    assert_eq!(from_text, flat, "JSON text differs");
    flat
}
