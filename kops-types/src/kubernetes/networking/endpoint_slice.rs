//! `EndpointSlice`.

use crate::kubernetes::{Collection, Description, Kind, Metadata, Protocol, decimal};
use crate::mirror;

/// Some of the addresses behind a service.
#[mirror(object)]
pub struct EndpointSlice {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The form of all its addresses.
    #[schema(required, force_new, one_of = ["IPv4", "IPv6", "FQDN"])]
    pub address_type: String,
    /// What takes the traffic.
    #[schema(rename = "endpoint", required, length = ..=1000)]
    pub endpoints: Vec<Endpoint>,
    /// The ports that each endpoint has.
    #[schema(rename = "port", required, length = ..=100)]
    pub ports: Vec<EndpointSlicePort>,
}

impl Kind for EndpointSlice {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("discovery.k8s.io/v1", "EndpointSlice", "endpointslices"),
        &["kubernetes_endpoint_slice_v1"],
    )
    .with_data_source()
    .with_example(
        "
metadata: {name: legacy-1, labels: {kubernetes.io/service-name: legacy}}
addressType: IPv4
endpoints: [{addresses: [192.0.2.1]}]
ports: [{port: 80, appProtocol: http}]",
    );
}

/// One thing that takes a service's traffic.
#[mirror]
pub struct Endpoint {
    /// Its addresses.
    #[schema(required)]
    pub addresses: Vec<String>,
    /// Its state.
    #[schema(rename = "condition")]
    #[mirror(zero_is_absent)]
    pub conditions: Option<EndpointConditions>,
    /// Its host name.
    #[schema(
        pattern = "^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$",
        message = "a host name is up to 63 lower-case letters, digits and inner `-`"
    )]
    pub hostname: Option<String>,
    /// The node that it is on.
    #[schema(zero_is_unset)]
    pub node_name: Option<String>,
    /// The zone that it is in.
    #[schema(zero_is_unset)]
    pub zone: Option<String>,
    /// The object that it stands for.
    pub target_ref: Option<EndpointTarget>,
}

/// The state of an endpoint.
#[mirror]
pub struct EndpointConditions {
    /// Whether it should get new traffic.
    #[schema(default = false)]
    #[mirror(absent = Some(true))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ready: Option<bool>,
    /// Whether it answers, even while it shuts down.
    #[schema(default = false)]
    #[mirror(absent = Some(true))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub serving: Option<bool>,
    /// Whether it shuts down.
    #[schema(default = false)]
    pub terminating: Option<bool>,
}

/// The object that an endpoint stands for.
#[mirror]
pub struct EndpointTarget {
    /// Its name.
    #[schema(required)]
    pub name: String,
    /// Its namespace.
    #[schema(default = "default")]
    #[mirror(absent = "")]
    pub namespace: String,
    /// Its uid.
    pub uid: String,
    /// The revision that is meant.
    pub resource_version: String,
    /// The part that is meant, such as one container.
    pub field_path: String,
}

/// One port of the endpoints in a slice.
#[mirror]
pub struct EndpointSlicePort {
    /// The name of the service's port.
    pub name: String,
    /// Its number.
    #[schema(required, with = decimal::int32, example = "80")]
    #[schema(pattern = "^[0-9]+$", message = "write a port's number")]
    pub port: Option<i32>,
    /// The transport protocol.
    #[schema(default = Some(Protocol::Tcp))]
    pub protocol: Option<Protocol>,
    /// What is spoken on it, such as `http`.
    #[schema(required)]
    pub app_protocol: String,
}
