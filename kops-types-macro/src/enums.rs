//! An enum of the values that a string may have.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ItemEnum;

pub(crate) fn expand(item: &ItemEnum) -> TokenStream {
    let name = &item.ident;
    quote! {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[derive(::schema_runtime::Schema, ::serde::Serialize, ::serde::Deserialize)]
        #[non_exhaustive]
        #item

        impl ::kops_types::mirror::__private::HasZero for #name {
            fn unless_zero<'de, D: ::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> ::core::result::Result<::core::option::Option<Self>, D::Error> {
                ::kops_types::mirror::__private::variant_unless_empty(deserializer)
            }
        }
    }
}
