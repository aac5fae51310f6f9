//! Pods, to which admission adds much, and in which little can change.

use std::collections::BTreeMap;

use kops_types::kubernetes::{Pod, PodSpec, Toleration, Volume};
use schema_kube::Quirks;
use schema_provider::{Plan, Reading, Result};
use serde_json::Value;

use super::pod_spec;

pub(crate) struct Pods;

impl Quirks for Pods {
    type Kind = Pod;

    fn validate(pod: &Pod) -> Result<()> {
        pod_spec::validate(Some(&pod.spec), "spec")
    }

    fn plan_update(plan: &mut Plan<'_, Pod>, prior: &Pod, _: Option<Pod>) {
        const DEADLINE: &str = "spec[0].active_deadline_seconds";
        // The server only lets a deadline come nearer.
        if let Some(old) = prior.spec.active_deadline_seconds
            && !matches!(plan.get(DEADLINE), Ok(Reading::Set(new)) if (1..=old).contains(&new))
        {
            plan.require_replacement(DEADLINE);
        }
    }

    fn amend_body(body: &mut Value, _: &Pod) {
        pod_spec::amend(body, "/spec");
    }

    /// Any other change that replaces nothing takes out a computed block, which the pod must keep.
    fn amend_patch(patch: &mut Value, _: &Pod, _: &Pod, _: &Value) {
        if let Some(Value::Object(spec)) = patch.get_mut("spec") {
            spec.retain(|key, _| key == "activeDeadlineSeconds");
        }
    }

    fn amend_state(found: &mut Pod, known: &Pod) {
        let (found, known) = (&mut found.spec, &known.spec);
        remove_token(found, &known.volumes);
        let is_imported = known.containers.is_empty();
        if is_imported {
            found.tolerations.retain(|it| !is_default(it));
        } else {
            remove_admitted(found, known);
        }
    }
}

/// Takes out the volume of the service account's token, unless it is among the `known` ones.
pub(crate) fn remove_token(spec: &mut PodSpec, known: &[Volume]) {
    let is_token =
        |name: &str| name.starts_with("kube-api-access-") && known.iter().all(|it| it.name != name);
    spec.volumes.retain(|volume| !is_token(&volume.name));
    for container in spec.containers.iter_mut().chain(&mut spec.init_containers) {
        container.volume_mounts.retain(|it| !is_token(&it.name));
    }
}

/// Whether it is like those that the server gives every pod.
fn is_default(toleration: &Toleration) -> bool {
    let taint = toleration.key.as_deref().unwrap_or_default();
    [
        "node.kubernetes.io/not-ready",
        "node.kubernetes.io/unreachable",
    ]
    .contains(&taint)
}

/// Takes out what limit ranges, classes and the like have added. As drift it would replace the pod,
/// and come back.
fn remove_admitted(found: &mut PodSpec, known: &PodSpec) {
    found.tolerations.truncate(known.tolerations.len());
    keep_keys(&mut found.node_selector, &known.node_selector);
    if known.priority_class_name.is_empty() {
        found.priority_class_name.clear();
    }
    let containers = found.containers.iter_mut().zip(&known.containers);
    for (found, known) in
        containers.chain(found.init_containers.iter_mut().zip(&known.init_containers))
    {
        let (Some(found), Some(known)) = (&mut found.resources, &known.resources) else {
            continue;
        };
        for (found, known) in [
            (&mut found.requests, &known.requests),
            (&mut found.limits, &known.limits),
        ] {
            if !known.is_empty() {
                keep_keys(found, known);
            }
        }
    }
}

fn keep_keys<T>(found: &mut BTreeMap<String, T>, known: &BTreeMap<String, T>) {
    found.retain(|key, _| known.contains_key(key));
}
