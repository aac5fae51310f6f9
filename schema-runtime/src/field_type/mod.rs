//! The traits through which a field's type resolves, whatever its spelling, and their impls.
//!
//! This is the only code that is generic over the user's types. The traits are kept tiny, since
//! every method is compiled again for every type. So is every closure, `?` and method of `Option`
//! that touches a `T`, which is why the common paths go without. A bound on `Schema` brings their members into
//! scope, so those have names that a user's own will not clash with.

/// Gives a trait the advice for a type without a schema. rustc takes that from whichever of the
/// three traits it blames.
macro_rules! with_advice {
    ($item:item) => {
        #[diagnostic::on_unimplemented(
            message = "`{Self}` has no Terraform type",
            label = "not supported as an attribute",
            note = "for a type of your own, add `#[derive(Schema)]` to it",
            note = "for a type of `uuid`, `url`, `ipnet`, `jiff`, `chrono`, `indexmap` or `secrecy`, turn on the feature of that name in `schema-runtime`",
            note = "for any other, put `#[schema(text)]` on the field if the type has `FromStr` and `Display`; else use `via = TYPE`, `with = MODULE` or `skip`"
        )]
        $item
    };
}

mod array;
mod collection;
pub(crate) mod conversion;
mod formatted;
mod present;
mod record;
mod scalar;
mod slot;
mod text;
mod usage;
mod wrapper;

pub use present::{Present, PresentValue, answer, verdict};
pub(crate) use record::from_json;
pub use record::{Record, from_input, from_input_if_known, unset_field};
pub use slot::Staged;
pub use text::TextField;
pub use usage::{HasDefault, OptionalField, StagedField};

use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::View;
use crate::table::shape::Shape;

with_advice! {
    /// A type that a field can have.
    pub trait FieldType: Sized {
        /// What the type is to Terraform.
        const ATTRIBUTE_SHAPE: Shape;

        /// Whether `Ord` orders values as their text does.
        const SORTS_AS_TEXT: bool = false;

        /// Whether `Default` gives what an empty string or collection reads as.
        const DEFAULTS_TO_EMPTY: bool = false;

        /// Reads a value into `out`. That spares large structs a copy at every level.
        ///
        /// # Errors
        ///
        /// Why there is none. A value may also come back after a problem in it was reported.
        fn read_attribute(
            out: &mut Option<Self>,
            input: &mut Input<'_>,
            place: Place,
            context: &mut Context,
        ) -> Result<(), Missed>;

        /// Reads a value in place of this one, which stays if there is none.
        ///
        /// # Errors
        ///
        /// Why there is none.
        #[inline]
        fn replace_attribute(
            &mut self,
            input: &mut Input<'_>,
            place: Place,
            context: &mut Context,
        ) -> Result<(), Missed> {
            let mut out = None;
            Self::read_attribute(&mut out, input, place, context)?;
            let Some(value) = out else {
                return Err(Missed::Failed);
            };
            *self = value;
            Ok(())
        }

        /// Lends the value to flatten.
        fn view_attribute(&self) -> View<'_>;

        /// Whether it is an empty string or collection. Only asked under `DEFAULTS_TO_EMPTY`.
        #[inline]
        fn is_empty_attribute(&self) -> bool {
            false
        }
    }
}

/// [`FieldType::read_attribute`], for a value that is wanted back.
#[inline(always)]
fn read_value<T: FieldType>(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
) -> Result<T, Missed> {
    let mut out = None;
    T::read_attribute(&mut out, input, place, context)?;
    out.ok_or(Missed::Failed)
}
