//! Mirror structs of kops and Kubernetes.

pub mod catalog;
mod go_json;
pub mod hcl;
pub mod kops;
pub mod kubernetes;
pub mod manifest;
pub mod module;
