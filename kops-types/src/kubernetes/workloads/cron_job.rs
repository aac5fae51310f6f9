//! `CronJob`.

use crate::kubernetes::{
    Collection, DeleteTimeout, Description, JobSpec, Kind, Metadata, TemplateMetadata,
};
use crate::mirror;

/// Starts jobs on a schedule.
#[mirror(object)]
pub struct CronJob {
    /// The namespace and the name, with a slash between.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    pub metadata: Metadata,
    /// The schedule and the job.
    #[schema(required)]
    pub spec: CronJobSpec,
    /// How long to wait for it to go: 1 minute unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<DeleteTimeout>,
}

impl Kind for CronJob {
    const DESCRIPTION: Description = Description::new(
        Collection::namespaced("batch/v1", "CronJob", "cronjobs"),
        &["kubernetes_cron_job_v1"],
    )
    .with_deletion_wait(1)
    .with_example(
        "
metadata: {name: report}
spec:
  schedule: 0 6 * * *
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: OnFailure, containers: [{name: report, image: 'shop:1'}]}",
    );
}

/// A schedule and its job.
#[mirror]
pub struct CronJobSpec {
    /// When jobs start, as in a crontab.
    #[schema(required, example = "0 6 * * *")]
    #[schema(
        pattern = r"^\s*((CRON_)?TZ=\S+\s+)?(@[a-z]+( \S+)?|\S+(\s+\S+){4})\s*$",
        message = "write five fields, such as \"0 6 * * *\", or a word such as \"@daily\""
    )]
    pub schedule: String,
    /// The zone of that schedule, if not the controller's.
    #[schema(rename = "timezone", zero_is_unset)]
    pub time_zone: Option<String>,
    /// What happens while the last job still runs.
    #[schema(default = Some(ConcurrencyPolicy::Allow))]
    #[mirror(zero_is_absent)]
    pub concurrency_policy: Option<ConcurrencyPolicy>,
    /// How late a job may start. 0 stands for no limit.
    #[schema(zero_is_unset)]
    #[mirror(zero_is_absent = false)]
    pub starting_deadline_seconds: Option<i64>,
    /// Whether no new jobs start.
    #[schema(default = false)]
    pub suspend: Option<bool>,
    /// How many jobs that succeeded are kept.
    #[schema(default = 3)]
    pub successful_jobs_history_limit: Option<i32>,
    /// How many that failed are kept.
    #[schema(default = 1)]
    pub failed_jobs_history_limit: Option<i32>,
    /// The job.
    #[schema(required)]
    pub job_template: JobTemplate,
}

/// The jobs of a cron job.
#[mirror]
pub struct JobTemplate {
    /// Their labels and annotations.
    #[schema(required)]
    pub metadata: TemplateMetadata,
    /// Their work.
    #[schema(required)]
    pub spec: JobSpec,
}

/// What happens when a job is due while the last still runs.
#[mirror]
pub enum ConcurrencyPolicy {
    /// Both run.
    Allow,
    /// The new one is skipped.
    Forbid,
    /// The old one is ended.
    Replace,
}
