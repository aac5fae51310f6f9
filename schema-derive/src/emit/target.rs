//! The type that impls are written for.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Generics, Ident};

use crate::attr::SerdeOptions;

#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub(super) ident: &'a Ident,
    pub(super) generics: &'a Generics,
}

/// The type's name with its parameters, which unlike `Self` also serves outside an impl.
impl ToTokens for Target<'_> {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let (ident, arguments) = (self.ident, self.generics.split_for_impl().1);
        tokens.extend(quote!(#ident #arguments));
    }
}

impl Target<'_> {
    pub(super) fn is_generic(self) -> bool {
        !self.generics.params.is_empty()
    }

    pub(super) fn implement(self, name: &TokenStream, items: &TokenStream) -> TokenStream {
        let (parameters, _, bounds) = self.generics.split_for_impl();
        quote! {
            #[automatically_derived]
            impl #parameters __rt::#name for #self #bounds { #items }
        }
    }

    pub(super) fn field_type(
        self,
        shape: &TokenStream,
        read: &TokenStream,
        view: &TokenStream,
    ) -> TokenStream {
        let items = quote! {
            const ATTRIBUTE_SHAPE: __rt::Shape = #shape;
            fn read_attribute(__out: &mut __rt::Option<Self>, __input: &mut __rt::Input<'_>, __place: __rt::Place, __context: &mut __rt::Context)
                -> __rt::Result<(), __rt::Missed> { #read }
            #[inline]
            fn view_attribute(&self) -> __rt::View<'_> { #view }
        };
        self.implement(&quote!(FieldType), &items)
    }
}

/// How serde lays the type out, unless that is its usual way.
pub(super) fn api_form(serde: &SerdeOptions) -> Option<TokenStream> {
    Some(match (&serde.tag, &serde.content) {
        _ if serde.transparent.is_present() => quote!(__rt::ApiForm::Transparent),
        _ if serde.untagged.is_present() => quote!(__rt::ApiForm::Untagged),
        (Some(tag), Some(content)) => {
            quote!(__rt::ApiForm::Adjacent { tag: #tag, content: #content })
        }
        (Some(tag), None) => quote!(__rt::ApiForm::Tagged { tag: #tag }),
        (None, _) => return None,
    })
}
