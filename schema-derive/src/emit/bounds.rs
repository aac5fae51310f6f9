//! The `where` clause of a generic type's impls: bounds on its fields' types, not its parameters.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Generics, Ident, Type, WherePredicate, parse_quote};

use crate::check::held_types;
use crate::model::{Body, Model};

pub(super) fn with_bounds(model: &Model<'_>) -> Generics {
    let mut generics = model.generics.clone();
    let parameters: Vec<_> = model
        .generics
        .type_params()
        .map(|parameter| &parameter.ident)
        .collect();
    if parameters.is_empty() {
        return generics;
    }
    let is_generic = |ty: &&Type| mentions(ty.to_token_stream(), &parameters);
    let mut bounds: Vec<WherePredicate> = Vec::new();
    for ty in held_types(model).into_iter().filter(is_generic) {
        bounds.push(parse_quote!(#ty: __rt::FieldType));
    }
    // The fields that stand for variants are `Option`s of what was bounded above.
    let groups = model
        .field_groups()
        .into_iter()
        .skip(usize::from(matches!(model.body, Body::Choice(_))));
    let optional = groups
        .flatten()
        .filter(|field| super::access::takes_rust_default(field));
    for ty in optional.map(|field| &field.ty).filter(is_generic) {
        bounds.push(parse_quote!(#ty: __rt::Default));
    }
    if matches!(model.body, Body::Text) {
        bounds.push(parse_quote!(Self: ::core::fmt::Display + ::core::str::FromStr<Err: ::core::fmt::Display>));
    }
    generics.make_where_clause().predicates.extend(bounds);
    generics
}

fn mentions(tokens: TokenStream, parameters: &[&Ident]) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(ident) => parameters.contains(&&ident),
        TokenTree::Group(group) => mentions(group.stream(), parameters),
        TokenTree::Punct(_) | TokenTree::Literal(_) => false,
    })
}
