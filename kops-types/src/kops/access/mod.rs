//! Who reaches the cluster, and what it may do in its cloud.

mod api;
mod auth;
mod iam;

pub use api::*;
pub use auth::*;
pub use iam::*;
