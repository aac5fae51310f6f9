//! The objects that a resource takes, key by key, as the API nests them.

use serde_json::Value;

use super::adjustment::{Accepted, Adjustment, Override};
use super::resource::ModuleResource;
use crate::hcl::argument::{Argument, BareType};
use crate::hcl::attributes::is_secret;
use crate::hcl::error::Error;
use crate::hcl::formats::TextRules;
use crate::table::{Attribute, Block};

pub(super) enum Form {
    /// With the name of its type.
    Scalar(&'static str),
    /// Any value, which the attribute takes as JSON text.
    Json,
    List(Box<ApiItems>),
    Map(Box<ApiItems>),
    Object(ApiObject),
}

pub(super) struct ApiItems {
    pub(super) form: Form,
    pub(super) may_be_null: bool,
}

#[derive(Default)]
pub(super) struct ApiObject {
    pub(super) keys: Vec<ApiKey>,
    /// Keys that are accepted and not read.
    pub(super) ignored: Vec<(String, Accepted)>,
}

pub(super) struct ApiKey {
    pub(super) name: String,
    pub(super) form: Form,
    pub(super) required: bool,
    pub(super) secret: bool,
    pub(super) when_absent: Option<Value>,
    /// What the provider makes of null.
    pub(super) default: Option<Value>,
    pub(super) refused: Vec<(Value, String)>,
    /// An object that only the API has, whose keys are attributes of the enclosing block.
    pub(super) is_group: bool,
}

/// The API keys that lead to an attribute; none for a struct that the API flattens.
pub(super) fn api_path(attribute: Attribute) -> Vec<&'static str> {
    let path = attribute.api_path();
    // A flattened map has no keys that could be told from misspelt ones.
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
        let mut root = ApiObject::default();
        root.add(resource.block(), false).map_err(|name| {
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
        Ok(Self::Object(root))
    }

    /// Fails with the path of an API name that is used twice.
    fn of(argument: &Argument) -> Result<Self, String> {
        let items = |item: &Argument| {
            Self::of(item).map(|form| {
                Box::new(ApiItems {
                    form,
                    may_be_null: item.is_option,
                })
            })
        };
        Ok(match &argument.ty {
            BareType::Bool => Self::Scalar("bool"),
            BareType::Dynamic => Self::Scalar("any"),
            BareType::Number(_) => Self::Scalar("number"),
            BareType::String(format) if TextRules::of(*format).is_json => Self::Json,
            BareType::String(_) => Self::Scalar("string"),
            BareType::List(item) | BareType::Set(item) => Self::List(items(item)?),
            BareType::Map(_, value) => Self::Map(items(value)?),
            BareType::Object(block) => {
                let mut object = ApiObject::default();
                object.add(*block, false)?;
                Self::Object(object)
            }
        })
    }

    /// The object that this is, or that is at the bottom of these collections.
    fn object_mut(&mut self) -> Option<&mut ApiObject> {
        match self {
            Self::Scalar(_) | Self::Json => None,
            Self::List(items) | Self::Map(items) => items.form.object_mut(),
            Self::Object(object) => Some(object),
        }
    }

    /// The keys along `path`.
    pub(super) fn route(&self, path: &str) -> Option<Vec<&ApiKey>> {
        match self {
            Self::Scalar(_) | Self::Json => None,
            Self::List(items) | Self::Map(items) => items.form.route(path),
            Self::Object(object) => object.keys.iter().find_map(|key| match beyond(path, key)? {
                "" => Some(vec![key]),
                rest => Some([vec![key], key.form.route(rest)?].concat()),
            }),
        }
    }

    fn key(&self, path: &str) -> Option<&ApiKey> {
        self.route(path)?.pop()
    }

    /// The name of the type at `path`, if that is a scalar.
    pub(super) fn scalar_at(&self, path: &str) -> Option<&'static str> {
        match self.key(path)?.form {
            Self::Scalar(name) => Some(name),
            Self::Json | Self::List(_) | Self::Map(_) | Self::Object(_) => None,
        }
    }

    pub(super) fn is_secret_at(&self, path: &str) -> bool {
        self.key(path).is_some_and(|key| key.secret)
    }
}

