//! One resource while it is being adapted to its provider.

use std::rc::Rc;

use schema_runtime::hcl::{Address, Error, Resource};
use schema_runtime::table::{Attribute, Block, BlockKind, Type};
use schema_runtime::{Options, Scope, Table, Value};
use unicode_normalization::is_nfc;

use super::source::{WHOLE_HINT, has_name};
use super::{Warning, WarningKind, api};
use crate::kubernetes::Prerequisite;
use crate::manifest::Manifest;

pub(super) const MISSING: &str =
    "required by the provider, but not in the manifest and without a default; set it";

pub(super) struct Draft {
    pub(super) resource: Resource,
    /// The position of its source.
    pub(super) index: usize,
    /// The objects that must exist before it.
    pub(super) prerequisites: Vec<Prerequisite>,
    /// The objects that it names, and that may as well come later.
    pub(super) named: Vec<Prerequisite>,
    /// Why it would not give the manifest's object.
    pub(super) shortfalls: Vec<String>,
    /// Whether the provider demands blocks of a list that is empty, and so refuses the resource.
    pub(super) lacks_blocks: bool,
    /// Whether a `kubernetes_manifest` could stand in for it.
    pub(super) may_be_untyped: bool,
    /// Whether its kind is another crate's, and so belongs to another provider.
    pub(super) is_foreign: bool,
    /// The manifest's own values, whatever has been set on the resource since.
    attributes: Rc<Value>,
    object: Rc<Value>,
    root: Block,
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
    /// All attributes of the block.
    pub(super) holder: &'a Value,
    /// What a Kubernetes manifest has in this place, before any default.
    pub(super) stated: &'a Value,
    /// What it has in the place of the block.
    pub(super) stated_holder: &'a Value,
}

type Visitor<'a> = dyn FnMut(&mut Draft, &Setting<'_>) -> Result<(), Error> + 'a;

impl Draft {
    pub(super) fn new(
        index: usize,
        address: Address,
        table: &'static Table,
        attributes: Value,
    ) -> Result<Self, Error> {
        Ok(Self {
            resource: Resource::from_attributes(address, table, attributes.clone())?,
            index,
            prerequisites: Vec::new(),
            named: Vec::new(),
            shortfalls: Vec::new(),
            lacks_blocks: false,
            may_be_untyped: false,
            is_foreign: false,
            attributes: Rc::new(attributes),
            object: Rc::default(),
            root: table.block(Scope::Resource),
            warnings: Vec::new(),
        })
    }

    pub(super) fn typed(
        index: usize,
        address: Address,
        manifest: &Manifest,
        object: &Value,
    ) -> Result<Self, Error> {
        let attributes = manifest.flatten_with(Options::new());
        let is_foreign = matches!(manifest, Manifest::Foreign(_));
        Ok(Self {
            object: Rc::new(object.clone()),
            may_be_untyped: has_name(object) && !is_foreign,
            is_foreign,
            ..Self::new(index, address, manifest.schema(), attributes)?
        })
    }

    /// A draft that is never printed, to see whether the typed resource will do.
    pub(super) fn trial(manifest: &Manifest, object: &Value) -> Result<Self, Error> {
        let address = Address::new(manifest.resource_type(), "trial");
        Self::typed(0, address, manifest, object)
    }

    pub(super) fn attributes(&self) -> Rc<Value> {
        Rc::clone(&self.attributes)
    }

    /// The Kubernetes manifest as its author wrote it.
    pub(super) fn object(&self) -> Rc<Value> {
        Rc::clone(&self.object)
    }

    pub(super) fn warn(&mut self, kind: WarningKind, path: &str, message: impl Into<String>) {
        self.warnings.push(Warning {
            kind,
            manifest: self.index,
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
        self.flag(WarningKind::Missing, path, MISSING)
    }

    /// Flags what a `kubernetes_manifest` would hold. Any cure follows the reason after a `;`.
    pub(super) fn fall_short(
        &mut self,
        kind: WarningKind,
        setting: &Setting<'_>,
        message: &str,
    ) -> Result<(), Error> {
        let reason = message.split(';').next().unwrap_or(message);
        let shortfall = format!("{}: {reason}", setting.api_path);
        self.shortfalls.push(shortfall);
        if self.may_be_untyped {
            self.flag(kind, setting.path, &format!("{message}; {WHOLE_HINT}"))
        } else {
            self.flag(kind, setting.path, message)
        }
    }

    /// Calls `visitor` for each attribute that a user may set, at any depth.
    pub(super) fn visit(&mut self, visitor: &mut Visitor<'_>) -> Result<(), Error> {
        let holders = (&*self.attributes(), &*self.object());
        self.visit_block(self.root, holders, ("", ""), visitor)
    }

    fn visit_block(
        &mut self,
        block: Block,
        (holder, stated_holder): (&Value, &Value),
        (prefix, api_prefix): (&str, &str),
        visitor: &mut Visitor<'_>,
    ) -> Result<(), Error> {
        for attribute in block
            .attributes()
            .filter(|attribute| !attribute.is_computed_only())
        {
            let path = &format!("{prefix}{}", attribute.name());
            let keys = attribute.api_path();
            let api_path = &format!("{api_prefix}{}", keys.join("."));
            let value = &holder[attribute.name()];
            let stated = keys.iter().fold(stated_holder, |outer, key| &outer[key]);
            visitor(
                self,
                &Setting {
                    path,
                    api_path,
                    block,
                    attribute,
                    value,
                    holder,
                    stated,
                    stated_holder,
                },
            )?;
            if let (Some(inner), Value::Array(items)) = (attribute.ty().block(), value) {
                for (index, item) in items.iter().enumerate() {
                    let prefixes = (&*format!("{path}[{index}]."), &*format!("{api_path}."));
                    let holders = (item, stated.get(index).unwrap_or(stated));
                    self.visit_block(inner, holders, prefixes, visitor)?;
                }
            } else if let (Type::Object(inner), Value::Object(_)) = (attribute.ty(), value) {
                let prefixes = (&*format!("{path}."), &*format!("{api_path}."));
                self.visit_block(inner, (value, stated), prefixes, visitor)?;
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
    /// Whether its API path ends with these keys.
    pub(super) fn is_at(&self, keys: &str) -> bool {
        api::ends_with(self.api_path, keys)
    }

    /// Whether it is a block that may be written many times.
    pub(super) fn is_repeated_block(&self) -> bool {
        let ty = self.attribute.ty();
        self.attribute.is_block() && matches!(ty, Type::List(it) | Type::Set(it) if !it.is_only())
    }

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
