//! Calls by which the compiler checks that a field's type fits its options.
//!
//! Each becomes a constant of its own, so that its error shows once, and not again at every struct
//! that holds this one.

use std::collections::HashSet;

use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::Ident;

use super::access::Access;
use crate::attr::{Checks, Literal, Nesting, Preset, Validator};
use crate::model::Field;

/// An option, what it needs, and what to say otherwise.
const NEEDS: [(&str, &str, &str); 8] = [
    (
        "inline",
        "Struct",
        "`inline` needs a struct that is held by value; remove it, or drop the `Option` or collection",
    ),
    ("entries", "Map", "`entries` needs a map; remove it"),
    ("set", "List", "`set` needs a `Vec`; remove it"),
    (
        "set",
        "NothingWriteOnly",
        "Terraform allows nothing write-only inside a set; remove `set`",
    ),
    (
        "write_only",
        "NoSetOfStructs",
        "Terraform allows nothing write-only inside a set, and this is or holds a set of structs; use a plain `Vec`",
    ),
    (
        "key",
        "Elements",
        "`key` needs a list or a set of structs; remove it",
    ),
    (
        "nullable",
        "OptionalScalar",
        "`nullable` needs an `Option` of a bool, a number or a string; change the type, or remove it",
    ),
    (
        "zero_is_unset",
        "Zero",
        "a struct has no zero; put `zero_is_unset` on the fields inside it",
    ),
];

pub(super) fn of_fields<'a>(fields: impl Iterator<Item = &'a Field>) -> Vec<TokenStream> {
    let mut types = HashSet::new();
    let mut calls = Vec::new();
    for field in fields.filter(|field| !field.has("skip")) {
        // A struct has few types, and each constant costs the compiler time.
        calls.extend(Some(of_type(field)).filter(|call| types.insert(call.to_string())));
        calls.extend(of_options(field));
    }
    calls
}

fn of_type(field: &Field) -> TokenStream {
    let (span, shape) = (field.ident.span(), Access::of(field).shape());
    match (field.nesting, field.has("entries")) {
        (Nesting::List, false) => call(span, "check_type", &shape),
        (nesting, entries) => call(span, "check_shape", &quote!(#shape, #nesting, #entries)),
    }
}

/// Checks that the `inline` field at `row` brings no name twice.
pub(super) fn of_inline(field: &Field, row: usize, table: &TokenStream) -> Option<TokenStream> {
    let option = field.attrs.names.get("inline")?;
    Some(call(option.span(), "check_inline", &quote!(#table, #row)))
}

/// A call that fails at `span` as a whole.
fn call(span: Span, function: &str, arguments: &TokenStream) -> TokenStream {
    let function = Ident::new(function, span);
    quote_spanned!(span=> __rt::#function(#arguments))
}

struct Collector {
    shape: TokenStream,
    calls: Vec<TokenStream>,
}

impl Collector {
    fn require(&mut self, at: &Ident, path: &[TokenStream], need: &TokenStream, message: &str) {
        let shape = &self.shape;
        self.calls.push(call(
            at.span(),
            "require",
            &quote!(#shape, &[#(#path),*], __rt::Need::#need, #message),
        ));
    }

    fn validators(&mut self, checks: &Checks, path: &[TokenStream]) {
        let inside = "to check what is inside a collection, wrap it in `each(…)`";
        for given in &checks.own {
            let name = &given.name;
            let (need, what) = match &given.value {
                Validator::OneOf(values) if matches!(values[0], Literal::Text(_)) => {
                    (quote!(Text), "a string")
                }
                Validator::OneOf(_) | Validator::Range(_) => (quote!(Number), "a number"),
                Validator::Pattern { .. } => (quote!(Text), "a string"),
                Validator::Length(_) => (quote!(Length), "a string or a collection"),
            };
            self.require(
                name,
                path,
                &need,
                &format!("this `{name}` needs {what}; remove it or, {inside}"),
            );
        }
        let steps = [
            (
                &checks.each,
                quote!(Each),
                quote!(Collection),
                "a list, a set or a map",
            ),
            (&checks.keys, quote!(Keys), quote!(Map), "a map"),
        ];
        for (inner, step, need, what) in steps {
            let Some(inner) = inner else { continue };
            self.require(
                &inner.name,
                path,
                &need,
                &format!(
                    "`{}` needs {what}; write its validators without it",
                    inner.name
                ),
            );
            self.validators(
                &inner.value,
                &[path, &[quote!(__rt::Within::#step)]].concat(),
            );
        }
    }
}

fn of_options(field: &Field) -> Vec<TokenStream> {
    let attrs = &field.attrs;
    let mut collector = Collector {
        shape: Access::of(field).shape(),
        calls: Vec::new(),
    };
    for (option, need, message) in NEEDS {
        if let Some(name) = attrs.names.get(option) {
            collector.require(
                name,
                &[],
                &Ident::new(need, Span::call_site()).to_token_stream(),
                message,
            );
        }
    }
    for name in &attrs.key {
        let rust_name = syn::ext::IdentExt::unraw(name).to_string();
        let message =
            format!("the elements have no attribute `{rust_name}`; name one of their Rust fields");
        collector.require(name, &[], &quote!(Field(#rust_name)), &message);
    }
    match &attrs.nesting {
        Some(given) if given.value == Nesting::Single => {
            let message = "`nesting = \"single\"` needs one struct; for several, use \"list\" or \"attribute\"";
            collector.require(&given.name, &[], &quote!(SingleStruct), message);
        }
        Some(given) if !field.has("entries") && !field.has("nullable") => {
            collector.require(
                &given.name,
                &[],
                &quote!(Structs),
                "`nesting` says how a struct is written, and this is none; remove it",
            );
        }
        _ => {}
    }
    if let Some(default) = &attrs.default
        && let Preset::Literal(literal) = &default.value
    {
        let message = "the field's type cannot hold this default; write a literal that it can, or an expression of that type";
        collector.require(&default.name, &[], &quote!(Holds(#literal)), message);
    }
    collector.validators(&attrs.checks, &[]);
    collector.calls
}
