//! The form of a resource's objects, worked out from its table.

use super::adjustment::{Accepted, Override};
use super::form::{ApiItems, ApiKey, ApiObject, Form};
use super::layout::{ApiVariant, Choice, Switch};
use super::refusal;
use super::resource::ModuleResource;
use super::scalar::{Scalar, api_names};
use crate::hcl::argument::{Argument, BareType};
use crate::hcl::attributes::is_secret;
use crate::hcl::error::Error;
use crate::hcl::formats::TextRules;
use crate::table::api_form::ApiForm;
use crate::table::field::{Field, Flags};
use crate::table::shape::Shape;
use crate::table::{Attribute, Block, Format, Table};

/// The API keys that lead to an attribute; none for a struct that the API flattens.
pub(super) fn api_path(attribute: Attribute) -> Vec<&'static str> {
    let path = attribute.api_path();
    // The entries of a flattened map are gathered under its own name.
    if path.last() != Some(&attribute.api_name()) && flattened(attribute).is_none() {
        return [path, vec![attribute.api_name()]].concat();
    }
    path
}

/// The struct whose keys the API lays into the enclosing object, if the attribute is one.
pub(super) fn flattened(attribute: Attribute) -> Option<Block> {
    let BareType::Object(block) = Argument::of(attribute).ty else {
        return None;
    };
    (attribute.api_path().last() != Some(&attribute.api_name())).then_some(block)
}

impl Form {
    pub(super) fn of_resource(
        resource: &ModuleResource,
        overrides: &[Override],
    ) -> Result<Self, Error> {
        let error = |path: &str, cause| Error::new(format!("{}.{path}", resource.name), cause);
        let mut root = ApiObject::of(resource.block()).map_err(|name| {
            error(
                &name,
                "two attributes have this API name; give one an `api_name`",
            )
        })?;
        for (path, adjustment) in &resource.adjustments {
            root.adjust(path, adjustment)
                .map_err(|cause| error(path, cause))?;
        }
        for Override { path, .. } in overrides {
            if let Some(key) = root.key_mut(path) {
                key.required = false;
            }
        }
        let form = Self::Object(root);
        match refusal::find(&form, "") {
            Some((path, cause)) if path.is_empty() => Err(Error::new(&resource.name, cause)),
            Some((path, cause)) => Err(Error::new(format!("{}.{path}", resource.name), cause)),
            None => Ok(form),
        }
    }

    /// Fails with the path of an API name that is used twice.
    fn of(argument: &Argument) -> Result<Self, String> {
        let items = |key, item: &Argument| {
            Self::of(item).map(|form| {
                Box::new(ApiItems {
                    form,
                    may_be_null: item.is_option || argument.skips_nulls,
                    key,
                    length: argument.fixed_length,
                })
            })
        };
        Ok(match &argument.ty {
            BareType::Bool => Self::Scalar(Scalar::Bool),
            BareType::Dynamic => Self::Dynamic,
            BareType::Number(kind) => Self::Scalar(Scalar::Number(*kind)),
            BareType::String(format) if TextRules::of(*format).is_json => Self::Json,
            BareType::String(format) => Self::Scalar(Scalar::String(*format)),
            BareType::List(item) | BareType::Set(item) => Self::List(items(None, item)?),
            BareType::Map(key, value) => Self::Map(match key.ty {
                BareType::String(format) => items(Some(Scalar::String(format)), value)?,
                _ => items(None, value)?,
            }),
            BareType::Object(block) => Self::Object(ApiObject::of(*block)?),
        })
    }
}

impl ApiObject {
    fn of(block: Block) -> Result<Self, String> {
        let mut object = Self::default();
        object.add(block, false)?;
        if let Some(table) = block.table() {
            object.follow_serde(table, Standing::Alone);
        }
        Ok(object)
    }

