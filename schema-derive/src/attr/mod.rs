//! Parses `#[schema(…)]`, and the doc comments and serde attributes beside it.

mod checks;
mod container;
mod doc;
mod field;
mod literal;
mod serde;

pub(crate) use checks::{Checks, Limit, Validator};
pub(crate) use container::{ContainerAttrs, Rule};
pub(crate) use doc::Doc;
pub(crate) use field::{FieldAttrs, Nesting};
pub(crate) use literal::{Literal, Preset};
pub(crate) use serde::SerdeAttrs;

use proc_macro2::TokenStream;
use syn::ext::IdentExt;
use syn::parse::{Parse, ParseStream, Parser};
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Expr, ExprLit, Ident, Lit, LitStr, Path, Result, Token};

use crate::errors::{Errors, suggest};

/// One option: `name`, `name = value` or `name(…)`.
pub(crate) struct Opt {
    pub(crate) name: Ident,
    argument: Argument,
}

enum Argument {
    None,
    Value(Box<Expr>),
    List(TokenStream),
}

/// An option's value with its name, for errors to point at.
#[derive(Clone)]
pub(crate) struct Given<T> {
    pub(crate) name: Ident,
    pub(crate) value: T,
}

impl Parse for Opt {
    fn parse(input: ParseStream<'_>) -> Result<Self> {
        let name = Ident::parse_any(input).map_err(|error| {
            Error::new(
                error.span(),
                "write an option's name here, as in `#[schema(required)]`",
            )
        })?;
        let argument = if input.parse::<Option<Token![=]>>()?.is_some() {
            Argument::Value(input.parse()?)
        } else if input.peek(syn::token::Paren) {
            let content;
            syn::parenthesized!(content in input);
            Argument::List(content.parse()?)
        } else {
            Argument::None
        };
        Ok(Self { name, argument })
    }
}

/// The options of every attribute called `attribute`.
pub(crate) fn options(attrs: &[Attribute], attribute: &str, errors: &mut Errors) -> Vec<Opt> {
    let lists = attrs.iter().filter(|attr| attr.path().is_ident(attribute));
    lists
        .filter_map(|attr| {
            errors.keep(attr.parse_args_with(Punctuated::<Opt, Token![,]>::parse_terminated))
        })
        .flatten()
        .collect()
}

impl Opt {
    pub(crate) fn misshapen(&self, form: &str) -> Error {
        Error::new_spanned(&self.name, format!("write this as `{}{form}`", self.name))
    }

    pub(crate) fn unknown(&self, place: &str, known: &[&str]) -> Error {
        let way_out = suggest(&self.name.to_string(), known.iter().copied());
        Error::new_spanned(
            &self.name,
            format!("`{}` is not an option {place}; {way_out}", self.name),
        )
    }

    fn given<T>(&self, value: T) -> Given<T> {
        Given {
            name: self.name.clone(),
            value,
        }
    }

    pub(crate) fn flag(&self) -> Result<()> {
        match self.argument {
            Argument::None => Ok(()),
            _ => Err(self.misshapen("")),
        }
    }

    fn expr(&self, form: &str) -> Result<&Expr> {
        match &self.argument {
            Argument::Value(value) => Ok(ungrouped(value)),
            _ => Err(self.misshapen(form)),
        }
    }

    pub(crate) fn text(&self) -> Result<LitStr> {
        let form = " = \"…\"";
        match self.expr(form)? {
            Expr::Lit(ExprLit {
                lit: Lit::Str(text),
                ..
            }) => Ok(text.clone()),
            _ => Err(self.misshapen(form)),
        }
    }

    /// A path, bare or in quotes as serde has it.
    fn path(&self) -> Result<Path> {
        let form = " = some::path";
        match self.expr(form)? {
            Expr::Path(path) if path.qself.is_none() => Ok(path.path.clone()),
            Expr::Lit(ExprLit {
                lit: Lit::Str(text),
                ..
            }) => text.parse(),
            _ => Err(self.misshapen(form)),
        }
    }

    fn list<T: Parse>(&self, form: &str) -> Result<Vec<T>> {
        let Argument::List(tokens) = &self.argument else {
            return Err(self.misshapen(form));
        };
        match Punctuated::<T, Token![,]>::parse_terminated.parse2(tokens.clone()) {
            Ok(items) if !items.is_empty() => Ok(items.into_iter().collect()),
            _ => Err(self.misshapen(form)),
        }
    }

    fn field_names(&self) -> Result<Vec<Ident>> {
        self.list("(field, …)")
    }
}

/// Looks through the invisible groups that `macro_rules!` leaves around its arguments.
fn ungrouped(expr: &Expr) -> &Expr {
    match expr {
        Expr::Group(group) => ungrouped(&group.expr),
        other => other,
    }
}

/// The names of the options that were given in one place.
#[derive(Default, Clone)]
pub(crate) struct Names(Vec<Ident>);

impl Names {
    fn add(&mut self, option: &Opt, may_repeat: &[&str]) -> Result<()> {
        let name = &option.name;
        if self.0.contains(name) && !may_repeat.iter().any(|repeatable| name == repeatable) {
            return Err(Error::new_spanned(
                name,
                format!("`{name}` is given twice; keep one"),
            ));
        }
        self.0.push(name.clone());
        Ok(())
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Ident> {
        self.0.iter().find(|given| *given == name)
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Ident> {
        self.0.iter()
    }
}

/// Applies each option, and gives the names of those that were accepted.
fn apply(
    options: &[Opt],
    may_repeat: &[&str],
    errors: &mut Errors,
    mut apply: impl FnMut(&Opt, &mut Errors) -> Result<()>,
) -> Names {
    let mut names = Names::default();
    for option in options {
        let result = apply(option, errors).and_then(|()| names.add(option, may_repeat));
        errors.keep(result);
    }
    names
}
