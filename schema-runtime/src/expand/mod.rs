//! From attribute values to structs.
//!
//! Every source (a `Value`, JSON text, a provider's tree) is turned into [`Input`], so all share
//! the one set of rules in this folder. Nothing here knows the user's types: generated code
//! lends their fields as [`Slot`]s.

mod block;
pub(crate) mod collection;
mod context;
pub(crate) mod dynamic;
mod embedded_json;
mod error;
mod field;
mod input;
pub(crate) mod json;
mod number;
pub(crate) mod object;
mod place;
pub(crate) mod scalar;
pub(crate) mod sdk_zero;
mod siblings;
mod slot;
mod validate;
mod wording;

pub use context::{Context, Missed};
pub use error::{ExpandError, Problem, ProblemKind};
pub use input::{Entries, EntryStream, Input, ItemStream, Items, Number, Taker};
pub use object::{Reader, State};
pub use place::Place;
pub use slot::Slot;
pub(crate) use slot::fill_alone;
