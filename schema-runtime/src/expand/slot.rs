//! Where generated code stages a field until its struct can be put together.

use std::fmt::Display;

use serde_json::Value;

use super::field::read_field;
use super::{Context, Input, Missed, Place, ProblemKind};
use crate::field_type::{FieldType, read_value};
use crate::flatten::field_to_value;
use crate::options::unchecked;
use crate::table::field::{Field, Flags, Preset};

/// A field that the runtime can fill without knowing its type.
pub trait Slot {
    /// Reads `input` into the field.
    ///
    /// # Errors
    ///
    /// Why the field was not filled.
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
        self.replace_attribute(input, place, context)
    }

    fn flattened(&self, field: &'static Field) -> Option<Value> {
        Some(field_to_value(field, self.view_attribute()))
    }
}

/// A field that starts empty.
#[derive(Debug)]
pub struct Staged<T> {
    /// The field, once it is filled.
    pub value: Option<T>,
}

impl<T: FieldType> Staged<T> {
    /// Expands one attribute's value alone, for the author's comparisons.
    pub fn expand(mut self, field: &'static Field, value: &Value) -> Option<T> {
        fill_alone(field, value, &mut self)?;
        self.value
    }
}

impl<T: FieldType> Slot for Staged<T> {
    fn fill(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        T::read_attribute(&mut self.value, input, place, context)
    }

    fn flattened(&self, field: &'static Field) -> Option<Value> {
        self.value.as_ref()?.flattened(field)
    }
}

/// A field of type `F` that starts empty, and that is read as `R`.
#[derive(Debug)]
pub struct Converted<F, R, E> {
    /// The field, once it is filled.
    pub value: Option<F>,
    expand: fn(R) -> Result<F, E>,
    flatten: fn(&F) -> R,
}

impl<F, R: FieldType, E: Display> Converted<F, R, E> {
    /// A slot that goes through the two functions of a `with` module.
    pub fn new(expand: fn(R) -> Result<F, E>, flatten: fn(&F) -> R) -> Self {
        Self {
            value: None,
            expand,
            flatten,
        }
    }

    /// As [`Staged::expand`].
    pub fn expand(mut self, field: &'static Field, value: &Value) -> Option<F> {
        fill_alone(field, value, &mut self)?;
        self.value
    }
}

impl<F, R: FieldType, E: Display> Slot for Converted<F, R, E> {
    fn fill(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        let mark = context.mark();
        let read = read_value(input, place, context)?;
        // The author's conversion sees only what passed every check.
        if context.failed_since(mark) {
            return Err(Missed::Failed);
        }
        let holds_secret = R::ATTRIBUTE_SHAPE.holds(Flags::SECRET);
        self.value = Some(
            (self.expand)(read).map_err(|reason| refused(input, &reason, holds_secret, context))?,
        );
        Ok(())
    }

    fn flattened(&self, field: &'static Field) -> Option<Value> {
        (self.flatten)(self.value.as_ref()?).flattened(field)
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

/// Fills `slot` as a whole expand would, so an unset value becomes the field's default.
fn fill_alone(field: &'static Field, value: &Value, slot: &mut dyn Slot) -> Option<()> {
    let implied = || match field.default {
        Some(Preset::Literal(literal)) => Some(literal.to_value()),
        Some(Preset::Expr(evaluate)) => Some(evaluate(field)),
        None => field.unset.map(|evaluate| evaluate(field)),
    };
    let mut context = Context::new(unchecked());
    let mut is_unset = |value: &Value| {
        read_field(field, &mut value.into(), slot, &mut context) == Err(Missed::Unset)
    };
    if is_unset(value) && implied().is_none_or(|implied| is_unset(&implied)) {
        slot.fill(&mut Input::Zero, Place::ROOT, &mut context)
            .ok()?;
    }
    context.finish().ok().map(drop)
}
