//! `ResourceQuota`.

use std::collections::BTreeMap;

use schema_runtime::Quantity;

use crate::kubernetes::{Collection, CreateUpdateTimeouts, Description, Kind, Metadata, Wait};
use crate::mirror;

/// Limits what a namespace may use in total.
#[mirror(object)]
pub struct ResourceQuota {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The limits.
    #[mirror(always)]
    pub spec: ResourceQuotaSpec,
    /// How long to wait until they are in force: 1 minute unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<CreateUpdateTimeouts>,
}

impl Kind for ResourceQuota {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "ResourceQuota", "resourcequotas"),
        &["kubernetes_resource_quota_v1", "kubernetes_resource_quota"],
    )
    .with_waits(&[IN_FORCE])
    .with_example("metadata: {name: history}\nspec: {hard: {count/replicasets.apps: 50}}");
}

const IN_FORCE: Wait = Wait::always("come into force", 1, |quota| {
    quota["status"]["hard"] == quota["spec"]["hard"]
})
.after_updates();

/// Limits, and the objects that count towards them.
#[mirror]
pub struct ResourceQuotaSpec {
    /// The totals by resource, such as `pods` or `requests.cpu`.
    #[schema(skip_nulls)]
    pub hard: BTreeMap<String, Quantity>,
    /// Only objects in all of these scopes count.
    #[schema(set, force_new)]
    #[schema(each(one_of = ["Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "PriorityClass"]))]
    pub scopes: Vec<String>,
    /// The same, with operators.
    pub scope_selector: Option<ScopeSelector>,
}

/// Conditions on an object's scopes.
#[mirror]
pub struct ScopeSelector {
    /// Conditions that must all hold.
    #[schema(rename = "match_expression")]
    pub match_expressions: Vec<ScopeRequirement>,
}

/// One condition on a scope.
#[mirror]
pub struct ScopeRequirement {
    /// The scope.
    #[schema(required)]
    #[schema(one_of = ["Terminating", "NotTerminating", "BestEffort", "NotBestEffort", "PriorityClass"])]
    pub scope_name: String,
    /// How it is tested.
    #[schema(required, one_of = ["In", "NotIn", "Exists", "DoesNotExist"])]
    pub operator: String,
    /// What `In` and `NotIn` compare with.
    #[schema(set)]
    pub values: Vec<String>,
}
