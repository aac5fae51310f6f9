//! The storage behind the volumes of pods and behind persistent volumes.

mod cloud;
mod network;
mod node;

pub use cloud::*;
pub use network::*;
pub use node::*;
