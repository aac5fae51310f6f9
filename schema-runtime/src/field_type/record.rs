//! Derived types with a table, as fields and as whole resources.

use serde_json::Value;

use super::FieldType;
use crate::expand::object::Target;
use crate::expand::{self, Context, ExpandError, Input, Place, Reader};
use crate::flatten::{Lend, field_to_value};
use crate::table::field::Field;
use crate::{Options, Table};

/// A derived type with a table.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Terraform schema",
    note = "add `#[derive(Schema)]` to it; the trait cannot be written by hand"
)]
pub trait Record: FieldType + Lend {
    /// The table.
    const SCHEMA_TABLE: &'static Table;

    /// Lends the fields to `reader`, and puts the value together in `out`.
    fn build_record(out: &mut Option<Self>, reader: &mut Reader<'_, '_>) -> Option<()>;

    /// The value that serde takes missing fields from.
    fn unset_record() -> Option<Self> {
        None
    }
}

impl<T: Record> Target for Option<T> {
    fn build(&mut self, reader: &mut Reader<'_, '_>) -> Option<()> {
        T::build_record(self, reader)
    }
}

/// What `field` holds in the [`Record::unset_record`] of its struct.
pub fn unset_field<T: Record>(field: &'static Field) -> Value {
    T::unset_record().map_or(Value::Null, |record| flatten_field(&record, field))
}

fn flatten_field(record: &dyn Lend, field: &Field) -> Value {
    let mut value = Value::Null;
    record.lend_fields(&mut |table, views| {
        if let Some(found) = table.index.find(table.fields, field.name) {
            value = field_to_value(field, views[found.row]);
        }
    });
    value
}

/// Expands a whole resource. Without a value and without a problem, something was unknown.
///
/// # Errors
///
/// Every problem in `input`.
pub fn from_input_if_known<T: FieldType>(
    input: &mut Input<'_>,
    options: Options,
) -> Result<Option<T>, ExpandError> {
    let mut out = None;
    let all_known = read_root(&mut out, input, options)?;
    Ok(out.filter(|_| all_known))
}

/// Expands a whole resource.
///
/// # Errors
///
/// Every problem in `input`, where an unknown value is one.
pub fn from_input<T: FieldType>(input: &mut Input<'_>, options: Options) -> Result<T, ExpandError> {
    let mut out = None;
    match (read_root(&mut out, input, options)?, out) {
        (true, Some(value)) => Ok(value),
        _ => Err(ExpandError::unknown_value()),
    }
}

pub(crate) fn from_json<T: FieldType>(text: &[u8]) -> Result<T, ExpandError> {
    let (mut out, mut outcome) = (None, Ok(true));
    expand::json::parse(text, &mut |input| {
        outcome = read_root(&mut out, input, Options::new());
    })?;
    outcome?;
    out.ok_or_else(ExpandError::unknown_value)
}

/// Gives whether every value was known.
fn read_root<T: FieldType>(
    out: &mut Option<T>,
    input: &mut Input<'_>,
    options: Options,
) -> Result<bool, ExpandError> {
    let mut context = Context::new(options);
    // Why there is no value is in the context too.
    let _ = match input {
        Input::Null => T::read_attribute(out, &mut Input::Zero, Place::ROOT, &mut context),
        _ => T::read_attribute(out, input, Place::ROOT, &mut context),
    };
    context.finish()
}
