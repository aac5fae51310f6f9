//! The kinds that check requests to the API server.

mod policy;
mod webhook;

pub use policy::*;
pub use webhook::*;
