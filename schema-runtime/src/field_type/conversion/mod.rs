//! Fields whose type has no schema of its own: `with`, `text` and `via`.
//!
//! Each gives a [`Converter`] for one type. `reach` carries that through the `Option`s and
//! collections around it, to a [`Conversion`] of the whole field.
//!
//! The functions that generated code calls have no bounds. All is checked where their result
//! becomes a `Conversion`, so that one mistake is one error.
#![allow(
    missing_docs,
    missing_debug_implementations,
    clippy::missing_errors_doc,
    reason = "not public API"
)]

mod held;
mod infer;
mod reach;
mod text;
mod via;
mod with;

pub use infer::{Innermost, Otherwise};
pub use reach::reach;
pub use text::as_text;
pub use via::via;
pub use with::{Checked, mirrored, with};

use serde_json::Value;

use self::held::Held;
use super::FieldType;
use crate::expand::{Context, Input, Missed, Place, Slot, fill_alone};
use crate::flatten::field_to_value;
use crate::table::field::Field;
use crate::table::shape::Shape;

/// What a converter is meant for. It has no bounds, so a converter that cannot work is still found.
pub trait MeantFor {
    type Item;
}

/// Converts one type to and from a supported one, its mirror.
pub trait Converter: MeantFor {
    type Mirror: FieldType;
    const SHAPE: Shape = Self::Mirror::ATTRIBUTE_SHAPE;

    fn read(
        &self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<Self::Item, Missed>;

    /// Fails with the reason for which the mirror cannot hold the value.
    fn mirror(&self, item: &Self::Item) -> Result<Self::Mirror, String>;
}

/// Converts a whole field.
pub trait Conversion<F> {
    type Mirror: FieldType;
    const SHAPE: Shape;

    fn read(&self, input: &mut Input<'_>, place: Place, context: &mut Context)
    -> Result<F, Missed>;

    fn hold<'a>(&self, field: &'a F) -> Held<'a, Self::Mirror>;
}

/// The shape of a converted field, from the function that gives its conversion.
pub const fn converted_shape<F, C: Conversion<F>>(_: fn() -> C) -> Shape {
    C::SHAPE
}

/// The slot of a converted field, which starts empty.
pub struct Converted<F, C> {
    pub value: Option<F>,
    conversion: C,
}

impl<F, C: Conversion<F>> Converted<F, C> {
    pub fn new(conversion: C) -> Self {
        let value = None;
        Self { value, conversion }
    }

    /// Expands one attribute's value alone, for the author's comparisons.
    pub fn expand(mut self, field: &'static Field, value: &Value) -> Option<F> {
        fill_alone(field, value, &mut self)?;
        self.value
    }

    /// Expands a value and flattens it again.
    pub fn normalize(mut self, field: &'static Field, value: &Value) -> Option<Value> {
        fill_alone(field, value, &mut self)?;
        self.flattened(field)
    }
}

impl<F, C: Conversion<F>> Slot for Converted<F, C> {
    fn fill(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        self.value = Some(self.conversion.read(input, place, context)?);
        Ok(())
    }

    fn flattened(&self, field: &'static Field) -> Option<Value> {
        let held = self.conversion.hold(self.value.as_ref()?);
        Some(field_to_value(field, held.view()))
    }
}

/// Reads a mirror, and has `convert` make the field's own type of it once it passed every check.
fn read_mirror<M: FieldType, T>(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
    convert: impl FnOnce(M) -> Result<T, String>,
) -> Result<T, Missed> {
    let mirror = context.unless_failed(|context| super::read_value(input, place, context))?;
    convert(mirror).map_err(|reason| context.not_converted(input, &M::ATTRIBUTE_SHAPE, &reason))
}
