//! What names an object of any kind.

use std::fmt;
use std::str::FromStr;

use schema_runtime::Schema;
use serde_json::Value;

/// Names an object of any kind. As text it is `apiVersion=v1,kind=Secret,name=a,namespace=b`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Schema)]
#[schema(version = 1)]
pub struct ObjectId {
    /// The group and the version, as in `apps/v1`.
    #[schema(required)]
    pub(crate) api_version: String,
    /// The kind, as in `Deployment`.
    #[schema(required)]
    pub(crate) kind: String,
    /// The object's name.
    #[schema(required)]
    pub(crate) name: String,
    /// Its namespace, if its kind has them: `default` unless set.
    pub(crate) namespace: String,
}

impl ObjectId {
    /// `namespace` counts only if the kind has them, and then `""` is `default`.
    pub fn new(api_version: &str, kind: &str, namespace: &str, name: &str) -> Self {
        Self {
            api_version: api_version.to_owned(),
            kind: kind.to_owned(),
            name: name.to_owned(),
            namespace: namespace.to_owned(),
        }
    }

    pub(crate) fn of(object: &Value) -> Self {
        let text = |value: &Value| match value {
            Value::Number(number) => number.to_string(),
            other => other.as_str().unwrap_or_default().to_owned(),
        };
        Self {
            api_version: text(&object["apiVersion"]),
            kind: text(&object["kind"]),
            name: text(&object["metadata"]["name"]),
            namespace: text(&object["metadata"]["namespace"]),
        }
    }
}

impl fmt::Display for ObjectId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (version, kind, name) = (&self.api_version, &self.kind, &self.name);
        write!(f, "apiVersion={version},kind={kind},name={name}")?;
        if self.namespace.is_empty() {
            return Ok(());
        }
        write!(f, ",namespace={}", self.namespace)
    }
}

/// Why a text is no [`ObjectId`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseObjectIdError {
    text: String,
}

impl fmt::Display for ParseObjectIdError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?} names no object; write `apiVersion=VERSION,kind=KIND,name=NAME`, and then \
             `,namespace=NAMESPACE` if it has one",
            self.text
        )
    }
}

impl std::error::Error for ParseObjectIdError {}

impl FromStr for ObjectId {
    type Err = ParseObjectIdError;

    fn from_str(text: &str) -> Result<Self, ParseObjectIdError> {
        let refuse = || ParseObjectIdError { text: text.into() };
        let mut id = Self::new("", "", "", "");
        for part in text.split(',') {
            match part.split_once('=').ok_or_else(refuse)? {
                ("apiVersion", value) => id.api_version = value.into(),
                ("kind", value) => id.kind = value.into(),
                ("name", value) => id.name = value.into(),
                ("namespace", value) => id.namespace = value.into(),
                _ => return Err(refuse()),
            }
        }
        let is_whole = !(id.api_version.is_empty() || id.kind.is_empty() || id.name.is_empty());
        is_whole.then_some(id).ok_or_else(refuse)
    }
}
