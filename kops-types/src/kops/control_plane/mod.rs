//! The components of the control plane.

mod api_server;
mod controllers;
mod etcd;
mod scheduler;

pub use api_server::*;
pub use controllers::*;
pub use etcd::*;
pub use scheduler::*;
