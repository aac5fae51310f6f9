//! Any field type, outside a struct.

use schema_runtime::__private::{FieldType, unchecked};
use schema_runtime::{ExpandError, Schema, Table};
use serde_json::{Value, json};

/// A type that a field of a derived struct can have: a scalar, a collection, an enum or a struct.
///
/// It is implemented for all of them, and cannot be for any other.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has no Terraform type",
    note = "use a type that a field of a `#[derive(Schema)]` struct can have"
)]
pub trait ValueType: FieldType {
    /// A table whose one attribute has this type.
    #[doc(hidden)]
    fn lone_table() -> &'static Table;

    /// An object of that table.
    #[doc(hidden)]
    fn flatten_lone(self) -> Value;

    #[doc(hidden)]
    fn expand_lone(value: Value) -> Result<Self, ExpandError>;
}

#[derive(Schema)]
struct Lone<T> {
    #[schema(required)]
    value: T,
}

impl<T: FieldType> ValueType for T {
    fn lone_table() -> &'static Table {
        Lone::<T>::schema()
    }

    fn flatten_lone(self) -> Value {
        Lone { value: self }.flatten()
    }

    fn expand_lone(value: Value) -> Result<Self, ExpandError> {
        Lone::expand_with(&json!({ "value": value }), unchecked()).map(|lone| lone.value)
    }
}
