//! The mirror structs, manifests and the command, through the public API.

mod hcl;
mod kops;
mod kubernetes;
