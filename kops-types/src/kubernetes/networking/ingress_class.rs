//! `IngressClass`.

use crate::kubernetes::{ClusterMetadata, Collection, Description, Kind};
use crate::mirror;

/// A controller that ingresses can ask for by name.
#[mirror(object)]
pub struct IngressClass {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: ClusterMetadata,
    /// The controller and its settings.
    #[schema(required)]
    pub spec: IngressClassSpec,
}

impl Kind for IngressClass {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("networking.k8s.io/v1", "IngressClass", "ingressclasses"),
        &["kubernetes_ingress_class_v1", "kubernetes_ingress_class"],
    )
    .with_deletion_wait(20)
    .with_example("metadata: {name: public}\nspec: {controller: example.com/ingress}");
}

/// The controller of an ingress class.
#[mirror]
pub struct IngressClassSpec {
    /// Its name, such as `k8s.io/ingress-nginx`.
    #[schema(force_new)]
    pub controller: String,
    /// An object with its settings.
    pub parameters: Option<IngressClassParameters>,
}

/// The object with the settings of an ingress class.
#[mirror]
pub struct IngressClassParameters {
    /// Its API group, if not the core one.
    #[schema(zero_is_unset)]
    pub api_group: Option<String>,
    /// Its kind.
    #[schema(required)]
    pub kind: String,
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Whether it has a namespace.
    #[schema(computed, one_of = ["Cluster", "Namespace"])]
    pub scope: Option<String>,
    /// That namespace.
    #[schema(zero_is_unset)]
    pub namespace: Option<String>,
}
