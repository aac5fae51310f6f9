//! A field of any type, as expand sees it.

use serde_json::Value;

use super::field::read_field;
use super::{Context, Input, Missed, Place};
use crate::options::unchecked;
use crate::table::field::{Field, Preset};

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

/// Fills `slot` as a whole expand would, so an unset value becomes the field's default.
pub(crate) fn fill_alone(field: &'static Field, value: &Value, slot: &mut dyn Slot) -> Option<()> {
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
