//! One attribute as a variable or as a key of an object: its default, and when it counts as unset.

use serde_json::Value;

use super::scalars::matches;
use crate::hcl::input::{Input, Kind, Wrapper, settable, value_when_unset};
use crate::hcl::syntax::{Expr, call};
use crate::table::{Attribute, Block, BlockKind, Format, Rule, Type, Validator};

const ZERO_QUANTITY: &str = "^([+-]?(0+[.]?0*|[.]0+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?[0-9]+)?)?$";
const ZERO_DURATION: &str = "^([+-]?(0|((0+[.]?0*|[.]0+)([nu\u{b5}\u{3bc}m]?s|m|h))+))?$";

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub(super) attribute: Attribute,
    pub(super) object: Object,
}

#[derive(Clone, Copy)]
pub(super) struct Object {
    pub(super) block: Block,
    /// It is optional and held by value, so with nothing set it is absent and demands nothing.
    pub(super) may_be_blank: bool,
}

impl Object {
    pub(super) fn new(block: Block) -> Self {
        Self {
            block,
            may_be_blank: false,
        }
    }

    pub(super) fn members(self) -> impl Iterator<Item = Member> {
        settable(self.block).map(move |attribute| Member {
            attribute,
            object: self,
        })
    }

    /// Whether `{}` would break a rule or lack a required value.
    fn demands(block: Block) -> bool {
        block.rules().next().is_some() || settable(block).any(Attribute::is_required)
    }

    /// Whether nothing in the object at `value` is set, or all of it is zero.
    pub(super) fn is_blank(self, value: &Expr) -> Expr {
        let each = self.members().map(|member| {
            let value = value.clone().attribute(member.attribute.name());
            let input = Input::of(member.attribute);
            if let Some(inner) = member.held_object().filter(|_| !input.is_option) {
                return value
                    .clone()
                    .equals_null()
                    .choose(Expr::word(true), inner.is_blank(&value));
            }
            let is_zero = is_zero(&input.kind, &value, true).filter(|_| !input.is_option);
            member
                .is_unset(&value, true)
                .into_iter()
                .chain(is_zero)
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

impl Member {
    /// The struct that the attribute holds, unless it holds a collection or a scalar.
    pub(super) fn held_object(self) -> Option<Object> {
        let input = Input::of(self.attribute);
        let Kind::Object(block) = input.kind else {
            return None;
        };
        let is_implied = self.attribute.is_optional() || self.object.may_be_blank;
        Some(Object {
            block,
            may_be_blank: !input.is_option && is_implied && Object::demands(block),
        })
    }

    /// Whether the type insists on the key.
    pub(super) fn is_demanded(self) -> bool {
        self.attribute.is_required() && !self.object.may_be_blank
    }

    /// Whether the attribute is a collection written as blocks, for which empty is unset.
    fn is_repeated_block(self) -> bool {
        self.attribute.is_block()
            && !matches!(Wrapper::of(self.attribute.ty()), Some(Wrapper::Nullable(_)))
            && Input::of(self.attribute).kind.empty().is_some()
    }

    /// The default in the declaration, unless that is null, as it is wherever a check has to tell
    /// whether the caller gave a value.
    pub(super) fn default(self) -> Option<Expr> {
        let Self { attribute, object } = self;
        let is_counted = object.may_be_blank
            || object.block.kind() == BlockKind::Choice
            || object
                .block
                .rules()
                .any(|rule| is_met_by(rule, attribute.name()));
        if attribute.default_value().is_some() {
            return self.when_unset().filter(|_| !is_counted);
        }
        let input = Input::of(attribute);
        let needs_items = |check: &Validator| matches!(check, Validator::Length(l) if l.min() > 0);
        let empty_is_unset = self.is_repeated_block()
            || !(is_counted || attribute.is_computed() || input.validators.iter().any(needs_items));
        input
            .kind
            .empty()
            .filter(|empty| empty_is_unset && self.when_unset().as_ref() == Some(empty))
    }

    /// What the Rust field holds when the attribute is unset, unless that is `None`.
    pub(super) fn when_unset(self) -> Option<Expr> {
        let value = unwrapped(self.attribute.ty(), &value_when_unset(self.attribute)?);
        (!value.is_null()).then(|| Expr::constant(&value))
    }

    /// Whether `value` is just what unset would give, so that no rule refuses it; `None` where
    /// every value tells more than that.
    pub(super) fn is_implied(self, value: &Expr, may_be_null: bool) -> Option<Expr> {
        let implied = self.when_unset().filter(|_| self.attribute.is_optional())?;
        let kind = Input::of(self.attribute).kind;
        match kind {
            Kind::Bool | Kind::Number(_) | Kind::String(_) => Some(value.clone().equals(implied)),
            _ if kind.empty().as_ref() == Some(&implied) => is_zero(&kind, value, may_be_null),
            // A literal has another type than the variable, so only their JSON can be equal.
            _ => Some(
                call("jsonencode", [value.clone()])
                    .equals(call("jsonencode", [implied]).one_line()),
            ),
        }
    }

    /// Whether expand would take `value` for unset; `None` if it never would.
    pub(super) fn is_unset(self, value: &Expr, may_be_null: bool) -> Option<Expr> {
        let kind = Input::of(self.attribute).kind;
        let is_null = may_be_null.then(|| value.clone().equals_null());
        let zero_is_unset = self.is_repeated_block() || self.attribute.zero_is_unset();
        let also = match kind {
            Kind::List(_) | Kind::Set(_) | Kind::Map(..) if zero_is_unset => {
                return is_zero(&kind, value, may_be_null);
            }
            _ if zero_is_unset => is_zero(&kind, value, may_be_null),
            Kind::String(Format::Quantity | Format::Duration | Format::IntOrString) => self
                .attribute
                .is_optional()
                .then(|| value.clone().equals(Expr::text(""))),
            _ => None,
        };
        is_null.into_iter().chain(also).reduce(Expr::or)
    }
}

/// Whether a value is the zero of its type. A null collection is.
fn is_zero(kind: &Kind, value: &Expr, may_be_null: bool) -> Option<Expr> {
    let value = value.clone();
    Some(match kind {
        Kind::Bool => value.equals(Expr::word(false)),
        Kind::Number(_) => value.equals(Expr::word(0)),
        Kind::String(Format::Quantity) => matches(ZERO_QUANTITY, value),
        Kind::String(Format::Duration) => matches(ZERO_DURATION, value),
        Kind::String(Format::IntOrString) => matches("^0?$", value),
        Kind::String(_) => value.equals(Expr::text("")),
        _ => {
            let empty = kind.empty()?;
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
        (_, Type::Object(block), Value::Object(_)) => settable(block)
            .map(|member| (member.name(), unwrapped(member.ty(), &value[member.name()])))
            .collect(),
        (_, Type::List(element) | Type::Set(element), Value::Array(items)) => items
            .iter()
            .map(|item| unwrapped(element.ty(), item))
            .collect(),
        (_, Type::Map(_, element), Value::Object(entries)) => entries
            .iter()
            .map(|(k, item)| (k.clone(), unwrapped(element.ty(), item)))
            .collect(),
        _ => value.clone(),
    }
}
