//! The schema in a custom resource definition, as the server gives it back.

use schema_runtime::Value;

/// The key that holds the schema of a version.
pub(super) const SCHEMA: &str = "openAPIV3Schema";

/// The keywords whose values are the author's own JSON.
const LITERALS: [&str; 2] = ["default", "example"];

/// The keywords that hold a schema for each of some names.
const SCHEMAS_BY_NAME: [&str; 3] = ["definitions", "patternProperties", "properties"];

const UNSTORED_WHEN_FALSE: [&str; 6] = [
    "exclusiveMaximum",
    "exclusiveMinimum",
    "nullable",
    "uniqueItems",
    "x-kubernetes-embedded-resource",
    "x-kubernetes-int-or-string",
];

/// Sets to null each keyword that says nothing, and that the server leaves out.
pub(super) fn settle_schema(schema: &mut Value) {
    (schema.as_array_mut().into_iter().flatten()).for_each(settle_schema);
    for (keyword, value) in schema.as_object_mut().into_iter().flatten() {
        let keyword = keyword.as_str();
        let is_by_name = SCHEMAS_BY_NAME.contains(&keyword);
        match value {
            _ if LITERALS.contains(&keyword) => {}
            Value::Bool(false) if UNSTORED_WHEN_FALSE.contains(&keyword) => *value = Value::Null,
            Value::String(text) if text.is_empty() => *value = Value::Null,
            Value::Array(items) if items.is_empty() => *value = Value::Null,
            Value::Object(names) if is_by_name && names.is_empty() => *value = Value::Null,
            Value::Object(names) if is_by_name => names.values_mut().for_each(settle_schema),
            _ if keyword == "enum" => {}
            _ => settle_schema(value),
        }
    }
}

/// A copy of an object. Of a definition it lacks the schemas, which are nearly all of its size.
pub(in crate::hcl) fn without_schemas(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(without_schemas).collect(),
        Value::Object(entries) => (entries.iter().filter(|(key, _)| *key != SCHEMA))
            .map(|(key, value)| (key.clone(), without_schemas(value)))
            .collect(),
        scalar => scalar.clone(),
    }
}
