//! Arrays: lists of exactly so many items.

use super::FieldType;
use super::collection::{Container, ReadItem, read_sequence};
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::{ListView, View};
use crate::table::Validator;
use crate::table::shape::Shape;
use crate::table::validator::build::length;

/// The validator that an array has by its type.
pub(super) struct Exactly<const N: usize>;

impl<const N: usize> Exactly<N> {
    pub(super) const LENGTH: &'static Validator = &length(N, Some(N));
}

impl<T, const N: usize> Container for [T; N] {
    type Item = T;
}

impl<T: FieldType, const N: usize> FieldType for [T; N] {
    const ATTRIBUTE_SHAPE: Shape = Shape::Array(&Vec::<T>::ATTRIBUTE_SHAPE, Exactly::<N>::LENGTH);

    fn read_attribute(
        out: &mut Option<Self>,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        let shape = &T::ATTRIBUTE_SHAPE;
        *out = Some(read_array(input, place, context, shape, T::read_attribute)?);
        Ok(())
    }

    fn view_attribute(&self) -> View<'_> {
        View::List(self)
    }
}

impl<T: FieldType, const N: usize> ListView for [T; N] {
    fn count(&self) -> usize {
        N
    }

    fn each<'a>(&'a self, visit: &mut dyn FnMut(View<'a>)) {
        for item in self {
            visit(item.view_attribute());
        }
    }
}

pub(super) fn read_array<T, const N: usize>(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
    item_shape: &Shape,
    read: impl ReadItem<T>,
) -> Result<[T; N], Missed> {
    let items: Vec<T> = if matches!(input, Input::Zero) {
        let zero = |_| {
            let mut item = None;
            read(&mut item, &mut Input::Zero, Place::ROOT, context)?;
            item.ok_or(Missed::Unset)
        };
        (0..N).map(zero).collect::<Result<_, _>>()?
    } else {
        context.unless_failed(|context| read_sequence(input, place, context, item_shape, read))?
    };
    let count = items.len();
    (items.try_into()).map_err(|_| context.wrong_length(count, Exactly::<N>::LENGTH))
}
