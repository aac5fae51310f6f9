//! Services, whose type decides what the server accepts and what it allocates.

use kops_types::kubernetes::{Service, ServiceSpec, ServiceType, SessionAffinity};
use schema_kube::Quirks;
use schema_provider::Plan;
use serde_json::Value;

/// What the server fills in for every type but `ExternalName`.
const ADDRESSING: [&str; 5] = [
    "cluster_ip",
    "cluster_ips",
    "internal_traffic_policy",
    "ip_families",
    "ip_family_policy",
];

pub(crate) struct Services;

impl Quirks for Services {
    type Kind = Service;

    fn plan_update(plan: &mut Plan<'_, Service>, prior: &Service, planned: Option<Service>) {
        let (old, new) = (&prior.spec, planned.map(|planned| planned.spec));
        let may_change = |same: fn(&ServiceSpec, &ServiceSpec) -> bool| {
            !new.as_ref().is_some_and(|new| same(old, new))
        };
        let mut leave_to_server = |name: &str| plan.set_unknown(format!("spec[0].{name}"));

        if may_change(|old, new| old.r#type == new.r#type) {
            leave_to_server("health_check_node_port");
        }
        if may_change(|old, new| {
            old.r#type == new.r#type && old.external_ips.is_empty() == new.external_ips.is_empty()
        }) {
            leave_to_server("external_traffic_policy");
        }
        if may_change(|old, new| {
            old.r#type == new.r#type
                && (old.allocate_load_balancer_node_ports || !new.allocate_load_balancer_node_ports)
        }) {
            for index in 0..new.as_ref().unwrap_or(old).ports.len() {
                leave_to_server(&format!("port[{index}].node_port"));
            }
        }
        if may_change(|old, new| old.external_traffic_policy == new.external_traffic_policy) {
            leave_to_server("health_check_node_port");
        }
        if may_change(|old, new| old.ip_family_policy == new.ip_family_policy) {
            leave_to_server("cluster_ips");
            leave_to_server("ip_families");
        }
        if may_change(|old, new| is_alias(old) == is_alias(new)) {
            ADDRESSING.into_iter().for_each(&mut leave_to_server);
        }
    }

    fn amend_body(body: &mut Value, service: &Service) {
        let Some(Value::Object(spec)) = body.get_mut("spec") else {
            return;
        };
        if service.spec.session_affinity != Some(SessionAffinity::ClientIp) {
            spec.remove("sessionAffinityConfig");
        }
        // The server refuses these on any other type.
        if !is_load_balancer(service) {
            spec.remove("allocateLoadBalancerNodePorts");
            spec.remove("loadBalancerClass");
        }
    }

    fn amend_state(found: &mut Service, known: &Service) {
        if !is_load_balancer(found) {
            let (spec, known) = (&mut found.spec, &known.spec);
            spec.allocate_load_balancer_node_ports = known.allocate_load_balancer_node_ports;
            spec.load_balancer_class
                .clone_from(&known.load_balancer_class);
        }
    }
}

fn is_alias(spec: &ServiceSpec) -> bool {
    spec.r#type == Some(ServiceType::ExternalName)
}

fn is_load_balancer(service: &Service) -> bool {
    service.spec.r#type == Some(ServiceType::LoadBalancer)
}
