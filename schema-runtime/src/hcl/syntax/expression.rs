//! Short ways to build expressions.

use serde_json::Value;

use super::tree::{Body, Expr, For, Operator};

pub(in crate::hcl) fn call(
    function: &'static str,
    arguments: impl IntoIterator<Item = Expr>,
) -> Expr {
    Expr::Call(function, arguments.into_iter().collect())
}

impl Expr {
    pub(super) const UNARY: u8 = 7;
    pub(super) const ATOM: u8 = 8;

    pub(in crate::hcl) fn word(word: impl std::fmt::Display) -> Self {
        Self::Word(word.to_string())
    }

    pub(in crate::hcl) fn null() -> Self {
        Self::word("null")
    }

    pub(in crate::hcl) fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub(in crate::hcl) fn variable(name: &str) -> Self {
        Self::word("var").attribute(name)
    }

    pub(in crate::hcl) fn local(name: &str) -> Self {
        Self::word("local").attribute(name)
    }

    pub(in crate::hcl) fn tuple(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Tuple(items.into_iter().collect())
    }

    pub(in crate::hcl) fn object<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        let mut body = Body::new();
        for (key, value) in entries {
            body.attribute(key, value);
        }
        Self::Object(body)
    }

    /// A value that calls no function, as the default of a variable must be.
    pub(in crate::hcl) fn constant(value: &Value) -> Self {
        Self::from_json(value, Self::Text)
    }

    /// A value as a person would write it, with heredocs.
    pub(in crate::hcl) fn literal(value: &Value) -> Self {
        Self::from_json(value, Self::Document)
    }

    fn from_json(value: &Value, text: fn(String) -> Self) -> Self {
        match value {
            Value::Null | Value::Bool(_) | Value::Number(_) => Self::word(value),
            Value::String(string) => text(string.clone()),
            Value::Array(items) => Self::tuple(items.iter().map(|v| Self::from_json(v, text))),
            Value::Object(map) => {
                // With serde_json's `preserve_order` a map is not sorted already.
                let mut entries: Vec<_> = map.iter().collect();
                entries.sort_by_key(|&(key, _)| key);
                let entries = entries.into_iter();
                Self::object(entries.map(|(key, v)| (key.as_str(), Self::from_json(v, text))))
            }
        }
    }

    pub(in crate::hcl) fn attribute(self, name: &str) -> Self {
        Self::Attribute(Box::new(self), name.to_owned())
    }

    pub(in crate::hcl) fn index(self, index: Self) -> Self {
        Self::Index(Box::new(self), Box::new(index))
    }

    pub(in crate::hcl) fn splat(self) -> Self {
        Self::Splat(Box::new(self))
    }

    pub(in crate::hcl) fn one_line(self) -> Self {
        Self::OneLine(Box::new(self))
    }

    pub(in crate::hcl) fn binary(self, operator: Operator, right: Self) -> Self {
        Self::Binary(Box::new(self), operator, Box::new(right))
    }

    pub(in crate::hcl) fn equals(self, right: Self) -> Self {
        self.binary(Operator::Equal, right)
    }

    pub(in crate::hcl) fn and(self, right: Self) -> Self {
        self.binary(Operator::And, right)
    }

    pub(in crate::hcl) fn or(self, right: Self) -> Self {
        self.binary(Operator::Or, right)
    }

    pub(in crate::hcl) fn negated(self) -> Self {
        match self {
            Self::Not(inner) => *inner,
            Self::Binary(a, Operator::Equal, b) => Self::Binary(a, Operator::NotEqual, b),
            Self::Binary(a, Operator::NotEqual, b) => Self::Binary(a, Operator::Equal, b),
            other => Self::Not(Box::new(other)),
        }
    }

    pub(in crate::hcl) fn equals_null(self) -> Self {
        self.equals(Self::null())
    }

    /// Whether the regular expression matches somewhere in `self`.
    pub(in crate::hcl) fn matches(self, pattern: &str) -> Self {
        call("can", [call("regex", [Self::text(pattern), self])])
    }

    /// `self ? then : otherwise`. This is the one guard that both tools honour: Terraform reports
    /// errors from both sides of `||` and `&&`.
    pub(in crate::hcl) fn choose(self, then: Self, otherwise: Self) -> Self {
        Self::Conditional(Box::new([self, then, otherwise]))
    }

    /// `self`, or `fallback` where it is null. `coalesce` would skip `""` too.
    pub(in crate::hcl) fn or_if_null(self, fallback: Self) -> Self {
        self.clone().equals_null().choose(fallback, self)
    }

    /// `self` where `condition` holds, and else an error, for a `try` to pass over.
    pub(in crate::hcl) fn provided(self, condition: Self) -> Self {
        let each = Self::tuple([Self::word(1)]).each("_", self);
        each.only_if(condition).list().index(Self::word(0))
    }

    /// `result`, in which `name` stands for `self`.
    pub(in crate::hcl) fn bind(self, name: &str, result: Self) -> Self {
        if self == Self::word(name) {
            return result;
        }
        Self::tuple([self])
            .each(name, result)
            .list()
            .index(Self::word(0))
    }

    /// Takes the sensitive mark off `self`, whether or not it has one. What is inside keeps its own.
    pub(in crate::hcl) fn unmarked(self) -> Self {
        call("nonsensitive", [call("sensitive", [self])])
    }

    /// `[for name in self : result]`
    pub(in crate::hcl) fn each(self, name: &str, result: Self) -> For {
        For {
            key: None,
            value: name.to_owned(),
            collection: self,
            result_key: None,
            result,
            filter: None,
            groups: false,
        }
    }

    pub(super) fn precedence(&self) -> u8 {
        match self {
            Self::Conditional(_) | Self::Authored(_) => 0,
            Self::Binary(_, operator, _) => operator.precedence(),
            // What follows a splat would apply to each of its items.
            Self::Not(_) | Self::Splat(_) => Self::UNARY,
            Self::OneLine(inner) => inner.precedence(),
            _ => Self::ATOM,
        }
    }
}

impl For {
    /// Names the key or index of each item.
    pub(in crate::hcl) fn keyed(mut self, name: &str) -> Self {
        self.key = Some(name.to_owned());
        self
    }

    pub(in crate::hcl) fn only_if(mut self, filter: Expr) -> Self {
        self.filter = Some(filter);
        self
    }

    pub(in crate::hcl) fn list(self) -> Expr {
        Expr::For(Box::new(self))
    }

    /// An object with the keys of the collection, which go by `name`.
    pub(in crate::hcl) fn map(mut self, name: &str) -> Expr {
        self.result_key = Some(Expr::word(name));
        self.keyed(name).list()
    }
}
