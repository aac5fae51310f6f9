//! The functions between YAML and manifests.

use kops_types::manifest::{Reader, to_yaml};
use schema_provider::{Diagnostic, Function, Result};
use schema_runtime::{Dynamic, Schema};
use serde_json::Value;

/// Reads one Kubernetes object from YAML.
#[derive(Schema)]
pub(super) struct Decode {
    /// One YAML document.
    manifest: String,
}

impl Function for Decode {
    type Output = Dynamic;

    fn call(self) -> Result<Dynamic> {
        match <[Value; 1]>::try_from(decode(&self.manifest)?) {
            Ok([object]) => Ok(object.into()),
            Err(none) if none.is_empty() => Err(refuse("The YAML document is empty")),
            Err(_) => Err(refuse(
                "The YAML contains multiple resources; use `manifest_decode_multi`",
            )),
        }
    }
}

/// Reads any number of Kubernetes objects from YAML.
#[derive(Schema)]
pub(super) struct DecodeAll {
    /// YAML documents, with `---` between them.
    manifest: String,
}

impl Function for DecodeAll {
    type Output = Dynamic;

    fn call(self) -> Result<Dynamic> {
        Ok(Value::from(decode(&self.manifest)?).into())
    }
}

/// Writes Kubernetes objects as YAML.
#[derive(Schema)]
pub(super) struct Encode {
    /// One object, or a list of them.
    manifest: Dynamic,
}

impl Function for Encode {
    type Output = String;

    fn call(self) -> Result<String> {
        let encode = |object| check(object).map(|()| to_yaml(object));
        match self.manifest.value() {
            Value::Array(objects) => (objects.iter())
                .map(|object| Ok(format!("---\n{}", encode(object)?)))
                .collect(),
            object => encode(object),
        }
    }
}

fn decode(yaml: &str) -> Result<Vec<Value>> {
    let mut objects = Vec::new();
    for document in Reader::new(yaml.as_bytes()) {
        let document =
            document.map_err(|problem| refuse(format!("Invalid YAML document: {problem}")))?;
        let object = document.to_value();
        if object.as_object().is_none_or(|fields| !fields.is_empty()) {
            check(&object)?;
            objects.push(object);
        }
    }
    Ok(objects)
}

fn check(object: &Value) -> Result<()> {
    let mut keys = ["apiVersion", "kind", "metadata"].into_iter();
    match keys.find(|key| object.get(key).is_none()) {
        Some(key) => Err(refuse(format!(
            "Invalid Kubernetes manifest: missing field {key:?}"
        ))),
        None => Ok(()),
    }
}

fn refuse(cause: impl Into<String>) -> Diagnostic {
    Diagnostic::new(cause).at("manifest")
}
