// Written by `kops-types mirror`.
// Its next run replaces this file. To keep your edits, delete this line.

//! `Main` of `example.com/v1`.

use std::collections::BTreeMap;

use kops_types::kubernetes::{Collection, DeleteTimeout, Description, Kind, Metadata};
use kops_types::mirror;
use schema_runtime::Value;

/// An object of the kind `Main`.
#[mirror(object, custom)]
pub struct Main {
    /// The namespace and the name, as `NAMESPACE/NAME`.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output, nesting = "list")]
    pub metadata: Metadata,
    pub spec: Option<Value>,
    #[schema(computed_only, volatile)]
    pub status: Option<Value>,
    /// The object's other keys, each with its value as JSON.
    #[serde(flatten)]
    pub other_fields: BTreeMap<String, Value>,
    /// How long to wait for the object's finalizers.
    #[schema(resource_only, nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<DeleteTimeout>,
}

impl Kind for Main {
    const DESCRIPTION: Description = Description::custom(
        Collection::namespaced("example.com/v1", "Main", "mains"),
        &["custom_main"],
    );
}
