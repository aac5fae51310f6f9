//! What runs on every instance.

mod boot;
mod containerd;
mod docker;
mod kube_proxy;
mod kubelet;

pub use boot::*;
pub use containerd::*;
pub use docker::*;
pub use kube_proxy::*;
pub use kubelet::*;
