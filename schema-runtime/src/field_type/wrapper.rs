//! Types that stand for what they hold.

use std::sync::Arc;

use super::FieldType;
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::View;
use crate::table::shape::Shape;

impl<T: FieldType> FieldType for Option<T> {
    const SHAPE: Shape = Shape::Option(&T::SHAPE);

    #[inline]
    fn read(input: &mut Input<'_>, place: Place, context: &mut Context) -> Result<Self, Missed> {
        match input {
            Input::Zero => Ok(None),
            _ => Ok(Some(T::read(input, place, context)?)),
        }
    }

    #[inline]
    fn view(&self) -> View<'_> {
        match self {
            Some(value) => value.view(),
            None => View::Null,
        }
    }
}

macro_rules! pointers {
    ($($pointer:ident),*) => {$(
        impl<T: FieldType> FieldType for $pointer<T> {
            const SHAPE: Shape = T::SHAPE;
            const SORTS_AS_TEXT: bool = T::SORTS_AS_TEXT;

            fn read(input: &mut Input<'_>, place: Place, context: &mut Context) -> Result<Self, Missed> {
                Ok(Self::new(T::read(input, place, context)?))
            }

            #[inline]
            fn view(&self) -> View<'_> {
                T::view(self)
            }
        }
    )*};
}

pointers!(Box, Arc);
