//! The kinds that lead traffic to services, or keep it from pods.

mod endpoint_slice;
mod endpoints;
mod ingress;
mod ingress_class;
mod network_policy;

pub use endpoint_slice::*;
pub use endpoints::*;
pub use ingress::*;
pub use ingress_class::*;
pub use network_policy::*;
