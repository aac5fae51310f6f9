//! Settings that the environment supplies where the configuration has none.

use std::ffi::OsString;

use schema_runtime::Path;
use serde_json::{Value, json};

use super::unseen::has_rival;
use crate::Diagnostic;
use crate::tree::{Node, WireField, WireShape, WireType, json};

/// Makes unknown all that a variable may supply. `validate` must pass on a machine without them.
pub(crate) fn leave_open(shape: &WireShape, config: &mut Node<'_>) {
    for (field, value) in shape.fields.iter().zip(config.children_mut()) {
        let is_supplied = has_variables(field) || is_implied_block(field);
        if is_supplied && field.is_unset(value) {
            *value = Node::Unknown;
        } else if let Some(inner) = field.shape() {
            for element in value.elements_mut() {
                leave_open(inner, element);
            }
        }
    }
}

/// What became of the attributes that a variable could supply.
#[derive(Default)]
pub(crate) struct Supplied {
    /// A sentence for any error at that path.
    notes: Vec<(Path, String)>,
    pub(crate) errors: Vec<Diagnostic>,
    values: usize,
}

type Lookup<'a> = &'a dyn Fn(&str) -> Option<OsString>;

impl Supplied {
    pub(crate) fn fill(shape: &WireShape, config: &mut Node<'_>, lookup: Lookup<'_>) -> Self {
        let mut supplied = Self::default();
        supplied.object(shape, config, &Path::default(), lookup);
        supplied
    }

    /// Names the variable that an error is about.
    pub(crate) fn explain(&self, mut error: Diagnostic) -> Diagnostic {
        if let Some((_, note)) = self.notes.iter().find(|(path, _)| *path == error.path) {
            error.detail = format!("{}\n\n{note}", error.detail).trim_start().into();
        }
        error
    }

    fn object(
        &mut self,
        shape: &WireShape,
        object: &mut Node<'_>,
        path: &Path,
        lookup: Lookup<'_>,
    ) {
        let written = object.children().to_vec();
        for (field, value) in shape.fields.iter().zip(object.children_mut()) {
            let is_unset = field.is_unset(value);
            // What the user wrote wins over a variable that would conflict with it.
            if !field.any(has_variables) || (is_unset && has_rival(shape, field, &written)) {
                continue;
            }
            let path = path.join(field.step());
            match field.shape() {
                _ if has_variables(field) && is_unset => self.scalar(field, value, path, lookup),
                Some(inner) if is_unset && is_implied_block(field) => {
                    let mut block = match field.ty {
                        WireType::Object(_) => inner.unset(),
                        _ => Node::List(vec![inner.unset()]),
                    };
                    let before = self.values;
                    self.elements(inner, &mut block, &path, lookup);
                    if self.values > before {
                        *value = block;
                    }
                }
                Some(inner) => self.elements(inner, value, &path, lookup),
                None => {}
            }
        }
    }

    fn elements(
        &mut self,
        shape: &WireShape,
        value: &mut Node<'_>,
        path: &Path,
        lookup: Lookup<'_>,
    ) {
        for index in 0..value.elements().len() {
            let path = path.join(value.step_to(index));
            self.object(shape, &mut value.elements_mut()[index], &path, lookup);
        }
    }

    fn scalar(&mut self, field: &WireField, value: &mut Node<'_>, path: Path, lookup: Lookup<'_>) {
        let names = field.attribute.env();
        let read =
            |name: &&'static str| Some((*name, lookup(name).filter(|text| !text.is_empty())?));
        let Some((name, text)) = names.iter().find_map(read) else {
            let note = format!(
                "The environment variable {} can set it too.",
                names.join(" or ")
            );
            return self.notes.push((path, note));
        };
        // A `nullable` scalar stands in a wrapper.
        let ty = field
            .shape()
            .map_or(&field.ty, |wrapper| &wrapper.fields[0].ty);
        let parsed = text.to_str().and_then(|text| {
            let scalar = parse(ty, text);
            let wrapped = if field.shape().is_some() {
                json!([{ "value": scalar }])
            } else {
                scalar
            };
            json::read_field(field, wrapped).ok()
        });
        match parsed {
            Some(parsed) => {
                *value = parsed;
                self.values += 1;
                let note = format!("The value comes from the environment variable {name}.");
                self.notes.push((path, note));
            }
            None => {
                let expected = match ty {
                    WireType::Bool => "true or false",
                    WireType::Text => "text in UTF-8",
                    other => other.description(),
                };
                let error =
                    Diagnostic::new(format!("Invalid value in the environment variable {name}"))
                        .detail(format!("It sets {path}, and must be {expected}."));
                self.errors.push(error.at_path(path));
                // No second error says that it is missing.
                *value = Node::Unknown;
                self.values += 1;
            }
        }
    }
}

fn parse(ty: &WireType, text: &str) -> Value {
    match (ty, text.trim().to_ascii_lowercase().as_str()) {
        (WireType::Bool, "true" | "t" | "1") => true.into(),
        (WireType::Bool, "false" | "f" | "0") => false.into(),
        (WireType::Number, digits) => digits.into(),
        _ => text.into(),
    }
}

fn has_variables(field: &WireField) -> bool {
    !field.attribute.env().is_empty()
}

/// A struct held by value is there even when the user leaves its block out.
fn is_implied_block(field: &WireField) -> bool {
    field.is_single() && !field.attribute.is_option() && field.any(has_variables)
}
