//! The spellings of "unset", and the values that unset expands to.

use std::borrow::Cow;

use serde_json::Value;

use super::scalar::{self, Meaning};
use super::{dynamic, items};
use crate::table::field::Flags;
use crate::table::{Attribute, Block, Format, Type};

impl Attribute {
    /// Whether the value is unset, or is just what unset would expand to.
    pub(super) fn means_unset(self, value: &Value) -> bool {
        if self.reads_as_unset(value) {
            return true;
        }
        let value = &*self.without_skipped(value);
        match self
            .implied_value()
            .filter(|implied| !self.reads_as_unset(implied))
        {
            Some(implied) => self.same_when_set(value, &implied),
            // APIs do not keep an empty collection apart from none, but an empty one selects a variant.
            None => is_empty(self.ty(), value) && !self.is_variant(),
        }
    }

    /// Whether the value is what `#[derive(Default)]` gives the field, whatever the schema's own
    /// `default` is.
    #[doc(hidden)]
    pub fn is_rust_default(self, value: &Value) -> bool {
        match self.ty() {
            _ if self.is_option() => self.reads_as_unset(value),
            Type::String(Format::Enum(values)) if values.default.is_some() => {
                let variant = values.default.and_then(|at| values.variants().get(at));
                variant.is_some_and(|variant| *value == variant.value())
            }
            Type::String(Format::Json) => *value == "null",
            Type::String(Format::JsonObject) => *value == "{}",
            Type::List(element) if element.is_only() => (element.ty().block())
                .is_some_and(|block| items(value).iter().all(|item| block.is_rust_default(item))),
            Type::Object(block) => block.is_rust_default(value),
            ty => value.is_null() || is_zero(ty, value),
        }
    }

    /// The value without the null entries that `skip_nulls` makes none.
    pub(super) fn without_skipped(self, value: &Value) -> Cow<'_, Value> {
        match value {
            Value::Object(entries)
                if self.skips_nulls() && entries.values().any(Value::is_null) =>
            {
                let kept = entries.iter().filter(|(_, item)| !item.is_null());
                Cow::Owned(
                    kept.map(|(key, item)| (key.clone(), item.clone()))
                        .collect(),
                )
            }
            _ => Cow::Borrowed(value),
        }
    }

    /// Whether expand takes the value for unset.
    #[doc(hidden)]
    pub fn reads_as_unset(self, value: &Value) -> bool {
        let flags = self.field().map_or(Flags::NONE, |field| field.flags);
        match value {
            Value::Null => true,
            Value::Object(_) if flags.has(Flags::DYNAMIC) => dynamic::is_typed_null(value),
            Value::Array(blocks) if blocks.is_empty() && self.unset_is_empty_list() => true,
            Value::Array(blocks) if flags.has(Flags::NULLABLE) => {
                match (blocks.as_slice(), self.ty().block()) {
                    ([wrapper], Some(block)) => block.attributes().all(|inner| {
                        wrapper["value"].is_null() || is_blank(inner.ty(), &wrapper["value"])
                    }),
                    _ => false,
                }
            }
            _ if flags.has(Flags::ZERO_IS_UNSET) => {
                is_zero(self.ty(), &self.without_skipped(value))
            }
            _ => {
                self.field().is_some()
                    && !flags.has(Flags::REQUIRED)
                    && value == ""
                    && is_blank(self.ty(), value)
            }
        }
    }
}

impl Block {
    fn is_rust_default(self, object: &Value) -> bool {
        (self.attributes()).all(|attribute| attribute.is_rust_default(&object[attribute.name()]))
    }
}

fn is_blank(ty: Type, value: &Value) -> bool {
    matches!(ty, Type::String(format) if format.has_no_empty_value()) && value == ""
}

fn is_empty(ty: Type, value: &Value) -> bool {
    match ty {
        Type::List(_) | Type::Set(_) => items(value).is_empty(),
        Type::Map(..) => value.as_object().is_some_and(serde_json::Map::is_empty),
        _ => false,
    }
}

fn is_zero(ty: Type, value: &Value) -> bool {
    match (ty, value) {
        (Type::Bool, _) => *value == false,
        (Type::Number(kind), _) => scalar::number(kind, value) == Some(Meaning::Integer(0)),
        (Type::String(Format::Text(ty)), Value::String(text)) => {
            text.is_empty() || ty.is_zero(text)
        }
        (Type::String(format), Value::String(text)) => match scalar::text(format, text) {
            Meaning::Quantity(quantity) => quantity.is_zero(),
            Meaning::Duration(duration) => duration.is_zero(),
            meaning => text.is_empty() || meaning == Meaning::Integer(0),
        },
        _ => is_empty(ty, value),
    }
}
