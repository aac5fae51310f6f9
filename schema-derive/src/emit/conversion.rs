//! `with`, `text` and `via`. Each becomes one function, so that a mistake in it is one error.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::Ident;
use syn::spanned::Spanned;

use super::target::Target;
use crate::model::{Conversion, Field};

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
    // Errors point at the option, while lints still see generated code.
    let at = proc_macro2::Span::call_site().located_at(option.span());
    let peel = std::iter::repeat_n(quote!(.inner()), DEPTH);
    let innermost = quote!(__rt::Innermost::<#ty>::NEW #(#peel)*);
    let converter = match conversion {
        Conversion::With(module) => {
            let expand = quote_spanned!(module.span()=> #module::expand);
            let flatten = quote_spanned!(module.span()=> #module::flatten(__value));
            quote_spanned!(at=> __rt::With::<#ty, _, _, _>::new(#expand).whole_if_it_fits().flatten(|__value| #flatten))
        }
        Conversion::Text => quote_spanned!(at=> __rt::as_text(#innermost)),
        Conversion::Via(mirror) => quote_spanned!(at=> __rt::via::<#mirror, _>(#innermost)),
    };
    let reach = quote_spanned!(at=> __rt::reach::<#ty, _, _>(#converter));
    Some(quote! {
        fn #name() -> impl __rt::Conversion<Field = #ty> {
            #[allow(unused_imports)]
            use __rt::Otherwise as _;
            #reach
        }
    })
}
