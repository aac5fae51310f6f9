//! Writes the impls: data and thin accessors, which reach the runtime only through `__rt`.

mod access;
mod bounds;
mod build;
mod choice;
mod constancy;
mod conversion;
mod flags;
mod lints;
mod record;
mod row;
mod target;
mod transparent;
mod type_checks;
mod within;

use proc_macro2::TokenStream;
use quote::quote;

use self::target::Target;
use crate::model::{Body, Model};

pub(crate) fn implementation(model: &Model<'_>) -> TokenStream {
    let generics = bounds::with_bounds(model);
    let target = Target {
        ident: model.ident,
        generics: &generics,
    };
    let impls = match &model.body {
        Body::Struct(fields) => record::of_struct(model, target, fields),
        Body::Choice(members, skipped) => choice::of_enum(model, target, members, skipped),
        Body::Enum(values) => transparent::enumeration(model, target, values),
        Body::Transparent(wrapped) => transparent::wrapper(target, wrapped),
        Body::Text => transparent::text(model, target),
        Body::Unsupported => TokenStream::new(),
    };
    scoped(model, &impls)
}

/// The errors, beside impls that keep every type that holds this one from failing too.
pub(crate) fn failure(model: &Model<'_>, error: &syn::Error) -> TokenStream {
    let target = Target {
        ident: model.ident,
        generics: model.generics,
    };
    let parts = record::Parts {
        table: quote!(__rt::FAILED),
        build: quote!(let _ = (__out, __reader); __rt::None),
        lend: quote!(let _ = __visit;),
        more: TokenStream::new(),
    };
    let stub = record::impls(target, &parts);
    let mut tokens = error.to_compile_error();
    tokens.extend(scoped(model, &stub));
    tokens
}

fn scoped(model: &Model<'_>, impls: &TokenStream) -> TokenStream {
    let runtime = match &model.options.runtime {
        Some(given) => quote::ToTokens::to_token_stream(&given.value),
        None => quote!(::schema_runtime),
    };
    let allowances = lints::allowances(model.input);
    quote! {
        #allowances
        const _: () = {
            use #runtime::__private as __rt;
            #impls
        };
    }
}
