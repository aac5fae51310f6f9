//! A struct, with its derives and the impls that its fields decide.

use std::collections::HashSet;

use darling::{Error, Result};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::ext::IdentExt;
use syn::{Ident, ItemStruct};

use crate::field::Field;

pub(crate) fn expand(
    mut item: ItemStruct,
    is_object: bool,
    is_custom: bool,
) -> Result<TokenStream> {
    if !item.generics.params.is_empty() {
        return Err(Error::custom("a mirror struct is not generic").with_span(&item.generics));
    }
    let mut errors = Error::accumulator();
    let fields: Vec<_> = (item.fields.iter_mut())
        .filter_map(|field| errors.handle(Field::settle(field, is_custom)))
        .collect();
    errors.finish()?;

    let name = &item.ident;
    let object = is_object.then(|| object(name, &fields)).transpose()?;
    let (default, mirror) = (default(name, &fields), mirror(name, &fields, is_object));
    let (derive_debug, debug) = if fields.iter().any(|field| field.is_secret) {
        (None, Some(debug_without_secrets(name, &fields)))
    } else {
        (Some(quote!(Debug)), None)
    };
    let nesting = is_custom.then(|| quote!(#[schema(nesting = "attribute")]));
    Ok(quote! {
        #[derive(Clone, PartialEq, #derive_debug)]
        #[derive(::schema_runtime::Schema, ::serde::Serialize, ::serde::Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        #nesting
        #item

        #default
        #debug
        #mirror
        #object
    })
}

fn default(name: &Ident, fields: &[Field]) -> TokenStream {
    let names = fields.iter().map(|field| &field.name);
    let values = fields.iter().map(Field::absent_value);
    quote! {
        #[automatically_derived]
        impl ::core::default::Default for #name {
            fn default() -> Self {
                Self { #(#names: #values,)* }
            }
        }
    }
}

fn debug_without_secrets(name: &Ident, fields: &[Field]) -> TokenStream {
    let shown = fields.iter().filter(|field| !field.is_secret).map(|field| {
        let (name, label) = (&field.name, field.name.unraw().to_string());
        quote!(.field(#label, &self.#name))
    });
    quote! {
        #[automatically_derived]
        impl ::core::fmt::Debug for #name {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.debug_struct(::core::stringify!(#name)) #(#shown)* .finish_non_exhaustive()
            }
        }
    }
}

fn mirror(name: &Ident, fields: &[Field], is_object: bool) -> TokenStream {
    let skipped = fields.iter().filter(|field| field.is_terraform_only);
    let skipped: Vec<_> = skipped.map(|field| &field.name).collect();
    let labels = skipped.iter().map(|name| name.unraw().to_string());
    let id =
        is_object.then(|| quote!(self.id = ::kops_types::kubernetes::Object::import_id(self);));
    let mut seen = HashSet::new();
    let elements = (fields.iter().map(Field::element_type))
        .filter(|ty| seen.insert(ty.to_token_stream().to_string()));
    quote! {
        #[automatically_derived]
        impl ::kops_types::mirror::Mirror for #name {
            const TERRAFORM_ONLY: &'static [&'static str] = &[#(#labels),*];

            fn restore(&mut self, __known: Self) {
                #(self.#skipped = __known.#skipped;)*
                #id
            }

            fn visit_inner(__visitor: &mut impl ::kops_types::mirror::__private::StructVisitor) {
                #[allow(unused_imports)]
                use ::kops_types::mirror::__private::{VisitLeaf as _, VisitStruct as _};
                #((&::kops_types::mirror::__private::Element::<#elements>::NEW).visit(__visitor);)*
            }
        }
    }
}

fn object(name: &Ident, fields: &[Field]) -> Result<TokenStream> {
    let find = |wanted: &str| {
        let message = format!("an object needs the field `{wanted}`; add it");
        let found = fields.iter().find(|field| field.name == wanted);
        found.ok_or_else(|| Error::custom(message).with_span(name))
    };
    find("id")?;
    let metadata = &find("metadata")?.ty;
    let scope = quote!(<#metadata as ::kops_types::kubernetes::ObjectMetadata>);
    let collection = quote!(<#name as ::kops_types::kubernetes::Kind>::DESCRIPTION.collection());
    Ok(quote! {
        #[automatically_derived]
        impl ::kops_types::kubernetes::Object for #name {
            const API_VERSION: &'static str = #collection.api_version();
            const KIND: &'static str = #collection.kind();
            const PLURAL: &'static str = #collection.plural();
            const NAMESPACED: bool = #collection.is_namespaced();

            fn name(&self) -> ::core::option::Option<&str> {
                #scope::name(&self.metadata)
            }

            fn namespace(&self) -> ::core::option::Option<&str> {
                #scope::namespace(&self.metadata)
            }
        }

        const _: () = ::core::assert!(
            #scope::NAMESPACED == #collection.is_namespaced(),
            "a namespaced kind has `Metadata`, and a cluster-wide one `ClusterMetadata`",
        );
    })
}
