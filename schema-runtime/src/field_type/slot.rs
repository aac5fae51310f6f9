//! Where generated code keeps a field until its struct can be put together.

use serde_json::Value;

use super::FieldType;
use crate::expand::{Context, Input, Missed, Place, Slot, fill_alone};
use crate::flatten::field_to_value;
use crate::table::field::Field;

/// A field that starts with a value is its own slot.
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
        let Some(value) = &self.value else {
            return None;
        };
        Some(field_to_value(field, value.view_attribute()))
    }
}
