//! One attribute as a variable or as a key of an object: its default, and when it counts as unset.

use serde_json::Value;

use super::validators::demands_items;
use crate::Dynamic;
use crate::hcl::argument::{Argument, BareType};
use crate::hcl::attributes::{settable, value_when_unset};
use crate::hcl::formats::TextRules;
use crate::hcl::syntax::{Expr, call};
use crate::hcl::wrapper::Wrapper;
use crate::table::{Attribute, Block, BlockKind, Rule, Type};

#[derive(Clone, Copy)]
pub(super) struct Parameter {
    pub(super) attribute: Attribute,
    pub(super) group: Group,
}

/// The parameters of one struct.
#[derive(Clone, Copy)]
pub(super) struct Group {
    pub(super) block: Block,
    /// It is optional and held by value, so with nothing set it is absent and demands nothing.
    pub(super) may_be_blank: bool,
}

impl Group {
    pub(super) fn new(block: Block) -> Self {
        Self {
            block,
            may_be_blank: false,
        }
    }

    pub(super) fn parameters(self) -> impl Iterator<Item = Parameter> {
        settable(self.block).map(move |attribute| Parameter {
            attribute,
            group: self,
        })
    }

    /// Whether `{}` would break a rule or lack a required value.
    fn demands(block: Block) -> bool {
        block.rules().next().is_some() || settable(block).any(Attribute::is_required)
    }

    /// Whether nothing in the object at `value` is set, or all of it is as in `unset`.
    fn is_blank(self, value: &Expr, unset: &Value) -> Expr {
        let each = self.parameters().map(|parameter| {
            let name = parameter.attribute.name();
            let value = parameter.without_skipped(value.clone().attribute(name));
            let unset = &unset[name];
            let argument = Argument::of(parameter.attribute);
            if let Some(inner) = parameter.held_group().filter(|_| !argument.is_option) {
                return value
                    .clone()
                    .equals_null()
                    .choose(Expr::word(true), inner.is_blank(&value, unset));
            }
            let is_zero = is_zero(&argument.ty, &value, true).filter(|_| !argument.is_option);
            let is_as_unset = Some(value.clone().equals(Expr::constant(unset)));
            let (is_zero, is_as_unset) = match unset {
                Value::Bool(_) | Value::Number(_) => (None, is_as_unset),
                // The text may be one of several spellings of zero.
                Value::String(text) if !text.is_empty() => (is_zero, is_as_unset),
                _ => (is_zero, None),
            };
            parameter
                .is_unset(&value, true)
                .into_iter()
                .chain(is_zero)
                .chain(is_as_unset)
                .reduce(Expr::or)
                .unwrap_or(value)
        });
        call("alltrue", [Expr::tuple(each)])
    }
}

/// Whether the rule is met by giving the attribute any value, even its default.
fn is_met_by(rule: Rule, name: &str) -> bool {
    match rule {
        Rule::ExactlyOneOf(names) | Rule::AtLeastOneOf(names) => names.contains(&name),
        Rule::Requires(_, required) => required == name,
        Rule::Conflicts(..) | Rule::Check { .. } => false,
    }
}

impl Parameter {
    /// The struct that the attribute holds, unless it holds a collection or a scalar.
    pub(super) fn held_group(self) -> Option<Group> {
        let argument = Argument::of(self.attribute);
        let BareType::Object(block) = argument.ty else {
            return None;
        };
        let is_implied = self.attribute.is_optional() || self.group.may_be_blank;
        Some(Group {
            block,
            may_be_blank: !argument.is_option && is_implied && Group::demands(block),
        })
    }

    /// Whether the struct at `value`, which is the `held` group, counts as absent.
    pub(super) fn is_blank(self, held: Group, value: &Expr) -> Expr {
        held.is_blank(value, &self.unset_value())
    }

    /// `value` without the null entries that expand skips.
    pub(super) fn without_skipped(self, value: Expr) -> Expr {
        if !self.attribute.skips_nulls() {
            return value;
        }
        let entry = Expr::word("entry");
        let kept = value.clone().each("entry", entry.clone());
        let kept = kept.only_if(entry.equals_null().negated()).map("key");
        value.equals_null().choose(Expr::null(), kept)
    }

    /// Whether the type insists on the key.
    pub(super) fn is_demanded(self) -> bool {
        self.attribute.is_required() && !self.group.may_be_blank
    }

    /// Whether the attribute is a collection written as blocks, for which empty is unset.
    fn is_repeated_block(self) -> bool {
        self.attribute.is_block()
            && !matches!(Wrapper::of(self.attribute.ty()), Some(Wrapper::Nullable(_)))
            && Argument::of(self.attribute).ty.empty().is_some()
    }

    /// The default in the declaration, unless that is null, as it is wherever a check has to tell
    /// whether the caller gave a value.
    pub(super) fn default(self) -> Option<Expr> {
        let Self { attribute, group } = self;
        let is_counted = group.may_be_blank
            || group.block.kind() == BlockKind::Choice
            || group
                .block
                .rules()
                .any(|rule| is_met_by(rule, attribute.name()));
        if attribute.default_value().is_some() {
            return self.when_unset().filter(|_| !is_counted);
        }
        let argument = Argument::of(attribute);
        let empty_is_unset = self.is_repeated_block()
            || !(is_counted
                || attribute.is_computed()
                || argument.validators.iter().any(demands_items));
        argument
            .ty
            .empty()
            .filter(|empty| empty_is_unset && self.when_unset().as_ref() == Some(empty))
    }

