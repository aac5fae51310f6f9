//! Fixtures that the tests of every crate share.
//!
//! A fixture panics when something that it needs is missing, so that no test passes by skipping.
#![allow(
    clippy::missing_panics_doc,
    reason = "a panic is how a fixture fails its test"
)]

mod application;
mod cluster;
mod comparison;
mod custom_objects;
mod daemon;
#[cfg(doctest)]
mod manual;
pub mod markdown;
mod minio;
mod network;
pub mod reference;
mod refusals;
mod run;
pub mod showcase;
mod stored;
mod tool;
mod workspace;

pub use application::Application;
pub use cluster::Cluster;
pub use comparison::{Comparison, Difference};
pub use custom_objects::CustomObjects;
pub use minio::Minio;
pub use refusals::refusals;
pub use run::Run;
pub use tool::Tool;
pub use workspace::Workspace;
