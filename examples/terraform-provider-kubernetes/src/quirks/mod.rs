//! The kinds that need more than their description says.

mod admission_policy;
mod autoscaler;
mod controllers;
mod csi_driver;
mod job;
mod pod;
mod pod_spec;
mod replacement;
mod secret;
mod service;
mod service_account;
mod volume;

pub(crate) use admission_policy::AdmissionPolicies;
pub(crate) use autoscaler::Autoscalers;
pub(crate) use controllers::{DaemonSets, Deployments, ReplicationControllers, StatefulSets};
pub(crate) use csi_driver::CsiDrivers;
pub(crate) use job::{CronJobs, Jobs};
pub(crate) use pod::{Pods, remove_token};
pub(crate) use replacement::{ConfigMaps, StorageClasses};
pub(crate) use secret::Secrets;
pub(crate) use service::Services;
pub(crate) use service_account::ServiceAccounts;
pub(crate) use volume::Volumes;
