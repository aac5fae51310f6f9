//! The type under test, without its type, so that the checks are compiled once.

use serde_json::Value;

use crate::table::{Block, Scope, Type};
use crate::{ExpandError, Schema};

type Expanded = Result<Box<dyn Instance>, ExpandError>;

pub(super) struct Subject {
    pub(super) name: &'static str,
    pub(super) block: Block,
    pub(super) expand: fn(&Value) -> Expanded,
    pub(super) expand_json: fn(&[u8]) -> Expanded,
}

impl Subject {
    pub(super) fn of<T: Schema + 'static>() -> Self {
        Self {
            name: std::any::type_name::<T>(),
            block: T::schema().block(Scope::Resource),
            expand: |value| Ok(Box::new(T::expand(value)?)),
            expand_json: |text| Ok(Box::new(T::expand_json(text)?)),
        }
    }

    pub(super) fn ty(&self) -> Type {
        Type::Object(self.block)
    }
}

pub(super) trait Instance {
    fn to_value(&self) -> Value;
    fn to_value_over(&self, prior: &Value) -> Value;
    fn to_json(&self) -> Vec<u8>;
}

impl<T: Schema> Instance for T {
    fn to_value(&self) -> Value {
        self.flatten()
    }

    fn to_value_over(&self, prior: &Value) -> Value {
        self.flatten_over(prior)
    }

    fn to_json(&self) -> Vec<u8> {
        self.flatten_json()
    }
}
