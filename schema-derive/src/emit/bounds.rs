//! The `where` clause of a generic type's impls: bounds on its fields' types, not its parameters.

use quote::ToTokens;
use syn::{Generics, Type, WherePredicate, parse_quote};

use crate::attr::SerdeDefault;
use crate::model::{Body, Model, WhenUnset};
use crate::tokens::mentions;

pub(super) fn with_bounds(model: &Model<'_>) -> Generics {
    let mut generics = model.generics.clone();
    let parameters = model.generics.type_params();
    let parameters: Vec<_> = parameters.map(|parameter| &parameter.ident).collect();
    if parameters.is_empty() {
        return generics;
    }
    let is_generic = |ty: &&Type| mentions(ty.to_token_stream(), &parameters);
    let mut bounds: Vec<WherePredicate> = Vec::new();
    for ty in model.held_types().into_iter().filter(is_generic) {
        bounds.push(parse_quote!(#ty: __rt::FieldType));
    }
    // The fields that stand for variants are `Option`s of what was bounded above.
    let variants = usize::from(matches!(model.body, Body::Choice(..)));
    let mut fields = model.field_groups().split_off(variants).concat();
    if let Body::Transparent(wrapped) = &model.body {
        fields.extend(&wrapped.skipped);
    }
    fields.retain(|field| matches!(field.when_unset, WhenUnset::TypeDefault));
    for ty in fields.iter().map(|field| &field.ty).filter(is_generic) {
        bounds.push(parse_quote!(#ty: __rt::Default));
    }
    if let Some(SerdeDefault::Trait) = model.serde_default() {
        bounds.push(parse_quote!(Self: __rt::Default));
    }
    if matches!(model.body, Body::Text) {
        bounds.push(
            parse_quote!(Self: ::core::fmt::Display + ::core::str::FromStr<Err: ::core::fmt::Display>),
        );
    }
    generics.make_where_clause().predicates.extend(bounds);
    generics
}