    /// What the Rust field holds when the attribute is unset, unless that is `None`.
    pub(super) fn when_unset(self) -> Option<Expr> {
        let value = self.unset_value();
        (!value.is_null()).then(|| Expr::constant(&value))
    }

    fn unset_value(self) -> Value {
        let value = value_when_unset(self.attribute);
        value.map_or(Value::Null, |value| unwrapped(self.attribute.ty(), &value))
    }

    /// Whether `value` is just what unset would give, so that no rule refuses it; `None` where
    /// every value tells more than that.
    pub(super) fn is_implied(self, value: &Expr, may_be_null: bool) -> Option<Expr> {
        let implied = self.when_unset().filter(|_| self.attribute.is_optional())?;
        let ty = Argument::of(self.attribute).ty;
        match ty {
            BareType::Bool | BareType::Number(_) | BareType::String(_) => {
                Some(value.clone().equals(implied))
            }
            BareType::List(_) | BareType::Set(_) | BareType::Map(..)
                if ty.empty().as_ref() == Some(&implied) =>
            {
                is_zero(&ty, value, may_be_null)
            }
            // A literal has another type than the variable, so only their JSON can be equal.
            BareType::List(_)
            | BareType::Set(_)
            | BareType::Map(..)
            | BareType::Object(_)
            | BareType::Dynamic => Some(
                call("jsonencode", [value.clone()])
                    .equals(call("jsonencode", [implied]).one_line()),
            ),
        }
    }

    /// Whether expand would take `value` for unset; `None` if it never would.
    pub(super) fn is_unset(self, value: &Expr, may_be_null: bool) -> Option<Expr> {
        let ty = Argument::of(self.attribute).ty;
        let is_null = may_be_null.then(|| value.clone().equals_null());
        let zero_is_unset = self.is_repeated_block() || self.attribute.zero_is_unset();
        let also = match ty {
            BareType::List(_) | BareType::Set(_) | BareType::Map(..) if zero_is_unset => {
                return is_zero(&ty, value, may_be_null);
            }
            _ if zero_is_unset => is_zero(&ty, value, may_be_null),
            BareType::String(format) => {
                let is_unset = self.attribute.is_optional() && TextRules::of(format).empty_is_unset;
                is_unset.then(|| value.clone().equals(Expr::text("")))
            }
            BareType::Bool
            | BareType::Dynamic
            | BareType::Number(_)
            | BareType::List(_)
            | BareType::Set(_)
            | BareType::Map(..)
            | BareType::Object(_) => None,
        };
        is_null.into_iter().chain(also).reduce(Expr::or)
    }
}

/// Whether a value is the zero of its type. A null collection is.
fn is_zero(ty: &BareType, value: &Expr, may_be_null: bool) -> Option<Expr> {
    let value = value.clone();
    Some(match ty {
        BareType::Bool => value.equals(Expr::word(false)),
        BareType::Number(_) => value.equals(Expr::word(0)),
        BareType::String(format) => TextRules::of(*format).is_zero(value),
        BareType::Object(_) | BareType::Dynamic => return None,
        BareType::List(_) | BareType::Set(_) | BareType::Map(..) => {
            let empty = ty.empty()?;
            let items = if may_be_null {
                call("coalesce", [value, empty])
            } else {
                value
            };
            call("length", [items]).equals(Expr::word(0))
        }
    })
}

/// A value from state, without the wrappers that a variable does not have.
fn unwrapped(ty: Type, value: &Value) -> Value {
    match (Wrapper::of(ty), ty, value) {
        (Some(Wrapper::Struct(block)), ..) => unwrapped(Type::Object(block), &value[0]),
        (Some(Wrapper::Nullable(inner)), ..) => unwrapped(inner.ty(), &value[0][inner.name()]),
        (Some(Wrapper::Entries(key, inner)), _, Value::Array(entries)) => {
            let entry = |entry: &Value| {
                let value = unwrapped(inner.ty(), &entry[inner.name()]);
                Some((entry[key.name()].as_str()?.to_owned(), value))
            };
            entries.iter().filter_map(entry).collect()
        }
        (_, Type::Dynamic, _) => {
            Dynamic::from_attribute(value.clone()).map_or(Value::Null, Dynamic::into_value)
        }
        (_, Type::Object(block), Value::Object(_)) => settable(block)
            .map(|parameter| {
                (
                    parameter.name(),
                    unwrapped(parameter.ty(), &value[parameter.name()]),
                )
            })
            .collect(),
        (_, Type::List(element) | Type::Set(element), Value::Array(items)) => items
            .iter()
            .map(|item| unwrapped(element.ty(), item))
            .collect(),
        (_, Type::Map(_, element), Value::Object(entries)) => entries
            .iter()
            .map(|(k, item)| (k.clone(), unwrapped(element.ty(), item)))
            .collect(),
        (
            _,
            Type::Bool
            | Type::Number(_)
            | Type::String(_)
            | Type::List(_)
            | Type::Set(_)
            | Type::Map(..)
            | Type::Object(_),
            _,
        ) => value.clone(),
    }
}
