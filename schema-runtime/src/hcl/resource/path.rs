//! Follows the paths that callers give, and checks the structure of their values.

use serde_json::{Map, Value};

use crate::hcl::Error;
use crate::hcl::syntax::is_identifier;
use crate::table::{Block, Type};
use crate::{Path, Step};

/// Where a path leads.
pub(super) struct Destination {
    /// The path with every index, as the writer spells it.
    pub(super) path: Path,
    pub(super) ty: Type,
    pub(super) takes_expression: bool,
    /// The value there, or a block on the way, is unset.
    pub(super) is_unset: bool,
}

impl Destination {
    /// The value at this place, after adding the blocks that are absent on the way.
    pub(super) fn make<'a>(&self, mut value: &'a mut Value) -> &'a mut Value {
        for step in self.path.steps() {
            value = match step {
                Step::Attribute(name) | Step::Key(name) => {
                    if !value.is_object() {
                        *value = Value::Object(Map::new());
                    }
                    &mut value[name]
                }
                Step::Index(index) => {
                    // `find` admits a missing element only if it is the one block of its list.
                    if value.get(index).is_none() {
                        *value = Value::Array(vec![Value::Null]);
                    }
                    &mut value[index]
                }
            };
        }
        value
    }
}

pub(super) fn child(parent: &str, name: &str) -> String {
    if parent.is_empty() {
        name.to_owned()
    } else {
        format!("{parent}.{name}")
    }
}

pub(super) fn item(list: &str, index: usize) -> String {
    format!("{list}[{index}]")
}

/// Reads a path of names that have at most one index each, which is all that HCL can follow here.
pub(super) fn steps(path: &str) -> Result<Vec<(String, Option<usize>)>, Error> {
    let error = || Error::new(path, "this is no path; write one as `spec[0].port[1].name`");
    let parsed = Path::parse(path).ok().filter(|_| !path.is_empty());
    let parsed = parsed.ok_or_else(error)?;
    let names = (parsed.steps()).chunk_by(|_, next| !matches!(next, Step::Attribute(_)));
    let indexed = |steps: &[Step]| match steps {
        [Step::Attribute(name)] if is_identifier(name) => Ok((name.clone(), None)),
        [Step::Attribute(name), Step::Index(index)] if is_identifier(name) => {
            Ok((name.clone(), Some(*index)))
        }
        _ => Err(error()),
    };
    names.map(indexed).collect()
}

pub(super) fn find(root: Block, mut value: &Value, path: &str) -> Result<Destination, Error> {
    let error = |cause: String| Err(Error::new(path, cause));
    let steps = steps(path)?;
    let mut place = Destination {
        path: Path::default(),
        ty: Type::Object(root),
        takes_expression: false,
        is_unset: false,
    };
    for (position, (name, index)) in steps.iter().enumerate() {
        let name = name.as_str();
        let Type::Object(block) = place.ty else {
            return error(format!(
                "`{}` has no attributes; end the path there",
                place.path
            ));
        };
        let Some(attribute) = block
            .attribute(name)
            .filter(|found| !found.is_computed_only())
        else {
            return error(format!("`{name}` is no attribute that can be set"));
        };
        place.path = place.path.join(Step::Attribute(name.to_owned()));
        place.ty = attribute.ty();
        place.takes_expression = !attribute.is_block();
        value = &value[name];
        let goes_on = position + 1 < steps.len();
        match place.ty {
            Type::List(element) | Type::Set(element) if goes_on || index.is_some() => {
                let index = index.unwrap_or(0);
                place.path = place.path.join(Step::Index(index));
                place.ty = element.ty();
                place.takes_expression = false;
                if !matches!(place.ty, Type::Object(_)) {
                    return error(format!("`{name}` holds no blocks; end the path there"));
                }
                let may_be_absent = element.is_only() && index == 0;
                if value.get(index).is_none() && !may_be_absent {
                    return error(format!("the value has no `{}`", place.path));
                }
                value = &value[index];
            }
            _ if index.is_some() => return error(format!("`{name}` takes no index")),
            _ => {}
        }
    }
    place.is_unset = value.is_null();
    Ok(place)
}

/// Refuses what the writer would have no place for. Scalars are Terraform's to convert.
pub(super) fn check(ty: Type, value: &Value, path: &str) -> Result<(), Error> {
    match (ty, value) {
        (_, Value::Null) => Ok(()),
        (Type::Object(block), _) => check_object(block, value, path),
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            let mut items = items.iter().enumerate();
            items.try_for_each(|(index, value)| check(element.ty(), value, &item(path, index)))
        }
        (Type::Map(_, element), Value::Object(entries)) => {
            // The keys stay out of the path, since the map may be sensitive.
            entries
                .values()
                .try_for_each(|value| check(element.ty(), value, path))
        }
        (Type::List(_) | Type::Set(_), _) => Err(Error::new(path, "expected a list")),
        (Type::Map(..), _) => Err(Error::new(path, "expected a map")),
        (_, Value::Array(_) | Value::Object(_)) => {
            Err(Error::new(path, "expected a string, a number or a bool"))
        }
        _ => Ok(()),
    }
}

pub(super) fn check_object(block: Block, value: &Value, path: &str) -> Result<(), Error> {
    let entries = match value {
        Value::Null => return Ok(()),
        Value::Object(entries) => entries,
        _ => return Err(Error::new(path, "expected an object")),
    };
    entries.iter().try_for_each(|(name, value)| {
        let path = child(path, name);
        match block.attribute(name) {
            Some(attribute) => check(attribute.ty(), value, &path),
            None => Err(Error::new(path, "there is no such attribute")),
        }
    })
}
