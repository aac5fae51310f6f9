//! `Namespace`.

use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_with::apply;

use super::{ClusterMetadata, DeleteTimeout};
use crate::go_json::is_zero;

/// A scope for the names of other objects. Deleting it deletes all that it holds.
#[apply(_ => #[serde(skip_serializing_if = "is_zero")])]
#[derive(Clone, Debug, Default, PartialEq, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Namespace {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// Whether creating it waits until its `default` service account exists.
    #[schema(default = false)]
    #[serde(skip)]
    pub wait_for_default_service_account: bool,
    /// How long to wait for it to be emptied and removed: 5 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<DeleteTimeout>,
}
