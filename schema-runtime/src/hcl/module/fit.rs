//! Which values serde reads as a form. That is all that tells untagged variants apart.

use super::form::{ApiKey, ApiObject, Form};
use super::layout::{ApiVariant, Choice};
use super::scalar::Scalar;
use crate::table::{Format, NumberKind};

/// The kinds of JSON value, but for null.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Bool,
    Number,
    Text,
    List,
    Object,
}

impl Form {
    pub(super) fn takes(&self, kind: Kind) -> bool {
        match self {
            Self::Json | Self::Dynamic => true,
            Self::Scalar(Scalar::Bool) => kind == Kind::Bool,
            Self::Scalar(Scalar::Number(_)) => kind == Kind::Number,
            Self::Scalar(scalar @ Scalar::String(format)) => match kind {
                Kind::Number => matches!(format, Format::IntOrString | Format::Quantity),
                Kind::Object => !scalar.object_keys().is_empty(),
                Kind::Text => match format {
                    Format::Enum(listed) => listed.api_form.tag().is_none(),
                    _ => scalar.object_keys().is_empty(),
                },
                Kind::Bool | Kind::List => false,
            },
            Self::List(_) => kind == Kind::List,
            Self::Map(_) => kind == Kind::Object,
            Self::Object(object) => object.takes(kind),
        }
    }

    /// The keys that serde's object for it can have; `None` if it can have any.
    pub(super) fn claims(&self) -> Option<Vec<&str>> {
        match self {
            Self::Json | Self::Dynamic | Self::Map(_) => None,
            Self::Scalar(scalar) => Some(scalar.object_keys()),
            Self::List(_) => Some(Vec::new()),
            Self::Object(object) => object.claims(),
        }
    }

    fn holds(&self, test: fn(Scalar) -> bool) -> bool {
        match self {
            Self::Scalar(scalar) => test(*scalar),
            Self::Json | Self::Dynamic => false,
            Self::List(items) => items.form.holds(test),
            Self::Map(items) => items.key.is_some_and(test) || items.form.holds(test),
            Self::Object(object) => object.keys.iter().any(|key| key.form.holds(test)),
        }
    }

    /// Why a value of `later` might seem to be one of this, though serde would know better.
    pub(super) fn confusion_with(&self, later: &Self) -> Option<&'static str> {
        let needs_parser = |scalar: Scalar| match scalar {
            Scalar::Bool
            | Scalar::Number(_)
            | Scalar::String(Format::Plain | Format::IntOrString | Format::Enum(_)) => false,
            Scalar::String(format) => {
                let is_any_text = format
                    .syntax()
                    .is_some_and(|it| it.pattern.is_none() && it.zero == Some(""));
                !is_any_text && scalar.object_keys().is_empty()
            }
        };
        let is_whole = |it| matches!(it, Scalar::Number(NumberKind::Integer { .. }));
        let is_float = |it| matches!(it, Scalar::Number(NumberKind::F32 | NumberKind::F64));
        if self.excludes(later) {
            None
        } else if self.holds(needs_parser) {
            Some("only Rust can parse the text in the first")
        } else if self.holds(is_whole) && later.holds(is_float) {
            Some("1 and 1.0 are one number there")
        } else {
            None
        }
    }

    /// Whether surely no value is of both forms, but for an empty collection.
    fn excludes(&self, other: &Self) -> bool {
        let kinds = [
            Kind::Bool,
            Kind::Number,
            Kind::Text,
            Kind::List,
            Kind::Object,
        ];
        match (self, other) {
            (Self::List(a), Self::List(b)) | (Self::Map(a), Self::Map(b)) => {
                a.form.excludes(&b.form)
            }
            (Self::Object(a), Self::Object(b)) if a.rules_out(b) || b.rules_out(a) => true,
            _ => !kinds
                .iter()
                .any(|&kind| self.takes(kind) && other.takes(kind)),
        }
    }
}

impl ApiObject {
    fn takes(&self, kind: Kind) -> bool {
        if let Some(only) = self.only_key() {
            return only.form.takes(kind);
        }
        match self.own_choice() {
            Some(choice) => {
                (kind == Kind::Object && choice.named().next().is_some())
                    || (kind == Kind::Text && choice.takes_names())
                    || self.data(choice.untagged()).any(|key| key.form.takes(kind))
            }
            None => kind == Kind::Object,
        }
    }

    fn claims(&self) -> Option<Vec<&str>> {
        if let Some(only) = self.only_key() {
            return only.form.claims();
        }
        let layout = &self.layout;
        let mut claims = self.known_keys();
        claims.extend(layout.aliases.iter().map(|(alias, _)| *alias));
        for switch in &layout.switches {
            claims.extend(&switch.names);
        }
        for choice in &layout.choices {
            claims.extend(choice.markers());
            claims.extend(choice.variants.iter().flat_map(|variant| variant.aliases));
            for key in self.data(choice.unwrapped()) {
                claims.extend(key.form.claims()?);
            }
        }
        layout.collectors.is_empty().then_some(claims)
    }

    /// Whether it demands a key that `other` cannot have, or cannot have so.
    fn rules_out(&self, other: &Self) -> bool {
        let is_struct = |it: &Self| it.only_key().is_none() && it.own_choice().is_none();
        let is_plain = |it: &Self| it.layout.aliases.is_empty() && it.layout.sharers() == 0;
        let lacks = |key: &ApiKey| match other.key(&key.name) {
            Some(theirs) => is_plain(other) && key.form.excludes(&theirs.form),
            None => other
                .claims()
                .is_some_and(|claims| !claims.contains(&key.name.as_str())),
        };
        is_struct(self)
            && is_struct(other)
            && self.layout.aliases.is_empty()
            && self.keys.iter().filter(|key| key.serde_demands).any(lacks)
    }

    /// The enum that the object is, rather than one that is flattened into it.
    pub(super) fn own_choice(&self) -> Option<&Choice> {
        self.layout.choices.iter().find(|it| !it.is_flattened)
    }

    pub(super) fn only_key(&self) -> Option<&ApiKey> {
        self.key(self.layout.only_key()?)
    }

    /// The keys that hold the data of these variants.
    pub(super) fn data<'a>(
        &self,
        variants: impl Iterator<Item = &'a ApiVariant>,
    ) -> impl Iterator<Item = &ApiKey> {
        variants.filter_map(|variant| self.key(variant.key))
    }
}
