//! All that generated code asks of a field's type.
//!
//! Asking through one trait makes every use fail alike, which rustc reports once. It
//! validates each constant through every table below it, so there is one constant a use.
#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    reason = "only generated code names these"
)]

use serde_json::Value;

use super::{FieldType, Staged, read_value};
use crate::expand::{Context, Input, Missed, Place, Slot};
use crate::flatten::{View, field_to_value};
use crate::table::field::Field;
use crate::table::row::Row;
use crate::table::shape::Shape;

/// `T: Default`, with advice for a type that lacks it. As a bound on `T` itself, rustc would give
/// the advice of [`OptionalField`] instead.
#[diagnostic::on_unimplemented(
    message = "`{T}` has no `Default`, for when this attribute is unset",
    label = "an optional attribute",
    note = "wrap the type in `Option`, mark the field `#[schema(required)]` or `#[schema(default = …)]`, or give the type a `Default`"
)]
pub trait HasDefault<T> {
    fn value() -> T;
}

#[diagnostic::do_not_recommend]
impl<T: Default> HasDefault<T> for () {
    #[inline]
    fn value() -> T {
        T::default()
    }
}

with_advice! {
    /// A field that starts at its type's `Default`.
    pub trait OptionalField: Sized {
        const ROW: Row;
        fn unset() -> Self;
        fn slot(&mut self) -> &mut dyn Slot;
        fn view(&self) -> View<'_>;
    }
}

impl<T: FieldType> OptionalField for T
where
    (): HasDefault<T>,
{
    const ROW: Row = match T::ATTRIBUTE_SHAPE {
        Shape::Option(_) => Row::new(T::ATTRIBUTE_SHAPE),
        shape => Row::refilled(shape, T::DEFAULTS_TO_EMPTY).unset(flatten_default::<T>),
    };

    #[inline]
    fn unset() -> Self {
        <() as HasDefault<T>>::value()
    }

    #[inline]
    fn slot(&mut self) -> &mut dyn Slot {
        self
    }

    #[inline]
    fn view(&self) -> View<'_> {
        self.view_attribute()
    }
}

fn flatten_default<T: FieldType>(field: &'static Field) -> Value
where
    (): HasDefault<T>,
{
    field_to_value(field, <() as HasDefault<T>>::value().view_attribute())
}

with_advice! {
    /// A field whose value comes from elsewhere when it is unset, so that it needs no `Default`.
    pub trait StagedField: Sized {
        const ROW: Row;
        /// The row of a field that holds a value before it is read.
        const REFILLED_ROW: Row;

        fn stage() -> Staged<Self> {
            Staged { value: None }
        }

        fn slot(staged: &mut Staged<Self>) -> &mut dyn Slot;
        /// Lends a field that holds its struct's default, and says if that is more than an empty value.
        fn refill(&mut self, starts_empty: &mut bool) -> &mut dyn Slot;
        fn read(input: &mut Input<'_>, place: Place, context: &mut Context) -> Result<Self, Missed>;
        fn view(&self) -> View<'_>;
    }
}

impl<T: FieldType> StagedField for T {
    const ROW: Row = Row::new(T::ATTRIBUTE_SHAPE);
    const REFILLED_ROW: Row = Row::refilled(T::ATTRIBUTE_SHAPE, T::DEFAULTS_TO_EMPTY);

    #[inline]
    fn slot(staged: &mut Staged<Self>) -> &mut dyn Slot {
        staged
    }

    #[inline]
    fn refill(&mut self, starts_empty: &mut bool) -> &mut dyn Slot {
        if T::DEFAULTS_TO_EMPTY {
            *starts_empty &= self.is_empty_attribute();
        }
        self
    }

    #[inline]
    fn read(input: &mut Input<'_>, place: Place, context: &mut Context) -> Result<Self, Missed> {
        read_value(input, place, context)
    }

    #[inline]
    fn view(&self) -> View<'_> {
        self.view_attribute()
    }
}
