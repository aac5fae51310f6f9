//! `with`, `text` and `via`. Each becomes one function, so that a mistake in it is one error.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::Ident;

use super::target::Target;
use crate::model::{Conversion, Field};
use crate::tokens::generated_at;

/// How many `Option`s and collections `text` and `via` reach through.
const DEPTH: usize = 6;

pub(super) fn function_name(field: &Field) -> Ident {
    format_ident!("__convert_{}", field.rust_name())
}

pub(super) fn functions(target: Target<'_>, fields: &[&Field]) -> TokenStream {
    let functions: Vec<_> = fields.iter().filter_map(|field| function(field)).collect();
    if functions.is_empty() {
        return TokenStream::new();
    }
    let (parameters, _, bounds) = target.generics.split_for_impl();
    quote!(impl #parameters #target #bounds { #(#functions)* })
}

fn function(field: &Field) -> Option<TokenStream> {
    let (option, conversion) = field.conversion()?;
    let (name, ty) = (function_name(field), &field.ty);
    let at = generated_at(option);
    let peel = std::iter::repeat_n(quote!(.inner()), DEPTH);
    let innermost = quote!(__rt::Innermost::<#ty>::NEW #(#peel)*);
    let converter = match conversion {
        Conversion::With(module) => {
            let at = generated_at(module);
            quote_spanned! {at=>
                __rt::with::<#ty, _, _>(#module::expand).checked().whole_if_it_fits()
                    .flatten(|__value| __rt::mirrored(#module::flatten(__value)))
            }
        }
        Conversion::Text => quote_spanned!(at=> __rt::as_text(#innermost)),
        Conversion::Via(mirror) => quote_spanned!(at=> __rt::via::<#mirror, _>(#innermost)),
    };
    Some(quote_spanned! {at=>
        fn #name() -> impl __rt::Conversion<#ty> {
            #[allow(unused_imports)]
            use __rt::{Checked as _, Otherwise as _};
            __rt::reach::<#ty, _, _>(#converter)
        }
    })
}
