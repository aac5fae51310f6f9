//! The workloads that keep pods running.

use kops_types::kubernetes::{DaemonSet, Deployment, ReplicationController, StatefulSet};
use schema_kube::Quirks;
use schema_provider::{Plan, Result};
use serde_json::{Value, json};

use super::pod_spec;

const POD_POINTER: &str = "/spec/template/spec";
const POD_PATH: &str = "spec.template.spec";

pub(crate) struct Deployments;

impl Quirks for Deployments {
    type Kind = Deployment;

    fn validate(deployment: &Deployment) -> Result<()> {
        pod_spec::validate(deployment.spec.template.spec.as_ref(), POD_PATH)
    }

    fn amend_body(body: &mut Value, _: &Deployment) {
        pod_spec::amend(body, POD_POINTER);
    }

    fn amend_patch(patch: &mut Value, _: &Deployment, _: &Deployment, _: &Value) {
        end_rolling_update(patch, "strategy", "Recreate");
    }
}

pub(crate) struct DaemonSets;

impl Quirks for DaemonSets {
    type Kind = DaemonSet;

    fn validate(set: &DaemonSet) -> Result<()> {
        pod_spec::validate(set.spec.template.spec.as_ref(), POD_PATH)
    }

    fn amend_body(body: &mut Value, _: &DaemonSet) {
        pod_spec::amend(body, POD_POINTER);
    }
}

pub(crate) struct StatefulSets;

impl Quirks for StatefulSets {
    type Kind = StatefulSet;

    fn validate(set: &StatefulSet) -> Result<()> {
        pod_spec::validate(set.spec.template.spec.as_ref(), POD_PATH)
    }

    fn plan_create(plan: &mut Plan<'_, StatefulSet>) {
        // As `hashicorp/kubernetes` sends it.
        plan.set("spec.revision_history_limit", 0);
    }

    fn amend_body(body: &mut Value, _: &StatefulSet) {
        pod_spec::amend(body, POD_POINTER);
    }

    fn amend_patch(patch: &mut Value, _: &StatefulSet, _: &StatefulSet, _: &Value) {
        end_rolling_update(patch, "updateStrategy", "OnDelete");
    }
}

pub(crate) struct ReplicationControllers;

impl Quirks for ReplicationControllers {
    type Kind = ReplicationController;

    fn validate(controller: &ReplicationController) -> Result<()> {
        pod_spec::validate(Some(&controller.spec.template.spec), POD_PATH)
    }

    fn plan_create(plan: &mut Plan<'_, ReplicationController>) {
        // As `hashicorp/kubernetes` sends it.
        plan.set("spec.template.spec.termination_grace_period_seconds", 0);
    }

    fn amend_body(body: &mut Value, controller: &ReplicationController) {
        pod_spec::amend(body, POD_POINTER);
        // The server's default, which is so no drift.
        if controller.metadata.labels.is_empty() {
            body["metadata"]["labels"] = json!(controller.spec.template.metadata.labels);
        }
    }
}

/// The server has filled in the settings of a rolling update, and refuses them beside this type.
fn end_rolling_update(patch: &mut Value, strategy: &str, other_type: &str) {
    let settings = &patch["spec"][strategy]["rollingUpdate"];
    if patch["spec"][strategy]["type"] == other_type && !settings.is_object() {
        patch["spec"][strategy]["rollingUpdate"] = Value::Null;
    }
}
