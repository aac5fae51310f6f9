//! The mirror structs, manifests and the command, through the public API.

mod kops;
mod kubernetes;
