//! Follows the paths that callers give, and checks the structure of their values.

use std::fmt::{Display, Write};

use serde_json::{Map, Value};

use super::dynamic;
use crate::flatten::reason_of_loss;
use crate::hcl::Error;
use crate::hcl::syntax::is_identifier;
use crate::table::{Block, Type};
use crate::{Dynamic, Path, Step};

const LOST: &str = "this value has no form in Terraform; `try_flatten` tells why";

/// Where a path leads.
pub(super) struct Destination {
    /// With every index.
    pub(super) steps: Vec<Step>,
    /// The same, as the writer spells it.
    pub(super) path: String,
    /// How many of its last steps lead into a dynamic value.
    dynamic_steps: usize,
    pub(super) ty: Type,
    pub(super) takes_expression: bool,
    /// The value there, or a block on the way, is unset.
    pub(super) is_unset: bool,
}

impl Destination {
    /// The steps to an attribute, and those inside its dynamic value.
    fn halves(&self) -> (&[Step], &[Step]) {
        self.steps.split_at(self.steps.len() - self.dynamic_steps)
    }

    fn enter(&mut self, step: Step) {
        match &step {
            Step::Attribute(name) if self.path.is_empty() => self.path.push_str(name),
            Step::Attribute(name) => self.path.extend([".", name]),
            Step::Index(index) => _ = write!(self.path, "[{index}]"),
            Step::Key(key) => self.path = member(&self.path, key),
        }
        self.steps.push(step);
    }

    /// Refuses a value that cannot stand here.
    pub(super) fn check(&self, value: &Value, path: &str) -> Result<(), Error> {
        match self.dynamic_steps {
            0 => check(self.ty, value, &path),
            _ if reason_of_loss(value).is_some() => Err(Error::new(path, LOST)),
            _ => Ok(()),
        }
    }

    /// Puts `value` here. Null takes away a member of a dynamic value.
    pub(super) fn set(&self, attributes: &mut Value, value: Value) {
        let attribute = self.attribute(attributes);
        match self.halves().1 {
            [] => *attribute = value,
            inside => dynamic::put(attribute, inside, Some(value).filter(|it| !it.is_null())),
        }
    }

    /// Adds what is absent on the way here, so that the writer comes by.
    pub(super) fn make(&self, attributes: &mut Value) {
        let attribute = self.attribute(attributes);
        if self.dynamic_steps > 0 && self.is_unset {
            dynamic::put(attribute, self.halves().1, Some(Value::Null));
        }
    }

    fn attribute<'a>(&self, mut value: &'a mut Value) -> &'a mut Value {
        for step in self.halves().0 {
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
        [parent, ".", name].concat()
    }
}

pub(super) fn item(list: &str, index: usize) -> String {
    format!("{list}[{index}]")
}

/// A member of a dynamic value has one spelling, however the caller wrote it.
pub(super) fn member(object: &str, key: &str) -> String {
    format!("{object}{}", Path::from_iter([Step::Key(key.to_owned())]))
}

fn malformed(path: &str) -> Error {
    Error::new(path, "this is no path; write one as `spec[0].port[1].name`")
}

/// Reads a path that starts with a name.
pub(super) fn parse(path: &str) -> Result<Path, Error> {
    let is_sound = |step: &Step| !matches!(step, Step::Attribute(name) if !is_identifier(name));
    let parsed = Path::parse(path).ok().filter(|parsed| {
        let steps = parsed.steps();
        matches!(steps.first(), Some(Step::Attribute(_))) && steps.iter().all(is_sound)
    });
    parsed.ok_or_else(|| malformed(path))
}

