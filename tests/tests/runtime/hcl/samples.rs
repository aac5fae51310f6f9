//! Types that several of the HCL tests use.

use std::collections::{BTreeMap, BTreeSet};

use schema_runtime::{Bytes, Duration, IntOrString, Quantity, Schema, Value};

/// The inputs of a module that makes one service.
#[derive(Schema, Debug)]
#[schema(rule(
    check = Service::node_ports_are_reachable,
    message = "A node port needs the type NodePort or LoadBalancer.",
    condition = r#"contains(["NodePort","LoadBalancer"], self.kind) ||
        alltrue([for p in self.ports: try(p.node_port, null)==null]) # every port"#
))]
pub(super) struct Service {
    #[schema(required, pattern = r"^[a-z]([-a-z\d]*[a-z\d])?$", length = ..=15)]
    component: String,
    /// Labels on the service.
    #[schema(required, keys(length = 1..=8), each(pattern = r"^\w*$"))]
    labels: BTreeMap<String, String>,
    /// The labels of the pods to reach.
    selector: BTreeMap<String, String>,
    #[schema(rename = "svc_type", default = ServiceType::ClusterIP)]
    kind: ServiceType,
    #[schema(default = "Cluster", one_of = ["Cluster", "Local"])]
    lb_policy: String,
    /// The ports that the service exposes.
    #[schema(rename = "port_mapper", default = vec![Port::http()], length = ..=3)]
    ports: Vec<Port>,
    #[schema(default = "")]
    target_host: String,
    #[schema(sensitive, length = 4..)]
    token: Option<String>,
    #[schema(computed_only)]
    uid: Option<String>,
}

impl Service {
    fn node_ports_are_reachable(&self) -> bool {
        matches!(self.kind, ServiceType::NodePort | ServiceType::LoadBalancer)
            || self.ports.iter().all(|port| port.node_port.is_none())
    }
}

#[derive(Schema, Debug)]
enum ServiceType {
    ClusterIP,
    ExternalName,
    NodePort,
    LoadBalancer,
}

#[derive(Schema, Debug)]
#[expect(clippy::struct_field_names, reason = "these are Kubernetes' names")]
struct Port {
    name: Option<String>,
    /// The port of the service itself.
    #[schema(required, range = 1..=65535)]
    port: i32,
    #[schema(default = "TCP", one_of = ["TCP", "UDP", "SCTP"])]
    protocol: String,
    target: Option<IntOrString>,
    #[schema(range = 30000..32768, message = "node ports are 30000 to 32767")]
    node_port: Option<u16>,
}

impl Port {
    fn http() -> Self {
        let (name, protocol) = (Some("http".to_owned()), "TCP".to_owned());
        Self {
            name,
            port: 80,
            protocol,
            target: None,
            node_port: None,
        }
    }
}

/// Every kind of value and of rule that a service lacks.
#[derive(Schema, Debug)]
pub(super) struct Job {
    #[schema(required)]
    limits: Limits,
    origin: Option<Source>,
    retry: Retry,
    #[schema(length = 1..=2)]
    steps: Option<Vec<Step>>,
}

#[derive(Schema, Debug)]
#[schema(exactly_one_of(cores, burst))]
struct Limits {
    cores: u8,
    burst: bool,
    memory: Option<Quantity>,
    timeout: Option<Duration>,
    seed: Option<Bytes>,
    extra: Option<Value>,
    #[schema(range = 0.0..1.0)]
    share: Option<f64>,
    bytes: Option<u64>,
    #[schema(nullable)]
    enabled: Option<bool>,
    #[schema(zero_is_unset, range = 10..)]
    priority: Option<i8>,
    #[schema(length = 1.., each(length = 2..=3))]
    zones: Vec<String>,
    grid: Vec<Vec<Option<u8>>>,
    tags: BTreeSet<String>,
    #[schema(entries)]
    quotas: BTreeMap<String, Quantity>,
}

#[derive(Schema, Debug)]
enum Source {
    Image(String),
    Git(Repository),
}

#[derive(Schema, Debug)]
struct Repository {
    #[schema(required, pattern = r"(?i)^(?<scheme>https|ssh)://(\S+)\b")]
    url: String,
}

#[derive(Schema, Debug, Default)]
struct Retry {
    #[schema(required)]
    times: u8,
    #[schema(default = 5)]
    pause: u8,
}

#[derive(Schema, Debug)]
#[schema(at_least_one_of(run, script))]
#[schema(rule(
    check = Step::ends_after_start,
    message = "a step ends after it starts",
    condition = r#"self.end==0?true:self.end -self.start>-0 && "${ self.start }x"!="x""#
))]
struct Step {
    r#for: Option<String>,
    #[schema(conflicts_with(script))]
    run: Option<String>,
    script: Vec<String>,
    #[schema(default = "sh", requires(script))]
    shell: String,
    start: u8,
    end: u8,
}

impl Step {
    fn ends_after_start(&self) -> bool {
        self.end == 0 || self.end > self.start
    }
}
