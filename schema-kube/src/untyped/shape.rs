//! Between Terraform's values and the server's, by the types that the server declares.

use std::collections::BTreeMap;

use schema_runtime::Dynamic;
use serde_json::{Map, Value, json};

#[derive(Default)]
pub(crate) enum Shape {
    #[default]
    Any,
    Bool,
    Number,
    Text,
    IntOrText,
    List(Box<Self>),
    Map(Box<Self>),
    Struct(BTreeMap<String, Self>),
}

impl Shape {
    /// The value without its nulls, and with scalars converted as Terraform would: `"80"` is a
    /// port, and `true` a label. What does not convert is left for the server to refuse.
    pub(crate) fn to_server(&self, value: &Value) -> Value {
        let converted = match (self, value) {
            (_, Value::Array(items)) => {
                let items = items.iter().filter(|item| !item.is_null());
                Some(items.map(|item| self.item().to_server(item)).collect())
            }
            (_, Value::Object(members)) => {
                let members = members.iter().filter(|(_, value)| !value.is_null());
                Some(
                    members
                        .map(|(key, it)| (key, self.member(key).to_server(it)))
                        .collect(),
                )
            }
            (Self::Text, Value::Bool(_) | Value::Number(_)) => Some(value.to_string().into()),
            (Self::Bool, Value::String(text)) => text.parse().ok().map(Value::Bool),
            (Self::Number, Value::String(text)) => text.parse().ok().map(Value::Number),
            (Self::IntOrText, Value::String(text)) => text.parse::<i64>().ok().map(Value::from),
            _ => None,
        };
        converted.unwrap_or_else(|| value.clone())
    }

    /// The value with every declared field, so that a reference to an unset one gives null.
    pub(crate) fn to_terraform(&self, value: Value) -> Dynamic {
        let (value, ty) = self.typed(value);
        Dynamic::with_type(value.clone(), &ty).unwrap_or_else(|| value.into())
    }

    /// The value, and its type in Terraform's notation.
    pub(crate) fn typed(&self, value: Value) -> (Value, Value) {
        match (self, value) {
            (Self::Struct(_), Value::Null) => self.typed(Map::new().into()),
            (_, Value::Null) => (Value::Null, self.declared_type()),
            (Self::IntOrText, Value::Number(number)) => {
                (number.to_string().into(), json!("string"))
            }
            (_, Value::Array(items)) => {
                let typed = items.into_iter().map(|item| self.item().typed(item));
                let (items, types): (Vec<_>, Vec<_>) = typed.unzip();
                let ty = self.uniform_type("list", &types);
                (
                    items.into(),
                    ty.unwrap_or_else(|| pair("tuple", types.into())),
                )
            }
            (_, Value::Object(mut members)) => {
                if let Self::Struct(fields) = self {
                    for key in fields.keys() {
                        members.entry(key).or_insert(Value::Null);
                    }
                }
                let mut types = Map::new();
                for (key, value) in &mut members {
                    let ty;
                    (*value, ty) = self.member(key).typed(value.take());
                    types.insert(key.clone(), ty);
                }
                let ty = self.uniform_type("map", types.values());
                (
                    members.into(),
                    ty.unwrap_or_else(|| pair("object", types.into())),
                )
            }
            (_, scalar) => (scalar.clone(), Dynamic::new(scalar).type_json()),
        }
    }

    /// As [`to_terraform`](Self::to_terraform), for an object whose status is left out.
    pub(crate) fn to_terraform_without_status(&self, object: Value) -> Dynamic {
        let (mut value, mut ty) = self.typed(object);
        for members in [Some(&mut value), ty.get_mut(1)].into_iter().flatten() {
            if let Value::Object(members) = members {
                members.remove("status");
            }
        }
        Dynamic::with_type(value.clone(), &ty).unwrap_or_else(|| value.into())
    }

    /// That of a list or a map, which Terraform allows only if all elements have one type.
    fn uniform_type<'a>(
        &self,
        collection: &str,
        types: impl IntoIterator<Item = &'a Value>,
    ) -> Option<Value> {
        let (("list", Self::List(element)) | ("map", Self::Map(element))) = (collection, self)
        else {
            return None;
        };
        let declared = element.declared_type();
        let is_uniform = element.is_closed() && types.into_iter().all(|ty| *ty == declared);
        is_uniform.then(|| pair(collection, declared))
    }

    fn declared_type(&self) -> Value {
        match self {
            Self::Any => json!("dynamic"),
            Self::Bool => json!("bool"),
            Self::Number => json!("number"),
            Self::Text | Self::IntOrText => json!("string"),
            Self::List(item) if item.is_closed() => pair("list", item.declared_type()),
            Self::List(item) => pair("tuple", vec![item.declared_type()].into()),
            Self::Map(entry) => pair("map", entry.declared_type()),
            Self::Struct(fields) => {
                let types = fields.iter().map(|(key, it)| (key, it.declared_type()));
                pair("object", types.collect())
            }
        }
    }

    /// Whether all its values have one type.
    fn is_closed(&self) -> bool {
        match self {
            Self::Any => false,
            Self::List(element) | Self::Map(element) => element.is_closed(),
            Self::Struct(fields) => fields.values().all(Self::is_closed),
            _ => true,
        }
    }

    fn item(&self) -> &Self {
        match self {
            Self::List(item) => item,
            _ => &Self::Any,
        }
    }

    fn member(&self, key: &str) -> &Self {
        match self {
            Self::Map(entry) => entry,
            Self::Struct(fields) => fields.get(key).unwrap_or(&Self::Any),
            _ => &Self::Any,
        }
    }
}

/// `json!` would copy `inside`, at every level.
fn pair(collection: &str, inside: Value) -> Value {
    Value::Array(vec![collection.into(), inside])
}
