//! Terraform's rules for plans and state, as functions on value trees.

pub(crate) mod adjust;
pub(crate) mod apply;
pub(crate) mod environment;
mod fingerprint;
pub(crate) mod import;
mod pairing;
pub(crate) mod plan;
pub(crate) mod refresh;
mod replacement;
pub(crate) mod takeover;
pub(crate) mod unseen;
pub(crate) mod upgrade;
pub(crate) mod validate;
pub(crate) mod write_only;
