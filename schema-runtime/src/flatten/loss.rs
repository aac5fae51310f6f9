//! Values that have no form in Terraform, such as a path that is not UTF-8.
//!
//! Null or a near value in their place would be a silent change. Flatten writes a marker that no
//! type accepts, so whatever reads it next fails at that path.

use std::fmt;

use serde_json::Value;

use crate::table::{Attribute, Type};
use crate::{Path, Step};

/// The one key of the marker. Its value is the reason, in a list.
pub(super) const MARKER: &str = "(no Terraform form)";

/// The reason, if `value` is a marker, or a map in which one stands for a key that has no text.
pub fn reason_of_loss(value: &Value) -> Option<&str> {
    let inside = value.get(MARKER)?;
    inside.get(MARKER).unwrap_or(inside)[0].as_str()
}

/// What to tell of a marker. A conversion's reason may quote the value.
pub fn describe_loss(reason: &str, is_secret: bool) -> String {
    let hidden = "the reason is hidden, since it is sensitive";
    let reason = if is_secret { hidden } else { reason };
    format!("this value has no form in Terraform: {reason}")
}

/// A value that Terraform cannot hold, from [`try_flatten`](crate::Schema::try_flatten).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FlattenError {
    path: Path,
    message: String,
}

impl FlattenError {
    /// Where the value stands. Inside a sensitive map, the path ends at the map.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The cause, without the path. It never holds a sensitive value.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The first marker in `value`, which stands in the attribute `owner`.
    pub(super) fn find(ty: Type, value: &Value, owner: Option<Attribute>) -> Option<Self> {
        if let Some(reason) = reason_of_loss(value) {
            let is_secret = owner.is_some_and(Attribute::holds_secret);
            return Some(Self {
                path: Path::default(),
                message: describe_loss(reason, is_secret),
            });
        }
        let under = |step, mut found: Self| {
            found.path.prepend(step);
            found
        };
        match (ty, value) {
            (Type::Object(block), _) => block.attributes().find_map(|attribute| {
                let found = Self::find(attribute.ty(), &value[attribute.name()], Some(attribute))?;
                Some(under(Step::Attribute(attribute.name().to_owned()), found))
            }),
            (Type::List(element) | Type::Set(element), Value::Array(items)) => {
                items.iter().enumerate().find_map(|(index, item)| {
                    Some(under(
                        Step::Index(index),
                        Self::find(element.ty(), item, owner)?,
                    ))
                })
            }
            (Type::Map(_, element), Value::Object(entries)) => {
                entries.iter().find_map(|(key, item)| {
                    let found = Self::find(element.ty(), item, owner)?;
                    Some(if owner.is_some_and(Attribute::holds_secret) {
                        let path = Path::default();
                        Self { path, ..found }
                    } else {
                        under(Step::Key(key.clone()), found)
                    })
                })
            }
            _ => None,
        }
    }
}

impl fmt::Display for FlattenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.steps().is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for FlattenError {}
