//! From attribute values to structs.
//!
//! Every source (a `Value`, JSON text, a provider's tree) is turned into [`Input`], so all share
//! the one set of rules in this folder. Nothing here is generic over the user's type beyond a thin
//! shell: generated code stages the fields and lends them as [`Slot`]s.

mod block;
pub(crate) mod collection;
mod context;
mod embedded_json;
mod error;
mod field;
mod input;
mod json;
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
pub use slot::{Converted, Slot, Staged};

use crate::Options;
use crate::field_type::FieldType;

/// Expands a whole resource. Without a value and without a problem, something was unknown.
///
/// # Errors
///
/// Every problem in `input`.
pub fn from_input_if_known<T: FieldType>(
    input: &mut Input<'_>,
    options: Options,
) -> Result<Option<T>, ExpandError> {
    let mut out = None;
    let all_known = read_root(&mut out, input, options)?;
    Ok(out.filter(|_| all_known))
}

/// Expands a whole resource.
///
/// # Errors
///
/// Every problem in `input`, where an unknown value is one.
pub fn from_input<T: FieldType>(input: &mut Input<'_>, options: Options) -> Result<T, ExpandError> {
    let mut out = None;
    match (read_root(&mut out, input, options)?, out) {
        (true, Some(value)) => Ok(value),
        _ => Err(ExpandError::unknown_value()),
    }
}

pub(crate) fn from_json<T: FieldType>(text: &[u8]) -> Result<T, ExpandError> {
    let (mut out, mut outcome) = (None, Ok(true));
    json::parse(text, &mut |input| {
        outcome = read_root(&mut out, input, Options::new());
    })?;
    outcome?;
    out.ok_or_else(ExpandError::unknown_value)
}

/// Gives whether every value was known.
fn read_root<T: FieldType>(
    out: &mut Option<T>,
    input: &mut Input<'_>,
    options: Options,
) -> Result<bool, ExpandError> {
    let mut context = Context::new(options);
    // Why there is no value is in the context too.
    let _ = match input {
        Input::Null => T::read_attribute(out, &mut Input::Zero, Place::ROOT, &mut context),
        _ => T::read_attribute(out, input, Place::ROOT, &mut context),
    };
    context.finish()
}
