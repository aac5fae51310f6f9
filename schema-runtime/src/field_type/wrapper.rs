//! Types that stand for what they hold.

use std::sync::Arc;

use super::collection::Container;
use super::{FieldType, read_value};
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::View;
use crate::table::shape::Shape;

impl<T> Container for Option<T> {
    type Item = T;
}

impl<T: FieldType> FieldType for Option<T> {
    const ATTRIBUTE_SHAPE: Shape = Shape::Option(&T::ATTRIBUTE_SHAPE);

    #[inline]
    fn read_attribute(
        out: &mut Option<Self>,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        let mut value = None;
        value.replace_attribute(input, place, context)?;
        *out = Some(value);
        Ok(())
    }

    /// An `Option` is itself the place that `T` is read into.
    #[inline]
    fn replace_attribute(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        if matches!(input, Input::Zero) {
            return Ok(());
        }
        T::read_attribute(self, input, place, context)
    }

    #[inline]
    fn view_attribute(&self) -> View<'_> {
        match self {
            Some(value) => value.view_attribute(),
            None => View::Null,
        }
    }
}

macro_rules! pointers {
    ($($pointer:ident),*) => {$(
        impl<T> Container for $pointer<T> {
            type Item = T;
        }

        impl<T: FieldType> FieldType for $pointer<T> {
            const ATTRIBUTE_SHAPE: Shape = T::ATTRIBUTE_SHAPE;
            const SORTS_AS_TEXT: bool = T::SORTS_AS_TEXT;

            fn read_attribute(
                out: &mut Option<Self>,
                input: &mut Input<'_>,
                place: Place,
                context: &mut Context,
            ) -> Result<(), Missed> {
                *out = Some(Self::new(read_value(input, place, context)?));
                Ok(())
            }

            #[inline]
            fn view_attribute(&self) -> View<'_> {
                T::view_attribute(self)
            }
        }
    )*};
}

pointers!(Box, Arc);
