//! `Endpoints`.

use crate::kubernetes::{Collection, Description, Kind, Metadata};
use crate::mirror;

/// The addresses behind the service of the same name.
#[mirror(object)]
pub struct Endpoints {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// Groups of addresses that have the same ports.
    #[schema(rename = "subset", set)]
    pub subsets: Vec<EndpointSubset>,
}

impl Kind for Endpoints {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("v1", "Endpoints", "endpoints"),
        &["kubernetes_endpoints_v1", "kubernetes_endpoints"],
    )
    .with_data_source_names(&["kubernetes_endpoints_v1"])
    .with_example(
        "
metadata: {name: legacy}
subsets: [{addresses: [{ip: 192.0.2.1}], ports: [{port: 5432}]}]",
    );
}

/// Addresses that have the same ports.
#[mirror]
pub struct EndpointSubset {
    /// Those that take traffic.
    #[schema(rename = "address", set)]
    pub addresses: Vec<EndpointAddress>,
    /// Those that do not yet.
    #[schema(rename = "not_ready_address", set)]
    pub not_ready_addresses: Vec<EndpointAddress>,
    /// The ports.
    #[schema(rename = "port", set)]
    pub ports: Vec<EndpointPort>,
}

/// One address behind a service.
#[mirror]
pub struct EndpointAddress {
    /// The address.
    #[schema(required)]
    pub ip: String,
    /// Its host name.
    pub hostname: String,
    /// The node that it is on.
    #[schema(zero_is_unset)]
    pub node_name: Option<String>,
}

/// One port behind a service.
#[mirror]
pub struct EndpointPort {
    /// The name of the service's port.
    pub name: String,
    /// Its number.
    #[schema(required)]
    pub port: i32,
    /// `TCP`, `UDP` or `SCTP`.
    #[schema(default = "TCP")]
    #[mirror(zero_is_absent)]
    pub protocol: Option<String>,
}