/// What is left of `path` after `key`, if it starts with that. A key may have dots of its own.
fn beyond<'a>(path: &'a str, key: &ApiKey) -> Option<&'a str> {
    let rest = path.strip_prefix(&key.name)?;
    if rest.is_empty() {
        Some(rest)
    } else {
        rest.strip_prefix('.')
    }
}

impl ApiKey {
    fn new(name: &str, form: Form) -> Self {
        Self {
            name: name.to_owned(),
            form,
            required: false,
            secret: false,
            when_absent: None,
            default: None,
            refused: Vec::new(),
            is_group: false,
        }
    }

    /// Whether the caller must give it.
    pub(super) fn is_required(&self) -> bool {
        match &self.form {
            Form::Object(group) if self.is_group => group.keys.iter().any(Self::is_required),
            _ => self.required && self.when_absent.is_none(),
        }
    }
}

impl ApiObject {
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

    fn group(&mut self, path: &[&str]) -> Result<&mut Self, String> {
        let Some((&name, rest)) = path.split_first() else {
            return Ok(self);
        };
        if !self.keys.iter().any(|key| key.name == name) {
            self.keys.push(ApiKey {
                is_group: true,
                ..ApiKey::new(name, Form::Object(Self::default()))
            });
        }
        let key = self
            .keys
            .iter_mut()
            .find(|key| key.name == name && key.is_group);
        let group = key.and_then(|key| key.form.object_mut());
        group.ok_or_else(|| name.to_owned())?.group(rest)
    }

    fn key_mut(&mut self, path: &str) -> Option<&mut ApiKey> {
        self.keys
            .iter_mut()
            .find_map(|key| match beyond(path, key)? {
                "" => Some(key),
                rest => key.form.object_mut()?.key_mut(rest),
            })
    }

    fn adjust(&mut self, path: &str, adjustment: &Adjustment) -> Result<(), &'static str> {
        if let Adjustment::YieldsTo(sibling) = adjustment {
            let parent = path.rfind('.').map_or("", |dot| &path[..=dot]);
            let mut is_map = |path| Some(matches!(self.key_mut(path)?.form, Form::Map(_)));
            let sibling = format!("{parent}{sibling}");
            match (is_map(path), is_map(&sibling)) {
                (Some(true), None | Some(false)) => {
                    return Err("what it yields to is no map in the same object");
                }
                (_, None) => return Err("what it yields to is no key in the same object"),
                _ => {}
            }
        }
        let key = match (adjustment, self.key_mut(path)) {
            (Adjustment::Ignore(value), None) => return self.ignore(path, value.clone()),
            (_, None) => return Err("no attribute reads this key; write the path in API names"),
            (_, Some(key)) => key,
        };
        match (adjustment, &mut key.form) {
            (Adjustment::Ignore(_), _) => return Err("an attribute reads this key already"),
            (Adjustment::WhenAbsent(value), _) => key.when_absent = Some(value.clone()),
            (Adjustment::Refuse(value, reason), Form::Scalar(_)) => {
                key.refused.push((value.clone(), reason.clone()));
            }
            (Adjustment::AbsentIf(_) | Adjustment::YieldsTo(_), Form::Scalar(_))
            | (Adjustment::YieldsTo(_) | Adjustment::DropEntry(_), Form::Map(_)) => {}
            (Adjustment::Refuse(..) | Adjustment::AbsentIf(_), _) => {
                return Err("this is no string, number or bool");
            }
            (Adjustment::YieldsTo(_), _) => return Err("this is no map, string, number or bool"),
            (Adjustment::DropEntry(_), _) => return Err("this is no map"),
            (Adjustment::NullElements(_), Form::List(items) | Form::Map(items))
                if matches!(items.form, Form::Scalar(_)) =>
            {
                items.may_be_null = true;
            }
            (Adjustment::NullElements(_), _) => return Err("this is no list or map of scalars"),
        }
        Ok(())
    }

    fn ignore(&mut self, path: &str, value: Accepted) -> Result<(), &'static str> {
        let Some((first, rest)) = path.split_once('.') else {
            self.ignored.retain(|(name, _)| name != path);
            self.ignored.push((path.to_owned(), value));
            return Ok(());
        };
        let inner = if self.keys.iter().any(|key| key.name == first) {
            self.key_mut(first).and_then(|key| key.form.object_mut())
        } else {
            self.group(&[first]).ok()
        };
        inner
            .ok_or("the path leads through a value that has no keys")?
            .ignore(rest, value)
    }
}
