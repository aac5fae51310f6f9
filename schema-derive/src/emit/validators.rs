//! Validators and literals as constant data.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::LitStr;

use super::option;
use crate::attr::{Checks, Limit, Literal, Validator};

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

/// `outer` is the `message` of the enclosing validators.
pub(super) fn checks(given: &Checks, outer: Option<&LitStr>) -> TokenStream {
    let message = given.message.as_ref().or(outer);
    let own = given.own.iter().map(|own| validator(&own.value));
    let [each, keys] = [&given.each, &given.keys]
        .map(|inner| option(inner.as_ref().map(|inner| checks(&inner.value, message))));
    let message = option(message);
    quote!(const { &__rt::Checks { own: &[#(#own),*], each: #each, keys: #keys, message: #message } })
}

fn validator(validator: &Validator) -> TokenStream {
    match validator {
        Validator::OneOf(values) => quote!(__rt::one_of(&[#(#values),*])),
        Validator::Range(bounds) => {
            let [min, max] =
                [&bounds.min, &bounds.max].map(|limit| option(limit.as_ref().map(number)));
            let includes_max = bounds.includes_max;
            quote!(__rt::range(#min, #max, #includes_max))
        }
        Validator::Length(bounds) => {
            let min = bounds.min.as_ref().map_or_else(|| quote!(0), count);
            let less = (!bounds.includes_max).then(|| quote!(-1));
            let max = option(bounds.max.as_ref().map(count).map(|max| quote!(#max #less)));
            quote!(__rt::length(#min, #max))
        }
        Validator::Pattern { source, portable } => quote!(__rt::pattern(#source, #portable, || {
            static COMPILED: __rt::PatternCache = __rt::PatternCache::new();
            &COMPILED
        })),
    }
}

fn number(limit: &Limit) -> TokenStream {
    match limit {
        Limit::Literal(literal) => literal.to_token_stream(),
        Limit::Expr(expr) => quote!({
            #[allow(clippy::pedantic, clippy::unnecessary_cast, trivial_numeric_casts)]
            let __limit = __rt::Literal::from_casts((#expr) as i128, (#expr) as f64);
            __limit
        }),
    }
}

fn count(limit: &Limit) -> TokenStream {
    match limit {
        Limit::Literal(Literal::Int(count)) => {
            proc_macro2::Literal::i128_unsuffixed(*count).into_token_stream()
        }
        Limit::Literal(other) => other.to_token_stream(),
        Limit::Expr(expr) => quote!((#expr)),
    }
}
