//! One resource while it is being adapted to its provider.

use std::fmt::Write;
use std::mem::take;
use std::sync::Arc;

use schema_runtime::hcl::{Address, Error, Resource};
use schema_runtime::table::{Attribute, Block, BlockKind, Type};
use schema_runtime::{Scope, Table, Value};
use unicode_normalization::is_nfc;

use super::edits::Edits;
use super::source::{WHOLE_HINT, has_name};
use super::typed::Typed;
use super::{Warning, WarningKind, api};
use crate::kubernetes::Prerequisite;

pub(super) const MISSING: &str =
    "required by the provider, but not in the manifest and without a default; set it";

pub(super) struct Draft {
    pub(super) edits: Edits,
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
    attributes: Arc<Value>,
    /// The Kubernetes manifest as its author wrote it.
    object: Arc<Value>,
    address: Address,
    table: &'static Table,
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
    /// The whole Kubernetes manifest.
    pub(super) object: &'a Value,
    /// Its `kind`.
    pub(super) kind: &'a str,
}

type Visitor<'a> = dyn FnMut(&mut Draft, &Setting<'_>) + 'a;

impl Draft {
    pub(super) fn new(
        index: usize,
        address: Address,
        table: &'static Table,
        attributes: impl Into<Arc<Value>>,
    ) -> Self {
        Self {
            edits: Edits::default(),
            index,
            prerequisites: Vec::new(),
            named: Vec::new(),
            shortfalls: Vec::new(),
            lacks_blocks: false,
            may_be_untyped: false,
            is_foreign: false,
            attributes: attributes.into(),
            object: Arc::default(),
            address,
            table,
            warnings: Vec::new(),
        }
    }

    pub(super) fn typed(
        index: usize,
        address: Address,
        typed: &Typed,
        object: &Arc<Value>,
    ) -> Self {
        let is_foreign = typed.is_foreign;
        Self {
            object: Arc::clone(object),
            may_be_untyped: has_name(object) && !is_foreign,
            is_foreign,
            ..Self::new(index, address, typed.table, Arc::clone(&typed.attributes))
        }
    }

    /// A draft that is never printed, to see whether the typed resource will do.
    pub(super) fn trial(typed: &Typed, object: &Arc<Value>) -> Self {
        let address = Address::new(typed.resource_name(), "trial");
        Self::typed(0, address, typed, object)
    }

    pub(super) fn attributes(&self) -> Arc<Value> {
        Arc::clone(&self.attributes)
    }

    pub(super) fn warn(&mut self, kind: WarningKind, path: &str, message: impl Into<String>) {
        self.warnings.push(Warning {
            kind,
            manifest: self.index,
            address: self.address.clone(),
            path: path.to_owned(),
            message: message.into(),
        });
    }

    /// Says the same in a warning and in a comment, which outlives the terminal.
    pub(super) fn flag(&mut self, kind: WarningKind, path: &str, message: &str) {
        let name = path.rsplit('.').next().unwrap_or(path);
        self.edits.comment(path, &format!("{name}: {message}"));
        self.warn(kind, path, message);
    }

    pub(super) fn flag_missing(&mut self, path: &str) {
        self.flag(WarningKind::Missing, path, MISSING);
    }

    /// Flags what a `kubernetes_manifest` would hold. Any cure follows the reason after a `;`.
    pub(super) fn fall_short(&mut self, kind: WarningKind, setting: &Setting<'_>, message: &str) {
        let reason = message.split(';').next().unwrap_or(message);
        let shortfall = format!("{}: {reason}", setting.api_path);
        self.shortfalls.push(shortfall);
        if self.may_be_untyped {
            self.flag(kind, setting.path, &format!("{message}; {WHOLE_HINT}"));
        } else {
            self.flag(kind, setting.path, message);
        }
    }

    /// Calls `visitor` for each attribute that a user may set, at any depth.
    pub(super) fn visit(&mut self, visitor: &mut Visitor<'_>) {
        let (attributes, object) = (&*self.attributes(), &*Arc::clone(&self.object));
        let whole = (object, api::group_and_kind(object).1);
        let paths = (&mut String::new(), &mut String::new());
        let root = self.table.block(Scope::Resource);
        self.visit_block(root, (attributes, object), whole, paths, visitor);
    }

    /// The paths come as the block's prefixes, and may go back longer.
    fn visit_block(
        &mut self,
        block: Block,
        (holder, stated_holder): (&Value, &Value),
        whole @ (object, kind): (&Value, &str),
        (path, api_path): (&mut String, &mut String),
        visitor: &mut Visitor<'_>,
    ) {
        let prefixes = (path.len(), api_path.len());
        for attribute in block
            .attributes()
            .filter(|attribute| !attribute.is_computed_only())
        {
            path.truncate(prefixes.0);
            path.push_str(attribute.name());
            api_path.truncate(prefixes.1);
            let mut stated = stated_holder;
            for (position, key) in attribute.api_path().into_iter().enumerate() {
                api_path.extend([if position == 0 { "" } else { "." }, key]);
                stated = &stated[key];
            }
            let value = &holder[attribute.name()];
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
                    object,
                    kind,
                },
            );
            api_path.push('.');
            let lengths = (path.len(), api_path.len());
            if let Value::Array(items) = value
                && !items.is_empty()
                && let Some(inner) = attribute.ty().block()
            {
                for (index, item) in items.iter().enumerate() {
                    path.truncate(lengths.0);
                    _ = write!(path, "[{index}].");
                    api_path.truncate(lengths.1);
                    let holders = (item, stated.get(index).unwrap_or(stated));
                    self.visit_block(inner, holders, whole, (path, api_path), visitor);
                }
            } else if value.is_object()
                && let Type::Object(inner) = attribute.ty()
            {
                path.push('.');
                self.visit_block(inner, (value, stated), whole, (path, api_path), visitor);
            }
        }
    }

    /// Adds the warnings that concern every provider, and hands all of them over.
    pub(super) fn finish(mut self, warnings: &mut Vec<Warning>) -> Result<Resource, Error> {
        if !is_composed(&self.attributes) {
            self.visit(&mut flag_unless_composed);
        }
        let attributes = Arc::unwrap_or_clone(take(&mut self.attributes));
        let mut resource = Resource::from_attributes(self.address.clone(), self.table, attributes)?;
        take(&mut self.edits).apply(&mut resource)?;
        for path in resource.sensitive_paths() {
            let message = "a sensitive value is in the output; move it to a variable before you \
                           commit the file";
            self.warn(WarningKind::Sensitive, &path, message);
        }
        warnings.append(&mut self.warnings);
        Ok(resource)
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

fn flag_unless_composed(draft: &mut Draft, setting: &Setting<'_>) {
    let attribute = setting.attribute;
    let is_visited = attribute.is_block()
        || (attribute.is_nested_attribute() && !matches!(attribute.ty(), Type::Map(..)));
    if !is_visited && !is_composed(setting.value) {
        let message = "Terraform turns text into Unicode NFC, which changes the bytes of this \
                       value; give it in base64 if they matter";
        draft.flag(WarningKind::Inexpressible, setting.path, message);
    }
}

fn is_composed(value: &Value) -> bool {
    let is_nfc = |text: &str| text.is_ascii() || is_nfc(text);
    match value {
        Value::String(text) => is_nfc(text),
        Value::Array(items) => items.iter().all(is_composed),
        Value::Object(entries) => entries
            .iter()
            .all(|(key, value)| is_nfc(key) && is_composed(value)),
        _ => true,
    }
}
