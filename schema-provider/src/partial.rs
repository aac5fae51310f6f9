//! Reading one attribute while others are unknown.

use std::borrow::Cow;
use std::fmt;

use schema_runtime::table::Type;
use schema_runtime::{Path, Scope, Step};
use serde_json::Value;

use crate::tree::{Node, WireField, WireShape, WireType, dynamic, json};
use crate::{Diagnostic, Result, ValueType};

/// What one attribute holds before apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading<T> {
    /// Only apply will tell it, or some part of it.
    Unknown,
    /// It is null, or the block, element or entry that it stands in is absent.
    Unset,
    /// Its value.
    Set(T),
}

impl<T> Reading<T> {
    /// The value, if it is known and set.
    pub fn value(self) -> Option<T> {
        match self {
            Self::Set(value) => Some(value),
            Self::Unknown | Self::Unset => None,
        }
    }
}

/// A configuration in which anything may be unknown, for
/// [`Resource::validate_partial`](crate::Resource::validate_partial).
#[derive(Clone, Copy)]
pub struct Partial<'a> {
    pub(crate) shape: &'a WireShape,
    pub(crate) object: &'a Node<'a>,
}

impl Partial<'_> {
    /// One attribute, at a path written as for [`Diagnostic::at`]. An unset one has its `default`.
    ///
    /// The path may go on into a `Dynamic`, whose part is then read as a `Dynamic` too.
    ///
    /// # Errors
    ///
    /// If the schema has no such attribute, or `T` cannot hold its value.
    pub fn get<T: ValueType>(&self, path: &str) -> Result<Reading<T>> {
        let refuse = |cause: &str| {
            Diagnostic::new("The provider read an attribute wrongly")
                .detail(format!("{path}: {cause}. This is a fault in the provider."))
        };
        let (field, ty, node) = self
            .find(path)
            .ok_or_else(|| refuse("the schema has no such attribute"))?;
        if node.holds_unknown() {
            return Ok(Reading::Unknown);
        }
        let mut wanted = T::lone_table().block(Scope::Resource).attributes();
        let wants_struct =
            wanted.any(|lone| matches!(lone.ty(), Type::List(element) if element.is_only()));
        let mut value = json::write(ty, &node);
        if let Some(WireField { attribute, .. }) = field {
            if let Some(entries) = value.as_object_mut().filter(|_| attribute.skips_nulls()) {
                entries.retain(|_, item| !item.is_null());
            }
            if attribute.reads_as_unset(&value) {
                value = attribute.default_value().unwrap_or_default();
            }
        }
        let value = match value {
            _ if value.is_null() || node.is_null() => return Ok(Reading::Unset),
            Value::Array(blocks) if wants_struct && blocks.is_empty() => return Ok(Reading::Unset),
            object @ Value::Object(_) if wants_struct => Value::Array(vec![object]),
            other => other,
        };
        T::expand_lone(value).map(Reading::Set).map_err(|_| {
            refuse(&format!(
                "`{}` cannot hold its value",
                std::any::type_name::<T>()
            ))
        })
    }

    /// The field is there if the path ends at an attribute, and not at an element.
    fn find(&self, path: &str) -> Option<(Option<&WireField>, &WireType, Cow<'_, Node<'_>>)> {
        let path = self.shape.spell_out(&Path::parse(path).ok()?);
        let (mut field, mut ty, mut node) = (None, None, self.object);
        for (depth, step) in path.steps().iter().enumerate() {
            field = None;
            let (inner, position) = match (step, ty) {
                (Step::Attribute(name), None | Some(&WireType::Object(_))) => {
                    let shape = ty.map_or(Some(self.shape), WireType::object)?;
                    let position = shape.position(name)?;
                    field = Some(&shape.fields[position]);
                    (&shape.fields[position].ty, Some(position))
                }
                (Step::Index(index), Some(WireType::List(item))) => (&**item, Some(*index)),
                (Step::Key(key), Some(WireType::Map(item))) => (&**item, node.position_of_key(key)),
                (_, Some(WireType::Dynamic)) => {
                    let part = dynamic::part(node, &path.steps()[depth..]);
                    return Some((None, ty?, Cow::Owned(part)));
                }
                _ => return None,
            };
            ty = Some(inner);
            if !node.is_unknown() {
                let child = position.and_then(|position| node.children().get(position));
                node = child.unwrap_or(&Node::Null);
            }
        }
        Some((field, ty?, Cow::Borrowed(node)))
    }
}

impl fmt::Debug for Partial<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Partial").finish_non_exhaustive()
    }
}