    /// Adds the keys of `block`. Under `all_optional` it may be absent as a whole.
    fn add(&mut self, block: Block, all_optional: bool) -> Result<(), String> {
        for attribute in block.attributes() {
            let path = api_path(attribute);
            if let Some(inner) = flattened(attribute) {
                self.group(&path)?
                    .add(inner, all_optional || !attribute.is_required())?;
                continue;
            }
            let Some((&name, groups)) = path.split_last() else {
                continue;
            };
            let object = self.group(groups)?;
            if attribute.is_computed_only() {
                object.ignored.push((name.to_owned(), Accepted::Anything));
                continue;
            }
            if object.keys.iter().any(|key| key.name == name) {
                return Err(path.join("."));
            }
            let form = Form::of(&Argument::of(attribute));
            object.keys.push(ApiKey {
                required: attribute.is_required() && !all_optional,
                secret: is_secret(attribute),
                default: attribute
                    .default_value()
                    .filter(|_| !attribute.has_computed_default()),
                ..ApiKey::new(
                    name,
                    form.map_err(|inner| format!("{}.{inner}", path.join(".")))?,
                )
            });
        }
        Ok(())
    }

    /// Notes how serde lays out `table`, whose keys are here already.
    fn follow_serde(&mut self, table: &Table, standing: Standing) {
        let is_flattened = standing != Standing::Alone;
        let fields = table.fields.iter();
        let read: Vec<_> = fields
            .filter(|it| self.key(it.api_name).is_some())
            .collect();
        match table.api_form {
            _ if read.is_empty() && (table.is_choice || table.api_form == ApiForm::Transparent) => {
            }
            form if table.is_choice => self.layout.choices.push(Choice {
                form,
                variants: read.iter().map(|field| variant(field, form)).collect(),
                is_flattened,
            }),
            ApiForm::Transparent => {
                let is_held = |it: &&&Field| read.len() == 1 || !it.flags.has(Flags::API_DEFAULTED);
                let held = read.iter().filter(is_held).map(|field| field.api_name);
                if is_flattened {
                    self.layout.collectors.extend(held);
                } else {
                    self.layout.transparent = Some(held.collect());
                }
            }
            // serde writes the tag of a struct, and never reads it.
            ApiForm::Tagged { tag } => self.ignored.push((tag.to_owned(), Accepted::Anything)),
            ApiForm::Plain | ApiForm::Adjacent { .. } | ApiForm::Untagged => {}
        }
        for field in table.fields {
            if field.flags.has(Flags::API_FLATTENED) {
                self.flatten(field, standing);
                continue;
            }
            if !table.is_choice {
                let aliases = field
                    .extras
                    .api_aliases
                    .iter()
                    .filter(|it| self.key(it).is_none());
                let aliases: Vec<_> = aliases.map(|&alias| (alias, field.api_name)).collect();
                self.layout.aliases.extend(aliases);
            }
            let Some(key) = self.keys.iter_mut().find(|key| key.name == field.api_name) else {
                continue;
            };
            key.serde_demands = standing != Standing::FlattenedOption
                && !field.shape.is_option()
                && !field.flags.has(Flags::API_DEFAULTED);
            if let (Some(inner), Form::Object(group)) = (field.inlined(), &mut key.form) {
                group.follow_serde(inner, Standing::Alone);
            }
        }
    }

    fn flatten(&mut self, field: &Field, standing: Standing) {
        let key = field.api_name;
        match field.shape.present() {
            Shape::Struct(inner)
                if field.shape.is_option() || standing == Standing::FlattenedOption =>
            {
                self.follow_serde(inner, Standing::FlattenedOption);
            }
            Shape::Struct(inner) => self.follow_serde(inner, Standing::Flattened),
            _ if self.key(key).is_none() => {}
            Shape::Map(..) | Shape::Dynamic | Shape::String(Format::Json | Format::JsonObject) => {
                self.layout.collectors.push(key);
            }
            Shape::String(Format::Enum(listed)) => match listed.api_form.tag() {
                Some(tag) if tag == key => {}
                Some(tag) => self.layout.aliases.push((tag, key)),
                None => self.layout.switches.push(Switch {
                    key,
                    names: api_names(listed).collect(),
                }),
            },
            _ => {}
        }
    }
}

/// Whether a table has an object to itself.
#[derive(Clone, Copy, PartialEq)]
enum Standing {
    Alone,
    Flattened,
    /// All of its keys may be absent.
    FlattenedOption,
}

fn variant(field: &Field, form: ApiForm) -> ApiVariant {
    ApiVariant {
        key: field.api_name,
        aliases: field.extras.api_aliases,
        is_unit: field.flags.has(Flags::API_UNIT),
        is_untagged: form == ApiForm::Untagged || field.flags.has(Flags::API_UNTAGGED),
    }
}
