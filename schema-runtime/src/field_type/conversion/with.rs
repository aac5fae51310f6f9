//! `with = MODULE`

use std::fmt::Display;
use std::marker::PhantomData;

use super::{Converter, read_mirror};
use crate::expand::{Context, Input, Missed, Place};
use crate::field_type::FieldType;

/// A module's `expand`, which makes a `T` of an `R`, on a field of type `F`.
pub struct With<F, T, R, E>(fn(R) -> Result<T, E>, PhantomData<F>);

impl<F, T, R, E> With<F, T, R, E> {
    pub fn new(expand: fn(R) -> Result<T, E>) -> Self {
        Self(expand, PhantomData)
    }

    pub fn flatten(self, flatten: fn(&T) -> R) -> Module<T, R, E> {
        let expand = self.0;
        Module { expand, flatten }
    }
}

impl<Whole, R, E> With<Whole, Whole, R, E> {
    /// Settles the type of a generic module, which would fit the field and its elements alike.
    #[must_use]
    pub fn whole_if_it_fits(self) -> Self {
        self
    }
}

pub struct Module<T, R, E> {
    expand: fn(R) -> Result<T, E>,
    flatten: fn(&T) -> R,
}

impl<T, R: FieldType, E: Display> Converter for Module<T, R, E> {
    type Item = T;
    type Mirror = R;

    fn read(
        &self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<T, Missed> {
        read_mirror(input, place, context, |mirror| {
            (self.expand)(mirror).map_err(|reason| reason.to_string())
        })
    }

    fn mirror(&self, item: &T) -> Result<R, String> {
        Ok((self.flatten)(item))
    }
}
