//! The parts of Kubernetes' own API that a kops spec embeds.

mod affinity;
mod env;
mod selector;

pub use affinity::*;
pub use env::*;
pub use selector::*;
