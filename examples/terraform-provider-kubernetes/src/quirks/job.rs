//! Jobs, to which the server adds labels and a selector of its own, and their schedules.

use std::collections::BTreeMap;

use kops_types::kubernetes::{CronJob, Job, LabelSelector};
use schema_kube::Quirks;
use schema_provider::Result;
use serde_json::Value;

use super::pod_spec;

const GENERATED_LABELS: [&str; 4] = [
    "batch.kubernetes.io/controller-uid",
    "batch.kubernetes.io/job-name",
    "controller-uid",
    "job-name",
];

pub(crate) struct Jobs;

impl Quirks for Jobs {
    type Kind = Job;

    fn validate(job: &Job) -> Result<()> {
        pod_spec::validate(job.spec.template.spec.as_ref(), "spec.template.spec")
    }

    fn amend_body(body: &mut Value, _: &Job) {
        amend_spec(body, "/spec");
    }

    /// A change there that replaces nothing takes out a computed block, which the job must keep.
    fn amend_patch(patch: &mut Value, _: &Job, _: &Job, _: &Value) {
        if let Some(Value::Object(spec)) = patch.get_mut("spec") {
            spec.retain(|key, _| key != "selector" && key != "template");
        }
    }

    fn amend_state(found: &mut Job, known: &Job) {
        remove_generated(&mut found.metadata.labels, &known.metadata.labels);
        let (found, known) = (&mut found.spec, &known.spec);
        if found.manual_selector == Some(true) {
            return;
        }
        remove_generated(
            &mut found.template.metadata.labels,
            &known.template.metadata.labels,
        );
        if let Some(selector) = &mut found.selector {
            let known = known.selector.clone().unwrap_or_default();
            remove_generated(&mut selector.match_labels, &known.match_labels);
        }
        if known.selector.is_none() {
            found.selector.take_if(|it| *it == LabelSelector::default());
        }
    }
}

pub(crate) struct CronJobs;

impl Quirks for CronJobs {
    type Kind = CronJob;

    fn validate(schedule: &CronJob) -> Result<()> {
        let pod = schedule.spec.job_template.spec.template.spec.as_ref();
        pod_spec::validate(pod, "spec.job_template.spec.template.spec")
    }

    fn amend_body(body: &mut Value, _: &CronJob) {
        amend_spec(body, "/spec/jobTemplate/spec");
    }
}

fn remove_generated(found: &mut BTreeMap<String, String>, known: &BTreeMap<String, String>) {
    found.retain(|key, _| !GENERATED_LABELS.contains(&key.as_str()) || known.contains_key(key));
}

/// Spells the job spec at this JSON pointer as `hashicorp/kubernetes` sends it.
fn amend_spec(body: &mut Value, pointer: &str) {
    pod_spec::amend(body, &format!("{pointer}/template/spec"));
    // The server refuses these, even at zero, in a job that has no indexes.
    if let Some(Value::Object(spec)) = body.pointer_mut(pointer)
        && spec
            .get("completionMode")
            .is_none_or(|mode| mode != "Indexed")
    {
        let limits = ["backoffLimitPerIndex", "maxFailedIndexes"];
        spec.retain(|key, value| !limits.contains(&key.as_str()) || *value != 0);
    }
}
