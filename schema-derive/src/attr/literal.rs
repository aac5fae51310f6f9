//! Values in attributes.

use darling::Result;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Expr, ExprLit, ExprUnary, Lit, Meta, UnOp};

use super::argument::{Argument, expression, ungrouped};

/// A plain literal, which stands for a Terraform value rather than for a Rust one.
#[derive(Clone, PartialEq)]
pub(crate) enum Literal {
    Bool(bool),
    Int(i128),
    Float(f64),
    Text(String),
}

impl Literal {
    pub(super) fn of(expr: &Expr) -> Option<Self> {
        match ungrouped(expr) {
            Expr::Lit(ExprLit { lit, .. }) => match lit {
                Lit::Bool(value) => Some(Self::Bool(value.value)),
                Lit::Int(value) => value.base10_parse().ok().map(Self::Int),
                Lit::Float(value) => value
                    .base10_parse()
                    .ok()
                    .filter(|value: &f64| value.is_finite())
                    .map(Self::Float),
                Lit::Str(text) => Some(Self::Text(text.value())),
                _ => None,
            },
            Expr::Unary(ExprUnary {
                op: UnOp::Neg(_),
                expr,
                ..
            }) => match Self::of(expr)? {
                Self::Int(value) => Some(Self::Int(-value)),
                Self::Float(value) => Some(Self::Float(-value)),
                Self::Bool(_) | Self::Text(_) => None,
            },
            _ => None,
        }
    }

    #[allow(clippy::cast_precision_loss, reason = "only to tell an empty range")]
    pub(super) fn number(&self) -> Option<f64> {
        match *self {
            Self::Int(value) => Some(value as f64),
            Self::Float(value) => Some(value),
            Self::Bool(_) | Self::Text(_) => None,
        }
    }
}

impl ToTokens for Literal {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match self {
            Self::Bool(value) => quote!(__rt::Literal::Bool(#value)),
            Self::Int(value) => quote!(__rt::Literal::Int(#value)),
            Self::Float(value) => quote!(__rt::Literal::Float(#value)),
            Self::Text(text) => quote!(__rt::Literal::Text(#text)),
        });
    }
}

/// A `default` or an `example`.
#[derive(Clone)]
pub(crate) enum Preset {
    Literal(Literal),
    /// An expression of the field's type.
    Expr(Box<Expr>),
}

impl Preset {
    pub(super) fn of(expr: &Expr) -> Self {
        Literal::of(expr).map_or_else(|| Self::Expr(Box::new(expr.clone())), Self::Literal)
    }
}

impl Argument for Preset {
    const FORM: &str = " = VALUE";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        Ok(expression(meta).as_ref().map(Self::of))
    }
}
