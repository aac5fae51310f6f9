//! `Ingress`.

use crate::kubernetes::{Collection, CreateDeleteTimeouts, Description, Kind, Metadata, Wait};
use crate::mirror;

/// Routes HTTP from outside the cluster to services.
#[mirror(object)]
pub struct Ingress {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The routes.
    #[schema(required)]
    pub spec: IngressSpec,
    /// What the cluster has made of it.
    #[schema(computed_only, volatile, output)]
    pub status: Option<IngressStatus>,
    /// Whether creating it waits until it has an address.
    #[schema(resource_only)]
    #[serde(skip)]
    pub wait_for_load_balancer: bool,
    /// How long to wait: 20 minutes unless set.
    #[schema(nesting = "single", resource_only)]
    #[serde(skip)]
    pub timeouts: Option<CreateDeleteTimeouts>,
}

impl Kind for Ingress {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("networking.k8s.io/v1", "Ingress", "ingresses"),
        &["kubernetes_ingress_v1"],
    )
    .with_data_source()
    .with_waits(&[LOAD_BALANCER])
    .with_deletion_wait(20)
    .with_example(
        "
metadata: {name: web}
spec:
  rules:
  - host: shop.example.com
    http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}]}",
    );
}

const LOAD_BALANCER: Wait = Wait::new("wait_for_load_balancer", "get a load balancer", 20, |it| {
    it["status"]["loadBalancer"]["ingress"][0].is_object()
});

/// The routes of an ingress.
#[mirror]
pub struct IngressSpec {
    /// The class that serves it: the cluster's default unless set.
    #[schema(computed, zero_is_unset)]
    pub ingress_class_name: Option<String>,
    /// Where a request goes that no rule matches.
    pub default_backend: Option<IngressBackend>,
    /// The routes by host.
    #[schema(rename = "rule")]
    pub rules: Vec<IngressRule>,
    /// The certificates by host.
    pub tls: Vec<IngressTls>,
}

/// The routes for one host.
#[mirror]
pub struct IngressRule {
    /// Its name, which may start with `*.`. Without one, every host.
    pub host: String,
    /// Its routes.
    pub http: Option<IngressPaths>,
}

/// Routes by path.
#[mirror]
pub struct IngressPaths {
    /// The routes.
    #[schema(rename = "path", required)]
    pub paths: Vec<IngressPath>,
}

/// One route.
#[mirror]
pub struct IngressPath {
    /// The path to match.
    pub path: String,
    /// How it is matched.
    #[schema(default = Some(PathType::ImplementationSpecific))]
    pub path_type: Option<PathType>,
    /// Where the request goes.
    pub backend: Option<IngressBackend>,
}

/// Where a request goes. Set one field.
#[mirror]
pub struct IngressBackend {
    /// To a service.
    pub service: Option<ServiceBackend>,
    /// To another object, such as a bucket.
    pub resource: Option<ResourceBackend>,
}

/// A service in the same namespace.
#[mirror]
pub struct ServiceBackend {
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Its port.
    #[schema(required)]
    pub port: ServiceBackendPort,
}

/// A port of a service. Set one field.
#[mirror]
pub struct ServiceBackendPort {
    /// Its name.
    pub name: String,
    /// Its number.
    pub number: i32,
}

/// An object in the same namespace.
#[mirror]
pub struct ResourceBackend {
    /// Its API group.
    #[schema(required)]
    pub api_group: String,
    /// Its kind.
    #[schema(required)]
    pub kind: String,
    /// Its name.
    #[schema(required)]
    pub name: String,
}

/// A certificate, and the hosts that it is for.
#[mirror]
pub struct IngressTls {
    /// Their names.
    pub hosts: Vec<String>,
    /// The secret with the certificate and its key.
    pub secret_name: String,
}

/// What the cluster has made of an ingress.
#[mirror]
pub struct IngressStatus {
    /// Its load balancer.
    pub load_balancer: Option<IngressLoadBalancer>,
}

/// The load balancer of an ingress.
#[mirror]
pub struct IngressLoadBalancer {
    /// Where it takes traffic. Empty until it is ready.
    pub ingress: Vec<IngressAddress>,
}

/// One place where an ingress takes traffic.
#[mirror]
pub struct IngressAddress {
    /// Its host name, on clouds that give names.
    pub hostname: Option<String>,
    /// Its address, on clouds that give addresses.
    pub ip: Option<String>,
}

/// How a path is matched.
#[mirror]
pub enum PathType {
    /// As a whole.
    Exact,
    /// By its leading steps.
    Prefix,
    /// As the ingress class sees fit.
    ImplementationSpecific,
}
