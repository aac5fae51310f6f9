//! The kinds that run pods.

mod cron_job;
mod daemon_set;
mod deployment;
mod job;
mod pod;
mod replication_controller;
mod rollout;
mod stateful_set;
mod template;

pub use cron_job::*;
pub use daemon_set::*;
pub use deployment::*;
pub use job::*;
pub use pod::*;
pub use replication_controller::*;
pub use rollout::RollingUpdate;
pub use stateful_set::*;
pub use template::*;
