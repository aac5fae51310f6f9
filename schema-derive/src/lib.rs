//! The derive macro of `schema-runtime`. Depend on that crate, which re-exports it.

mod attr;
mod case;
mod check;
mod emit;
mod errors;
mod model;
mod round_trip;
mod tokens;

use proc_macro::TokenStream;

use errors::Errors;
use model::Model;

#[allow(
    missing_docs,
    reason = "documented where `schema-runtime` re-exports it"
)]
#[proc_macro_derive(Schema, attributes(schema))]
pub fn derive_schema(input: TokenStream) -> TokenStream {
    let input = syn::parse_macro_input!(input as syn::DeriveInput);
    let mut errors = Errors::default();
    let model = Model::new(&input, &mut errors);
    check::model(&model, &mut errors);
    match errors.finish() {
        None => emit::implementation(&model),
        Some(error) => emit::failure(&model, &error),
    }
    .into()
}

#[doc(hidden)]
#[proc_macro]
pub fn round_trip_tests(input: TokenStream) -> TokenStream {
    round_trip::tests(input.into())
        .unwrap_or_else(syn::Error::into_compile_error)
        .into()
}
