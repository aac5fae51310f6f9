//! Keeps generated code from repeating a warning that its source has dealt with.

use proc_macro2::TokenStream;
use quote::quote;
use syn::visit::Visit;
use syn::{Attribute, DeriveInput};

/// An `allow` for each lint that the type allows or expects anywhere, and for the use of what it
/// deprecates. A fixed list would not compile in a crate that forbids one of them.
pub(super) fn allowances(input: &DeriveInput) -> TokenStream {
    struct Allowances(TokenStream);

    impl Visit<'_> for Allowances {
        fn visit_attribute(&mut self, attr: &Attribute) {
            let is = |name| attr.path().is_ident(name);
            if is("deprecated") {
                self.0.extend(quote!(#[allow(deprecated)]));
            } else if let Ok(list) = attr.meta.require_list()
                && (is("allow") || is("expect"))
            {
                let lints = &list.tokens;
                self.0.extend(quote!(#[allow(#lints)]));
            }
        }
    }

    let mut allowances = Allowances(TokenStream::new());
    allowances.visit_derive_input(input);
    allowances.0
}
