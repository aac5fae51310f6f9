//! The traits through which a field's type resolves, whatever its spelling.
//!
//! They are kept tiny, since every method is compiled again for every type. A bound on `Schema`
//! brings their members into scope, so those have names that a user's own will not clash with.

mod collection;
mod scalar;
mod wrapper;

use serde_json::Value;

use crate::Table;
use crate::expand::{Context, Input, Missed, Place, Reader, Slot, Staged};
use crate::flatten::{Lend, View, field_to_value};
use crate::table::field::{Field, Unset};
use crate::table::shape::Shape;

/// A type that a field can have.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Terraform type",
    label = "not supported as an attribute",
    note = "for a type of your own, add `#[derive(Schema)]` to it",
    note = "for any other, convert it with `#[schema(with = MODULE)]`, or leave the field out with `#[schema(skip)]`"
)]
pub trait FieldType: Sized {
    /// What the type is to Terraform.
    const ATTRIBUTE_SHAPE: Shape;

    /// Whether `Ord` orders values as their text does.
    const SORTS_AS_TEXT: bool = false;

    /// Whether `Default` gives what an empty string or collection reads as.
    const DEFAULTS_TO_EMPTY: bool = false;

    /// Reads a value into `out`, which is empty. That spares large structs a copy at every level.
    ///
    /// # Errors
    ///
    /// Why there is none. A value may also come back after a problem in it was reported.
    fn read_attribute(
        out: &mut Option<Self>,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed>;

    /// Reads a value in place of this one, which is the type's `Default`.
    ///
    /// # Errors
    ///
    /// Why there is none.
    #[inline]
    fn replace_attribute(
        &mut self,
        input: &mut Input<'_>,
        place: Place,
        context: &mut Context,
    ) -> Result<(), Missed> {
        *self = read_value(input, place, context)?;
        Ok(())
    }

    /// Lends the value to flatten.
    fn view_attribute(&self) -> View<'_>;
}

/// [`FieldType::read_attribute`], for a value that is wanted back.
///
/// # Errors
///
/// Why there is none.
#[inline(always)]
pub fn read_value<T: FieldType>(
    input: &mut Input<'_>,
    place: Place,
    context: &mut Context,
) -> Result<T, Missed> {
    let mut out = None;
    T::read_attribute(&mut out, input, place, context)?;
    out.ok_or(Missed::Failed)
}

/// A derived type with a table.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Terraform schema",
    note = "add `#[derive(Schema)]` to it; the trait cannot be written by hand"
)]
pub trait Record: FieldType + Lend {
    /// The rows of the table.
    const SCHEMA_ROWS: &'static [Field];

    /// The table.
    const SCHEMA_TABLE: &'static Table;

    /// Stages the fields, has `reader` fill them, and puts the value together in `out`.
    fn build_record(out: &mut Option<Self>, reader: &mut Reader<'_, '_>) -> Option<()>;
}

/// All that generated code asks of an optional field's type.
///
/// Asking through one trait makes every use fail alike, which rustc reports once.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an optional Terraform attribute",
    label = "needs a Terraform type, and a `Default` for when it is unset",
    note = "for a type of your own, add `#[derive(Schema)]` to it; convert any other with `#[schema(with = MODULE)]`, or leave the field out with `#[schema(skip)]`",
    note = "for a type without `Default`, wrap it in `Option`, or mark the field `#[schema(required)]` or `#[schema(default = …)]`"
)]
#[allow(missing_docs, reason = "only generated code names these")]
pub trait OptionalField: Sized {
    const SHAPE: Shape;
    const ROW: Field;
    fn unset() -> Self;
    fn slot(&mut self) -> &mut dyn Slot;
    fn view(&self) -> View<'_>;
}

#[diagnostic::do_not_recommend]
impl<T: FieldType + Default> OptionalField for T {
    const SHAPE: Shape = T::ATTRIBUTE_SHAPE;
    const ROW: Field = Field::new(T::ATTRIBUTE_SHAPE).unset(match T::ATTRIBUTE_SHAPE {
        Shape::Option(_) => Unset::Null,
        _ if T::DEFAULTS_TO_EMPTY => Unset::Empty(flatten_default::<T>),
        _ => Unset::Value(flatten_default::<T>),
    });

    #[inline]
    fn unset() -> Self {
        Self::default()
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

fn flatten_default<T: FieldType + Default>(field: &'static Field) -> Value {
    field_to_value(field, T::default().view_attribute())
}

/// The same for a field that is required or has a `default`, and so needs no `Default`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Terraform type",
    label = "not supported as an attribute",
    note = "for a type of your own, add `#[derive(Schema)]` to it",
    note = "for any other, convert it with `#[schema(with = MODULE)]`, or leave the field out with `#[schema(skip)]`"
)]
#[allow(missing_docs, reason = "only generated code names these")]
pub trait StagedField: Sized {
    const SHAPE: Shape;
    const ROW: Field = Field::new(Self::SHAPE);
    fn stage() -> Staged<Self> {
        Staged { value: None }
    }
    fn slot(staged: &mut Staged<Self>) -> &mut dyn Slot;
    fn view(&self) -> View<'_>;
}

#[diagnostic::do_not_recommend]
impl<T: FieldType> StagedField for T {
    const SHAPE: Shape = T::ATTRIBUTE_SHAPE;

    #[inline]
    fn slot(staged: &mut Staged<Self>) -> &mut dyn Slot {
        staged
    }

    #[inline]
    fn view(&self) -> View<'_> {
        self.view_attribute()
    }
}

/// The shape of a field that goes through `with`, from its module's `flatten`.
pub const fn converted_shape<F, R: FieldType>(_: fn(&F) -> R) -> Shape {
    R::ATTRIBUTE_SHAPE
}

/// Gives the author's functions a field without its `Option`.
///
/// For an `Option` the inherent method wins over [`PresentValue`]'s, also through an alias.
#[derive(Debug)]
pub struct Present<'a, T>(pub &'a T);

impl<'a, T> Present<'a, Option<T>> {
    /// The value, if there is one.
    pub fn value(self) -> Option<&'a T> {
        self.0.as_ref()
    }
}

/// [`Present`] for a field that is no `Option`.
pub trait PresentValue<'a, T> {
    /// The value.
    fn value(self) -> Option<&'a T>;
}

impl<'a, T> PresentValue<'a, T> for Present<'a, T> {
    fn value(self) -> Option<&'a T> {
        Some(self.0)
    }
}
