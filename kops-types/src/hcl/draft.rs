//! One resource while it is being adapted to its provider.

use std::rc::Rc;

use schema_runtime::hcl::{Address, Error, Resource};
use schema_runtime::table::{Attribute, Block, BlockKind};
use schema_runtime::{Options, Scope, Value};
use unicode_normalization::is_nfc;

use super::{Warning, WarningKind};
use crate::manifest::Manifest;

pub(super) struct Draft {
    pub(super) resource: Resource,
    /// The manifest's own values, whatever has been set on the resource since.
    attributes: Rc<Value>,
    root: Block,
    manifest: usize,
    warnings: Vec<Warning>,
}

/// One attribute of a block that is present.
pub(super) struct Setting<'a> {
    pub(super) path: &'a str,
    /// In API names, with dots and without indexes.
    pub(super) api_path: &'a str,
    pub(super) block: Block,
    pub(super) attribute: Attribute,
    pub(super) value: &'a Value,
}

type Visitor<'a> = dyn FnMut(&mut Draft, &Setting<'_>) -> Result<(), Error> + 'a;

impl Draft {
    pub(super) fn new(index: usize, address: Address, manifest: &Manifest) -> Result<Self, Error> {
        let attributes = manifest.flatten_with(Options::new());
        Ok(Self {
            resource: Resource::from_attributes(address, manifest.schema(), attributes.clone())?,
            attributes: Rc::new(attributes),
            root: manifest.schema().block(Scope::Resource),
            manifest: index,
            warnings: Vec::new(),
        })
    }

    pub(super) fn attributes(&self) -> Rc<Value> {
        Rc::clone(&self.attributes)
    }

    pub(super) fn warn(&mut self, kind: WarningKind, path: &str, message: impl Into<String>) {
        self.warnings.push(Warning {
            kind,
            manifest: self.manifest,
            address: self.resource.address().clone(),
            path: path.to_owned(),
            message: message.into(),
        });
    }

    /// Says the same in a warning and in a comment, which outlives the terminal.
    pub(super) fn flag(
        &mut self,
        kind: WarningKind,
        path: &str,
        message: &str,
    ) -> Result<(), Error> {
        let name = path.rsplit('.').next().unwrap_or(path);
        self.resource.comment(path, &format!("{name}: {message}"))?;
        self.warn(kind, path, message);
        Ok(())
    }

    pub(super) fn flag_missing(&mut self, path: &str) -> Result<(), Error> {
        let message =
            "required by the provider, but not in the manifest and without a default; set it";
        self.flag(WarningKind::Missing, path, message)
    }

    /// Calls `visitor` for each attribute that a user may set, at any depth.
    pub(super) fn visit(&mut self, visitor: &mut Visitor<'_>) -> Result<(), Error> {
        self.visit_block(self.root, &self.attributes(), ("", ""), visitor)
    }

    fn visit_block(
        &mut self,
        block: Block,
        object: &Value,
        (prefix, api_prefix): (&str, &str),
        visitor: &mut Visitor<'_>,
    ) -> Result<(), Error> {
        for attribute in block
            .attributes()
            .filter(|attribute| !attribute.is_computed_only())
        {
            let path = &format!("{prefix}{}", attribute.name());
            let api_path = &format!("{api_prefix}{}", attribute.api_path().join("."));
            let value = &object[attribute.name()];
            visitor(
                self,
                &Setting {
                    path,
                    api_path,
                    block,
                    attribute,
                    value,
                },
            )?;
            if let (Some(inner), Value::Array(items)) = (attribute.ty().block(), value) {
                for (index, item) in items.iter().enumerate() {
                    let prefixes = (&*format!("{path}[{index}]."), &*format!("{api_path}."));
                    self.visit_block(inner, item, prefixes, visitor)?;
                }
            }
        }
        Ok(())
    }

    /// Adds the warnings that concern every provider, and hands all of them over.
    pub(super) fn finish(mut self, warnings: &mut Vec<Warning>) -> Result<Resource, Error> {
        self.visit(&mut |draft, setting| {
            if setting.attribute.is_block() || is_composed(setting.value) {
                return Ok(());
            }
            let message = "Terraform turns text into Unicode NFC, which changes the bytes of this \
                           value; give it in base64 if they matter";
            draft.flag(WarningKind::Inexpressible, setting.path, message)
        })?;
        for path in self.resource.sensitive_paths() {
            let message = "a sensitive value is in the output; move it to a variable before you \
                           commit the file";
            self.warn(WarningKind::Sensitive, &path, message);
        }
        warnings.append(&mut self.warnings);
        Ok(self.resource)
    }
}

impl Setting<'_> {
    /// Whether it is a field of a struct, and no part of a `nullable` wrapper or a map's entry.
    pub(super) fn is_field(&self) -> bool {
        self.block.kind() == BlockKind::Struct
    }

    /// Whether it is required and there is nothing to write, not even a zero.
    pub(super) fn is_missing(&self) -> bool {
        self.attribute.is_required() && *self.value == self.attribute.unset_value()
    }

    /// Whether it is `false`, `0` or `""`.
    pub(super) fn is_zero(&self) -> bool {
        *self.value == false || *self.value == 0 || *self.value == ""
    }

    /// Whether it is required, and is written as `""` or `[]`.
    pub(super) fn is_required_and_empty(&self) -> bool {
        let is_empty = self.value == "" || self.value.as_array().is_some_and(Vec::is_empty);
        self.attribute.is_required() && is_empty
    }
}

fn is_composed(value: &Value) -> bool {
    match value {
        Value::String(text) => is_nfc(text),
        Value::Array(items) => items.iter().all(is_composed),
        Value::Object(entries) => entries
            .iter()
            .all(|(key, value)| is_nfc(key) && is_composed(value)),
        _ => true,
    }
}
