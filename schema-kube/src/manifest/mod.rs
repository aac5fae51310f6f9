//! The resource for an object of any kind, which plans without a cluster.

mod drift;
mod field_path;
mod planning;
mod resource;
mod rollout;
mod state;
mod waiting;

pub use state::Manifest;
