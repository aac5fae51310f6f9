//! `LimitRange`.

use std::collections::BTreeMap;

use schema_runtime::Quantity;
use serde::{Deserialize, Deserializer};

use crate::kubernetes::{Collection, Description, Kind, Metadata};
use crate::mirror;

/// Bounds and defaults for the resources of each container, pod or claim in a namespace.
#[mirror(object)]
pub struct LimitRange {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The bounds and defaults.
    #[serde(deserialize_with = "as_stored")]
    pub spec: Option<LimitRangeSpec>,
}

impl Kind for LimitRange {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "LimitRange", "limitranges"),
        &["kubernetes_limit_range_v1", "kubernetes_limit_range"],
    )
    .with_example(
        "
metadata: {name: claims}
spec: {limits: [{type: PersistentVolumeClaim, max: {storage: 100Gi}}]}",
    );
}

/// Adds the defaults that the server derives for containers, and the provider would take for drift.
fn as_stored<'de, D: Deserializer<'de>>(from: D) -> Result<Option<LimitRangeSpec>, D::Error> {
    let fill = |gaps: &mut BTreeMap<String, Quantity>, from: &BTreeMap<String, Quantity>| {
        for (name, amount) in from {
            gaps.entry(name.clone()).or_insert_with(|| amount.clone());
        }
    };
    let mut spec = Option::<LimitRangeSpec>::deserialize(from)?;
    let limits = spec.iter_mut().flat_map(|spec| &mut spec.limits);
    for limit in limits.filter(|limit| limit.r#type == "Container") {
        fill(&mut limit.default, &limit.max);
        fill(&mut limit.default_request, &limit.default);
        fill(&mut limit.default_request, &limit.min);
    }
    Ok(spec.filter(|spec| !spec.limits.is_empty()))
}

/// The bounds and defaults of a namespace.
#[mirror]
pub struct LimitRangeSpec {
    /// One for each sort of object.
    #[schema(rename = "limit")]
    pub limits: Vec<Limit>,
}

/// The bounds and defaults for one sort of object, each by resource.
#[mirror]
pub struct Limit {
    /// `Container`, `Pod` or `PersistentVolumeClaim`.
    pub r#type: String,
    /// The least that one may ask for.
    #[schema(skip_nulls)]
    pub min: BTreeMap<String, Quantity>,
    /// The most that one may ask for.
    #[schema(skip_nulls)]
    pub max: BTreeMap<String, Quantity>,
    /// The limits of a container that states none.
    #[schema(skip_nulls)]
    pub default: BTreeMap<String, Quantity>,
    /// The requests of a container that states none.
    #[schema(computed, skip_nulls)]
    pub default_request: BTreeMap<String, Quantity>,
    /// How many times its request a limit may be.
    #[schema(skip_nulls)]
    pub max_limit_request_ratio: BTreeMap<String, Quantity>,
}
