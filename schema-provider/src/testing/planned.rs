//! A plan, as a test reads it.

use std::fmt;

use schema_runtime::table::{Block, Type};
use schema_runtime::{Path, Step};
use serde_json::Value;

use super::conform::{is_secret, shown, shown_attribute};

/// What a plan would do to one resource. `Display` lists the changes, without secrets.
#[derive(Clone)]
pub struct Planned {
    pub(super) block: Block,
    pub(super) before: Value,
    pub(super) after: Value,
    pub(super) replaces: bool,
}

impl Planned {
    /// The planned attributes, with [`UNKNOWN`](super::UNKNOWN) for what apply will fill.
    pub fn values(&self) -> &Value {
        &self.after
    }

    /// Whether nothing would change.
    pub fn is_empty(&self) -> bool {
        !self.replaces && self.before == self.after
    }

    /// Whether there is no object yet, or it has gone.
    pub fn creates(&self) -> bool {
        self.before.is_null()
    }

    /// Whether the object would be destroyed and made again.
    pub fn replaces(&self) -> bool {
        self.replaces
    }

    /// The paths of the values that would change, such as `spec[0].replicas`.
    pub fn changes(&self) -> Vec<String> {
        self.differences()
            .iter()
            .map(|found| found.path.to_string())
            .collect()
    }

    pub(super) fn differences(&self) -> Vec<Difference> {
        differences(self.block, &self.before, &self.after)
    }
}

impl fmt::Display for Planned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            _ if self.is_empty() => "no change",
            _ if self.creates() => "create",
            _ if self.replaces => "replace",
            _ => "update",
        })?;
        for Difference { path, left, right } in self.differences() {
            write!(f, "\n  {path}: {left} -> {right}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Planned {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Both values are fit to show.
pub(super) struct Difference {
    pub(super) path: Path,
    pub(super) left: Value,
    pub(super) right: Value,
}

pub(super) fn differences(block: Block, left: &Value, right: &Value) -> Vec<Difference> {
    let mut found = Vec::new();
    in_object(block, left, right, &Path::default(), &mut found);
    found
}

fn in_object(block: Block, left: &Value, right: &Value, path: &Path, found: &mut Vec<Difference>) {
    for attribute in block.attributes() {
        let name = attribute.name();
        let (left, right) = (&left[name], &right[name]);
        let path = || path.join(Step::Attribute(name.to_owned()));
        match (attribute.ty(), left, right) {
            _ if left == right => {}
            _ if is_secret(attribute) => found.push(Difference {
                path: path(),
                left: shown_attribute(attribute, left),
                right: shown_attribute(attribute, right),
            }),
            (ty, ..) => in_value(ty, left, right, path(), found),
        }
    }
}

fn in_value(ty: Type, left: &Value, right: &Value, path: Path, found: &mut Vec<Difference>) {
    match (ty, left, right) {
        _ if left == right => {}
        (Type::Object(block), Value::Object(_), Value::Object(_)) => {
            in_object(block, left, right, &path, found);
        }
        (Type::List(element), Value::Array(ours), Value::Array(theirs))
            if ours.len() == theirs.len() =>
        {
            for (index, (ours, theirs)) in ours.iter().zip(theirs).enumerate() {
                in_value(
                    element.ty(),
                    ours,
                    theirs,
                    path.join(Step::Index(index)),
                    found,
                );
            }
        }
        _ => found.push(Difference {
            path,
            left: shown(ty, left),
            right: shown(ty, right),
        }),
    }
}
