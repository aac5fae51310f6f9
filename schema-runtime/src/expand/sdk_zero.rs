//! The zeros that the Go SDK stores for what is unset.

use serde_json::Value;

use crate::table::field::Flags;
use crate::table::{Attribute, Type};

/// Whether a zero in such a field says nothing. Under a default the SDK stored that default, so
/// there a zero is the user's own.
#[inline]
pub(super) fn stands_for_unset(flags: Flags) -> bool {
    !flags.has(Flags::REQUIRED.with(Flags::DEFAULT))
}

/// Whether a stored value of this attribute is such a zero. One inside a wrapper never is.
pub fn is_sdk_zero(attribute: Attribute, stored: &Value) -> bool {
    let is_zero = match stored {
        Value::Null => true,
        Value::Bool(value) => !value,
        Value::Number(number) => number.as_f64() == Some(0.0),
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty() && !matches!(attribute.ty(), Type::Object(_)),
    };
    is_zero
        && attribute.is_optional()
        && (attribute.field()).is_some_and(|field| stands_for_unset(field.flags))
}
