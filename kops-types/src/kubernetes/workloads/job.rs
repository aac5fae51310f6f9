//! `Job`.

use crate::kubernetes::wait::condition;
use crate::kubernetes::{
    ClusterMetadata, Collection, Description, Kind, LabelSelector, Metadata, PodSpec, Wait,
    WriteTimeouts, decimal,
};
use crate::mirror;

/// Runs pods until enough of them have succeeded.
#[mirror(object)]
#[schema(version = 1)]
pub struct Job {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    #[schema(within("labels", computed))]
    pub metadata: Metadata,
    /// The work.
    #[schema(required, within("template", "pod_failure_policy", force_new(deep)))]
    pub spec: JobSpec,
    /// Whether a change waits until the work is done.
    #[schema(default = true)]
    #[serde(skip)]
    pub wait_for_completion: bool,
    /// How long to wait: 1 minute unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<WriteTimeouts>,
}

impl Kind for Job {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("batch/v1", "Job", "jobs"),
        &["kubernetes_job_v1", "kubernetes_job"],
    )
    .with_waits(&[COMPLETION])
    .with_deletion_wait(1)
    .with_example(
        "
metadata: {name: migrate}
spec:
  template:
    spec: {restartPolicy: Never, containers: [{name: migrate, image: 'shop:1', args: [migrate]}]}",
    );
}

const COMPLETION: Wait = Wait::new("wait_for_completion", "complete", 1, |job| {
    condition(job, "Complete")["status"] == "True"
})
.failing_if(|job| condition(job, "Failed")["status"] == "True")
// `ttl_seconds_after_finished` may remove it between two looks.
.or_gone()
.after_updates();

/// The work of a job.
#[mirror]
pub struct JobSpec {
    /// How many pods must succeed.
    #[schema(default = 1, force_new, range = 1..)]
    pub completions: Option<i32>,
    /// How many may run at once.
    #[schema(default = 1, range = 0..)]
    pub parallelism: Option<i32>,
    /// Whether each pod gets a number of its own.
    #[schema(computed, force_new, one_of = ["NonIndexed", "Indexed"])]
    pub completion_mode: Option<String>,
    /// How many pods may fail before the job does.
    #[schema(default = 6, range = 0..)]
    pub backoff_limit: Option<i32>,
    /// How many may fail for each number.
    #[schema(default = 0, force_new, range = 0..)]
    pub backoff_limit_per_index: Option<i32>,
    /// How many numbers may fail before the job does.
    #[schema(default = 0, range = 0..)]
    pub max_failed_indexes: Option<i32>,
    /// Which failures count.
    #[schema(force_new)]
    pub pod_failure_policy: Option<PodFailurePolicy>,
    /// How long the job may run.
    #[schema(range = 1..)]
    pub active_deadline_seconds: Option<i64>,
    /// How long it is kept afterwards. For ever unless set.
    #[schema(zero_is_unset, with = decimal::int32, example = "600")]
    #[schema(pattern = "^[0-9]*$", message = "write a number of seconds, 0 or more")]
    pub ttl_seconds_after_finished: Option<i32>,
    /// Whether `selector` is yours, and not the server's.
    #[schema(default = false)]
    pub manual_selector: Option<bool>,
    /// The pods that belong to it.
    #[schema(computed, force_new(deep))]
    pub selector: Option<LabelSelector>,
    /// The pods.
    #[schema(required, force_new)]
    pub template: JobPodTemplate,
}

/// The pods of a job.
#[mirror]
pub struct JobPodTemplate {
    /// Their labels and annotations.
    #[schema(required)]
    pub metadata: ClusterMetadata,
    /// What they run.
    #[schema(force_new, within("restart_policy", default = "Never"))]
    #[schema(within("termination_grace_period_seconds", default = 30))]
    pub spec: Option<PodSpec>,
}

/// What the failure of a pod means for its job.
#[mirror]
pub struct PodFailurePolicy {
    /// The first that matches decides.
    #[schema(rename = "rule", required)]
    pub rules: Vec<PodFailureRule>,
}

/// What one sort of failure means.
#[mirror]
pub struct PodFailureRule {
    /// `FailJob`, `FailIndex`, `Ignore` or `Count`.
    pub action: String,
    /// Matches by a container's exit code.
    pub on_exit_codes: Option<ExitCodeRequirement>,
    /// Matches by any of these conditions.
    #[schema(rename = "on_pod_condition")]
    pub on_pod_conditions: Vec<PodConditionPattern>,
}

/// A condition on exit codes.
#[mirror]
pub struct ExitCodeRequirement {
    /// The container, if not any.
    #[schema(zero_is_unset)]
    pub container_name: Option<String>,
    /// `In` or `NotIn`.
    pub operator: String,
    /// The codes.
    #[schema(required, length = 1..=255, validate = are_failures, example = 42)]
    pub values: Vec<i32>,
}

fn are_failures(codes: &[i32]) -> Result<(), &'static str> {
    if codes.contains(&0) {
        return Err("exit code 0 is no failure; remove it");
    }
    Ok(())
}

/// A condition that a pod has.
#[mirror]
pub struct PodConditionPattern {
    /// Its type, such as `DisruptionTarget`.
    pub r#type: String,
    /// Its status.
    #[schema(default = "True")]
    #[mirror(zero_is_absent)]
    pub status: Option<String>,
}