pub(super) fn find(root: Block, mut value: &Value, path: &str) -> Result<Destination, Error> {
    let error = |cause: String| Err(Error::new(path, cause));
    let parsed = parse(path)?;
    let mut rest = parsed.steps();
    let mut place = Destination {
        steps: Vec::with_capacity(2 * rest.len()),
        path: String::with_capacity(path.len()),
        dynamic_steps: 0,
        ty: Type::Object(root),
        takes_expression: false,
        is_unset: false,
    };
    while let Some((step, after)) = rest.split_first() {
        let Step::Attribute(name) = step else {
            return Err(malformed(path));
        };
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
        place.enter(step.clone());
        place.ty = attribute.ty();
        place.takes_expression = !attribute.is_block();
        value = &value[name];
        if !after.is_empty() && reason_of_loss(value).is_some() {
            return error(format!(
                "`{}` has no form in Terraform; set all of it",
                place.path
            ));
        }
        if matches!(place.ty, Type::Dynamic) {
            let found = find_inside(place, dynamic::stated_parts(value).1, after);
            return found.or_else(error);
        }
        let index;
        (index, rest) = match after {
            [Step::Index(index), rest @ ..] => (Some(*index), rest),
            _ => (None, after),
        };
        let goes_on = !rest.is_empty();
        match place.ty {
            Type::List(element) | Type::Set(element) if goes_on || index.is_some() => {
                let index = index.unwrap_or(0);
                place.enter(Step::Index(index));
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

/// Goes on from the dynamic value at `place`. A member may be absent, and an item may not.
fn find_inside(
    mut place: Destination,
    mut value: &Value,
    steps: &[Step],
) -> Result<Destination, String> {
    for step in steps {
        let step = match step {
            Step::Index(index) => {
                let absent = || format!("the value has no `{}[{index}]`", place.path);
                value = value.get(index).ok_or_else(absent)?;
                Step::Index(*index)
            }
            Step::Attribute(key) | Step::Key(key) if value.is_object() || value.is_null() => {
                value = &value[key];
                Step::Key(key.clone())
            }
            Step::Attribute(_) | Step::Key(_) => {
                return Err(format!(
                    "`{}` is no object; end the path there, or give an index if it is a list",
                    place.path
                ));
            }
        };
        place.enter(step);
    }
    place.dynamic_steps = steps.len();
    place.is_unset = value.is_null();
    Ok(place)
}

/// Refuses what the writer would have no place for. Scalars are Terraform's to convert.
fn check(ty: Type, value: &Value, path: &dyn Display) -> Result<(), Error> {
    match (ty, value) {
        (_, Value::Null) => Ok(()),
        _ if reason_of_loss(value).is_some() => Err(Error::new(path.to_string(), LOST)),
        (Type::Dynamic, _) => match Dynamic::stated_type(value) {
            Some(ty) if !ty.holds(&value["value"]) => Err(Error::new(
                path.to_string(),
                "the `value` is not of the `type` beside it",
            )),
            _ => Ok(()),
        },
        (Type::Object(block), _) => check_object(block, value, path),
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            let mut items = items.iter().enumerate();
            items.try_for_each(|(index, value)| {
                check(element.ty(), value, &format_args!("{path}[{index}]"))
            })
        }
        (Type::Map(_, element), Value::Object(entries)) => {
            // The keys stay out of the path, since the map may be sensitive.
            entries
                .values()
                .try_for_each(|value| check(element.ty(), value, path))
        }
        (Type::List(_) | Type::Set(_), _) => Err(Error::new(path.to_string(), "expected a list")),
        (Type::Map(..), _) => Err(Error::new(path.to_string(), "expected a map")),
        (_, Value::Array(_) | Value::Object(_)) => Err(Error::new(
            path.to_string(),
            "expected a string, a number or a bool",
        )),
        _ => Ok(()),
    }
}

pub(super) fn check_object(block: Block, value: &Value, path: &dyn Display) -> Result<(), Error> {
    let entries = match value {
        Value::Null => return Ok(()),
        Value::Object(entries) => entries,
        _ => return Err(Error::new(path.to_string(), "expected an object")),
    };
    entries.iter().try_for_each(|(name, value)| {
        let path = format_args!("{path}.{name}");
        match block.attribute(name) {
            Some(attribute) => check(attribute.ty(), value, &path),
            None => Err(Error::new(path.to_string(), "there is no such attribute")),
        }
    })
}
