//! `with = MODULE`

use std::fmt::Display;
use std::marker::PhantomData;

use super::{Converter, MeantFor, read_mirror};
use crate::expand::{Context, Input, Missed, Place};
use crate::field_type::FieldType;

/// A module's `expand`, on a field of type `F`.
pub fn with<F, R, O>(expand: fn(R) -> O) -> Unchecked<F, R, O> {
    Unchecked(expand, PhantomData)
}

pub struct Unchecked<F, R, O>(fn(R) -> O, PhantomData<F>);

#[diagnostic::on_unimplemented(
    message = "this module's `expand` returns no `Result`",
    label = "write it as `pub fn expand(value: R) -> Result<T, E>`",
    note = "`R` is a supported type, `T` the field's type or what its `Option` or collection holds, and `E` any type with `Display`"
)]
pub trait ReturnsResult {
    type With;
    fn into_with(self) -> Self::With;
}

#[diagnostic::do_not_recommend]
impl<F, T, R, E> ReturnsResult for Unchecked<F, R, Result<T, E>> {
    type With = With<F, T, R, E>;

    fn into_with(self) -> Self::With {
        With(self.0, PhantomData)
    }
}

/// A method, since the compiler checks nothing further of what a missing one would give.
pub trait Checked: ReturnsResult + Sized {
    fn checked(self) -> Self::With {
        self.into_with()
    }
}

impl<U: ReturnsResult> Checked for U {}

/// `expand` makes a `T` of an `R`.
pub struct With<F, T, R, E>(fn(R) -> Result<T, E>, PhantomData<F>);

impl<F, T, R, E> With<F, T, R, E> {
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

#[diagnostic::on_unimplemented(
    message = "this module's `flatten` returns `{Self}`, and its `expand` takes `{R}`",
    label = "write it as `pub fn flatten(value: &T) -> {R}`"
)]
pub trait Mirrored<R> {
    fn into_mirror(self) -> R;
}

#[diagnostic::do_not_recommend]
impl<R> Mirrored<R> for R {
    fn into_mirror(self) -> R {
        self
    }
}

/// With one impl alone, the compiler would infer the type and give a message of its own.
pub struct Decoy<R>(R);

#[diagnostic::do_not_recommend]
impl<R> Mirrored<Decoy<R>> for R {
    fn into_mirror(self) -> Decoy<R> {
        Decoy(self)
    }
}

/// Passes on what a module's `flatten` returned.
pub fn mirrored<R>(flattened: impl Mirrored<R>) -> R {
    flattened.into_mirror()
}

pub struct Module<T, R, E> {
    expand: fn(R) -> Result<T, E>,
    flatten: fn(&T) -> R,
}

impl<T, R, E> MeantFor for Module<T, R, E> {
    type Item = T;
}

impl<T, R: FieldType, E: Display> Converter for Module<T, R, E> {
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
