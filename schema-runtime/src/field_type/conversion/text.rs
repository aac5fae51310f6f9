//! `text` on a field.

use super::{Converter, Innermost, MeantFor};
use crate::expand::{Context, Input, Missed, Place};
use crate::field_type::TextField;
use crate::table::shape::Shape;
use crate::table::{Format, format};

pub fn as_text<T>(item: Innermost<T>) -> Text<T> {
    Text(item)
}

pub struct Text<T>(Innermost<T>);

impl<T> MeantFor for Text<T> {
    type Item = T;
}

impl<T: TextField> Converter for Text<T> {
    type Mirror = String;
    const SHAPE: Shape = Shape::String(Format::Text(&format::text_type("text", T::canonical, &[])));

    fn read(
        &self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<T, Missed> {
        T::read(input, place, context)
    }

    fn mirror(&self, item: &T) -> Result<String, String> {
        Ok(item.view().text(false).into_owned())
    }
}
