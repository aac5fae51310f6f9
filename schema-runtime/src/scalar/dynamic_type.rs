//! The type that a dynamic value carries with it.
#![allow(missing_docs, reason = "only `schema-provider` sees this")]

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

/// It comes with the value and not from a table, and so has tuples and no flags.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DynamicType {
    /// That of a bare `null`.
    #[default]
    Open,
    Bool,
    Number,
    String,
    List(Box<Self>),
    Set(Box<Self>),
    Map(Box<Self>),
    Tuple(Vec<Self>),
    Object(BTreeMap<String, Self>),
}

impl DynamicType {
    /// The type of the value as an HCL literal.
    pub(crate) fn of(value: &Value) -> Self {
        match value {
            Value::Null => Self::Open,
            Value::Bool(_) => Self::Bool,
            Value::Number(_) => Self::Number,
            Value::String(_) => Self::String,
            Value::Array(items) => Self::Tuple(items.iter().map(Self::of).collect()),
            Value::Object(members) => {
                let members = members.iter().map(|(key, it)| (key.clone(), Self::of(it)));
                Self::Object(members.collect())
            }
        }
    }

    pub fn from_json(json: &Value) -> Option<Self> {
        let (kind, inside) = match json.as_array().map(Vec::as_slice) {
            Some([kind, inside]) => (kind.as_str()?, Some(inside)),
            _ => (json.as_str()?, None),
        };
        let boxed = |item| Self::from_json(item).map(Box::new);
        Some(match (kind, inside) {
            ("dynamic", None) => Self::Open,
            ("bool", None) => Self::Bool,
            ("number", None) => Self::Number,
            ("string", None) => Self::String,
            ("list", Some(item)) => Self::List(boxed(item)?),
            ("set", Some(item)) => Self::Set(boxed(item)?),
            ("map", Some(item)) => Self::Map(boxed(item)?),
            ("tuple", Some(Value::Array(items))) => {
                Self::Tuple(items.iter().map(Self::from_json).collect::<Option<_>>()?)
            }
            ("object", Some(Value::Object(members))) => {
                let member = |(key, ty): (&String, _)| Some((key.clone(), Self::from_json(ty)?));
                Self::Object(members.iter().map(member).collect::<Option<_>>()?)
            }
            _ => return None,
        })
    }

    pub fn to_json(&self) -> Value {
        match self {
            Self::Open => json!("dynamic"),
            Self::Bool => json!("bool"),
            Self::Number => json!("number"),
            Self::String => json!("string"),
            Self::List(item) => json!(["list", item.to_json()]),
            Self::Set(item) => json!(["set", item.to_json()]),
            Self::Map(item) => json!(["map", item.to_json()]),
            Self::Tuple(items) => {
                json!(["tuple", items.iter().map(Self::to_json).collect::<Value>()])
            }
            Self::Object(members) => {
                let members = members.iter().map(|(key, ty)| (key.clone(), ty.to_json()));
                json!(["object", members.collect::<Map<_, _>>()])
            }
        }
    }

    /// The type of an item, if this is a list, a set or a tuple that has one there.
    pub fn item(&self, index: usize) -> Option<&Self> {
        match self {
            Self::List(item) | Self::Set(item) => Some(item),
            Self::Tuple(items) => items.get(index),
            _ => None,
        }
    }

    /// The type of a member, if this is a map or an object that has one so named.
    pub fn member(&self, key: &str) -> Option<&Self> {
        match self {
            Self::Map(item) => Some(item),
            Self::Object(members) => members.get(key),
            _ => None,
        }
    }

    /// Whether this is a list, a set or a tuple that can have so many items.
    pub fn takes_items(&self, count: usize) -> bool {
        matches!(self, Self::List(_) | Self::Set(_))
            || matches!(self, Self::Tuple(items) if items.len() == count)
    }

    /// Whether this is a map or an object that can have so many members.
    pub fn takes_members(&self, count: usize) -> bool {
        matches!(self, Self::Map(_))
            || matches!(self, Self::Object(members) if members.len() == count)
    }

    pub(crate) fn holds(&self, value: &Value) -> bool {
        let fits = |ty: Option<&Self>, value| ty.is_some_and(|ty| ty.holds(value));
        match value {
            Value::Null => true,
            Value::Bool(_) | Value::Number(_) | Value::String(_) => *self == Self::of(value),
            Value::Array(items) => {
                self.takes_items(items.len())
                    && (items.iter().enumerate()).all(|(index, it)| fits(self.item(index), it))
            }
            Value::Object(members) => {
                self.takes_members(members.len())
                    && members.iter().all(|(key, it)| fits(self.member(key), it))
            }
        }
    }
}
