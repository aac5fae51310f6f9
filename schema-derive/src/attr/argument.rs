//! What follows an option's name, and how to say that it is written wrongly.

use darling::ast::MetaNameValueInvalidExpr;
use darling::util::parse_expr::preserve_str_literal;
use darling::{Error, FromMeta, Result};
use proc_macro2::Span;
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Expr, ExprLit, Ident, Lit, LitStr, Meta, Path, Token, Type};

/// An option's value with its name, for errors to point at.
#[derive(Clone)]
pub(crate) struct Given<T> {
    pub(crate) name: Ident,
    pub(crate) value: T,
}

/// An option without a value.
pub(crate) type Flag = Option<Given<()>>;

/// An option of any type, for rules that only ask whether it was given.
pub(crate) trait AnyOption {
    fn name(&self) -> Option<&Ident>;
}

impl<T> AnyOption for Option<Given<T>> {
    fn name(&self) -> Option<&Ident> {
        self.as_slice().first().map(|given| &given.name)
    }
}

impl<T> AnyOption for Vec<Given<T>> {
    fn name(&self) -> Option<&Ident> {
        self.first().map(|given| &given.name)
    }
}

pub(super) trait Argument: Sized {
    /// Completes "write this as `name…`".
    const FORM: &str;

    /// `Ok(None)` if it is not written in that form.
    fn read(meta: &Meta) -> Result<Option<Self>>;

    /// Reads a value that is no expression.
    fn read_tokens(_: &Expr) -> Option<Self> {
        None
    }
}

impl<T: Argument> FromMeta for Given<T> {
    fn from_meta(meta: &Meta) -> Result<Self> {
        Self::new(meta.path(), T::read(meta)?)
    }

    fn from_invalid_expr(meta: &MetaNameValueInvalidExpr) -> Result<Self> {
        let tokens = Expr::Verbatim(meta.value.to_token_stream());
        Self::new(&meta.path, T::read_tokens(&tokens))
    }
}

#[expect(private_bounds, reason = "only this folder parses")]
impl<T: Argument> Given<T> {
    fn new(path: &Path, value: Option<T>) -> Result<Self> {
        let value = value.ok_or_else(|| misshapen(path, T::FORM))?;
        let name = name_of(path);
        Ok(Self { name, value })
    }
}

pub(super) fn name_of(path: &Path) -> Ident {
    let last = path.segments.last().map(|segment| segment.ident.clone());
    last.unwrap_or_else(|| Ident::new("_", Span::call_site()))
}

pub(super) fn misshapen(path: &Path, form: &str) -> Error {
    Error::custom(format!("write this as `{}{form}`", name_of(path))).with_span(path)
}

/// The expression after `=`, in which a string stays a string.
pub(super) fn expression(meta: &Meta) -> Option<Expr> {
    Some(ungrouped(&preserve_str_literal(meta).ok()?).clone())
}

/// Looks through the invisible groups that `macro_rules!` leaves around its arguments.
pub(super) fn ungrouped(expr: &Expr) -> &Expr {
    match expr {
        Expr::Group(group) => ungrouped(&group.expr),
        other => other,
    }
}

pub(super) fn string(expr: &Expr) -> Option<&LitStr> {
    match ungrouped(expr) {
        Expr::Lit(ExprLit {
            lit: Lit::Str(text),
            ..
        }) => Some(text),
        _ => None,
    }
}

/// Whether the option is `name(word)`.
pub(super) fn has_only_word(meta: &Meta, word: &str) -> bool {
    let inside = meta.require_list().and_then(syn::MetaList::parse_args);
    inside.is_ok_and(|inside: Ident| inside == word)
}

impl Argument for () {
    const FORM: &str = "";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        Ok(matches!(meta, Meta::Path(_)).then_some(()))
    }
}

impl Argument for LitStr {
    const FORM: &str = " = \"…\"";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        Ok(expression(meta).as_ref().and_then(string).cloned())
    }
}

/// Bare, or in quotes as serde has it.
impl Argument for Path {
    const FORM: &str = " = some::path";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        Ok(expression(meta).and_then(|expr| Self::from_expr(&expr).ok()))
    }
}

impl Argument for Type {
    const FORM: &str = " = SomeType";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        Ok(expression(meta).and_then(|expr| match string(&expr) {
            Some(quoted) => quoted.parse().ok(),
            None => Self::read_tokens(&expr),
        }))
    }

    fn read_tokens(expr: &Expr) -> Option<Self> {
        syn::parse2(expr.to_token_stream()).ok()
    }
}

/// Names of fields.
impl Argument for Vec<Ident> {
    const FORM: &str = "(field, …)";

    fn read(meta: &Meta) -> Result<Option<Self>> {
        let parser = Punctuated::<Ident, Token![,]>::parse_terminated;
        let names = meta
            .require_list()
            .and_then(|list| list.parse_args_with(parser));
        let names = names.ok().filter(|names| !names.is_empty());
        Ok(names.map(Self::from_iter))
    }
}
