//! Where generated code stages a field until its struct can be put together.

use std::convert::Infallible;
use std::fmt::Display;

use serde_json::Value;

use super::field::read_field;
use super::{Context, Input, Missed, Place, ProblemKind};
use crate::field_type::FieldType;
use crate::flatten::field_to_value;
use crate::options::unchecked;
use crate::table::field::{Field, Flags};

/// A field that the runtime can fill without knowing its type.
pub trait Slot {
    /// Reads `input` into the field.
    ///
    /// # Errors
    ///
    /// Why the field was left as it was.
    fn fill(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed>;

    /// What the field holds so far, as flatten would write it.
    fn flattened(&self, field: &'static Field) -> Option<Value>;
}

/// An optional field is its own slot, starting from its `Default`.
impl<T: FieldType> Slot for T {
    fn fill(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        *self = T::read(input, place, context)?;
        Ok(())
    }

    fn flattened(&self, field: &'static Field) -> Option<Value> {
        Some(field_to_value(field, self.view()))
    }
}

/// A field of type `F` that starts empty, and that is read as `R`.
#[derive(Debug)]
pub struct Staged<F, R = F, E = Infallible> {
    /// The field, once it is filled.
    pub value: Option<F>,
    convert: fn(R) -> Result<F, E>,
    flatten: fn(&'static Field, &F) -> Value,
}

impl<F, R, E> Staged<F, R, E> {
    /// A slot that converts what it reads.
    pub fn new(convert: fn(R) -> Result<F, E>, flatten: fn(&'static Field, &F) -> Value) -> Self {
        Self {
            value: None,
            convert,
            flatten,
        }
    }
}

impl<F, R: FieldType, E: Display> Staged<F, R, E> {
    /// Expands one attribute's value alone, for the author's comparisons.
    pub fn expand(mut self, field: &'static Field, value: &Value) -> Option<F> {
        let mut context = Context::new(unchecked());
        if read_field(field, &mut value.into(), &mut self, &mut context) == Err(Missed::Unset) {
            self.fill(&mut Input::Zero, Place::ROOT, &mut context)
                .ok()?;
        }
        context.finish().ok().and(self.value)
    }
}

impl<F, R: FieldType, E: Display> Slot for Staged<F, R, E> {
    fn fill(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        let mark = context.mark();
        let read = R::read(input, place, context)?;
        // The author's conversion sees only what passed every check.
        if context.failed_since(mark) {
            return Err(Missed::Failed);
        }
        match (self.convert)(read) {
            Ok(value) => self.value = Some(value),
            Err(reason) => {
                return Err(refused(
                    input,
                    &reason,
                    R::SHAPE.holds(Flags::SECRET),
                    context,
                ));
            }
        }
        Ok(())
    }

    fn flattened(&self, field: &'static Field) -> Option<Value> {
        Some((self.flatten)(field, self.value.as_ref()?))
    }
}

fn refused(
    input: &Input<'_>,
    reason: &dyn Display,
    holds_secret: bool,
    context: &mut Context,
) -> Missed {
    if matches!(input, Input::Zero) {
        return Missed::Unset;
    }
    let mut mode = context.mode;
    mode.secret |= holds_secret;
    context.in_mode(mode, |context| {
        context.refused(ProblemKind::Unparsable, reason)
    })
}
