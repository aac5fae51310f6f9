//! Tests of a provider under `cargo test`, behind the `testing` feature.
//!
//! | To | Use |
//! |---|---|
//! | Step through configurations | [`Harness::resource`] |
//! | Try configurations that nobody wrote | [`Harness::explore`] |
//! | Keep users' configurations and state working | [`assert_compatible`] |
//! | Call one function of your own | [`Context::for_test`](crate::Context::for_test), [`block_on`], [`plan`] |

mod client;
mod comparison;
pub(crate) mod compatibility;
pub(crate) mod conform;
mod driver;
mod explore;
mod failure;
mod harness;
mod in_process;
mod instance;
mod planned;
pub(crate) mod rules;
pub(crate) mod tool;
mod unit;
mod wire;

pub use compatibility::assert_compatible;
pub use conform::UNKNOWN;
pub use explore::{Exploration, Explored};
pub use harness::Harness;
pub use instance::Instance;
pub use planned::Planned;
/// `serde_json`'s macro, in which configurations are written.
pub use serde_json::json;
pub use unit::{block_on, plan};
