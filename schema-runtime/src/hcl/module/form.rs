//! The objects that a resource takes, key by key, as the API nests them.

use serde_json::Value;

use super::adjustment::{Accepted, Adjustment};
use super::layout::{Choice, Layout};
use super::scalar::Scalar;
use crate::table::Format;

pub(super) enum Form {
    Scalar(Scalar),
    /// Any value, which keeps its type.
    Dynamic,
    /// Any value, which the attribute takes as JSON text.
    Json,
    List(Box<ApiItems>),
    Map(Box<ApiItems>),
    Object(ApiObject),
}

pub(super) struct ApiItems {
    pub(super) form: Form,
    pub(super) may_be_null: bool,
    /// What the keys of a map are.
    pub(super) key: Option<Scalar>,
    /// How many items an array has.
    pub(super) length: Option<usize>,
}

#[derive(Default)]
pub(super) struct ApiObject {
    pub(super) keys: Vec<ApiKey>,
    /// Keys that are accepted and not read.
    pub(super) ignored: Vec<(String, Accepted)>,
    pub(super) layout: Layout,
}

#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub(super) struct ApiKey {
    pub(super) name: String,
    pub(super) form: Form,
    pub(super) required: bool,
    /// Whether serde fails without it, whatever the schema says.
    pub(super) serde_demands: bool,
    pub(super) secret: bool,
    pub(super) when_absent: Option<Value>,
    /// What the provider makes of null.
    pub(super) default: Option<Value>,
    pub(super) refused: Vec<(Value, String)>,
    /// Conditions on the object that has this key, each with its reason.
    pub(super) refused_if: Vec<(String, String)>,
    /// An object that only the API has, whose keys are attributes of the enclosing block.
    pub(super) is_group: bool,
}

impl Form {
    /// The object that this is, or that is at the bottom of these collections.
    fn object_mut(&mut self) -> Option<&mut ApiObject> {
        match self {
            Self::Scalar(_) | Self::Json | Self::Dynamic => None,
            Self::List(items) | Self::Map(items) => items.form.object_mut(),
            Self::Object(object) => Some(object),
        }
    }

    fn take_by_name(&mut self) -> Result<(), &'static str> {
        match self {
            Self::List(items) | Self::Map(items) => return items.form.take_by_name(),
            Self::Object(object) => object.layout = Layout::default(),
            Self::Scalar(Scalar::String(format @ Format::Enum(_))) => *format = Format::Plain,
            Self::Scalar(_) | Self::Json | Self::Dynamic => {
                return Err("this is no struct or enum");
            }
        }
        Ok(())
    }

    /// The keys along `path`.
    pub(super) fn route(&self, path: &str) -> Option<Vec<&ApiKey>> {
        match self {
            Self::Scalar(_) | Self::Json | Self::Dynamic => None,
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
            Self::Scalar(scalar) => Some(scalar.type_name()),
            Self::Json | Self::Dynamic | Self::List(_) | Self::Map(_) | Self::Object(_) => None,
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
    pub(super) fn new(name: &str, form: Form) -> Self {
        Self {
            name: name.to_owned(),
            form,
            required: false,
            serde_demands: false,
            secret: false,
            when_absent: None,
            default: None,
            refused: Vec::new(),
            refused_if: Vec::new(),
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
    pub(super) fn key(&self, name: &str) -> Option<&ApiKey> {
        self.keys.iter().find(|key| key.name == name)
    }

    /// The keys that are read or ignored.
    pub(super) fn declared_keys(&self) -> Vec<&str> {
        let read = self.keys.iter().map(|key| &*key.name);
        read.chain(self.ignored.iter().map(|(name, _)| &**name))
            .collect()
    }

    /// Those, and the tags, of which a check of their own reports one that is left over.
    pub(super) fn known_keys(&self) -> Vec<&str> {
        let mut known = self.declared_keys();
        known.extend(
            self.layout
                .choices
                .iter()
                .filter_map(Choice::tag)
                .map(|tag| -> &str { tag }),
        );
        known
    }

    pub(super) fn group(&mut self, path: &[&str]) -> Result<&mut Self, String> {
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

    pub(super) fn key_mut(&mut self, path: &str) -> Option<&mut ApiKey> {
        self.keys
            .iter_mut()
            .find_map(|key| match beyond(path, key)? {
                "" => Some(key),
                rest => key.form.object_mut()?.key_mut(rest),
            })
    }

    pub(super) fn adjust(
        &mut self,
        path: &str,
        adjustment: &Adjustment,
    ) -> Result<(), &'static str> {
        if path.is_empty() && matches!(adjustment, Adjustment::ByName) {
            self.layout = Layout::default();
            return Ok(());
        }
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
            (Adjustment::ByName, form) => form.take_by_name()?,
            (Adjustment::WhenAbsent(value), _) => key.when_absent = Some(value.clone()),
            (Adjustment::Refuse(value, reason), Form::Scalar(_)) => {
                key.refused.push((value.clone(), reason.clone()));
            }
            (Adjustment::RefuseIf(condition, reason), _) => {
                key.refused_if.push((condition.clone(), reason.clone()));
            }
            (Adjustment::AbsentIf(_) | Adjustment::YieldsTo(_), Form::Scalar(_))
            | (Adjustment::YieldsTo(_) | Adjustment::DropEntry(_), Form::Map(_)) => {}
            (Adjustment::Refuse(..) | Adjustment::AbsentIf(_), _) => {
                return Err("this is no string, number or bool");
            }
            (Adjustment::YieldsTo(_), _) => return Err("this is no map, string, number or bool"),
            (Adjustment::Convert(conversion), form) => match (conversion.takes_object(), form) {
                (true, Form::Object(_)) | (false, Form::Scalar(_)) => {}
                (true, _) => return Err("this is no object"),
                (false, _) => return Err("this is no string, number or bool"),
            },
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
