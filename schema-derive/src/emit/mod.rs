//! Writes the impls: data and thin accessors, which reach the runtime only through `__rt`.

mod access;
mod bounds;
mod choice;
mod record;
mod row;
mod transparent;
mod type_checks;
mod validators;

use proc_macro2::TokenStream;
use quote::quote;
use syn::{Generics, Ident};

use crate::model::{Body, Model};

pub(crate) fn implementation(model: &Model<'_>) -> TokenStream {
    let generics = bounds::with_bounds(model);
    let target = Target {
        ident: model.ident,
        generics: &generics,
    };
    let impls = match &model.body {
        Body::Struct(fields) => record::of_struct(model, target, fields),
        Body::Choice(members) => choice::of_enum(model, target, members),
        Body::Enum(values) => transparent::enumeration(target, values),
        Body::Newtype(inner) => transparent::newtype(target, inner),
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
        rows: TokenStream::new(),
        table: quote!(__rt::FAILED),
        build: quote!(let _ = (__out, __reader); __rt::None),
        lend: quote!(let _ = __visit;),
    };
    let stub = record::impls(target, &parts);
    let type_checks = match &model.body {
        Body::Struct(fields) if model.generics.params.is_empty() => {
            type_checks::of_fields(fields.iter())
        }
        _ => Vec::new(),
    };
    let mut tokens = error.to_compile_error();
    tokens.extend(scoped(
        model,
        &quote!(#stub #(const _: () = #type_checks;)*),
    ));
    tokens
}

fn scoped(model: &Model<'_>, impls: &TokenStream) -> TokenStream {
    let runtime = model
        .attrs
        .runtime
        .as_ref()
        .map_or_else(|| quote!(::schema_runtime), |path| quote!(#path));
    quote! {
        const _: () = {
            use #runtime::__private as __rt;
            #impls
        };
    }
}

/// The type that impls are written for.
#[derive(Clone, Copy)]
struct Target<'a> {
    ident: &'a Ident,
    generics: &'a Generics,
}

impl Target<'_> {
    fn implement(self, name: &TokenStream, items: &TokenStream) -> TokenStream {
        let ident = self.ident;
        let (parameters, arguments, bounds) = self.generics.split_for_impl();
        quote! {
            #[automatically_derived]
            impl #parameters __rt::#name for #ident #arguments #bounds { #items }
        }
    }

    fn field_type(
        self,
        shape: &TokenStream,
        read: &TokenStream,
        view: &TokenStream,
    ) -> TokenStream {
        let items = quote! {
            const ATTRIBUTE_SHAPE: __rt::Shape = #shape;
            fn read_attribute(__out: &mut __rt::Option<Self>, __input: &mut __rt::Input<'_>, __place: __rt::Place, __context: &mut __rt::Context) -> __rt::Result<(), __rt::Missed> {
                #read
            }
            #[inline]
            fn view_attribute(&self) -> __rt::View<'_> {
                #view
            }
        };
        self.implement(&quote!(FieldType), &items)
    }
}

fn option(value: Option<impl quote::ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(__rt::None), |value| quote!(__rt::Some(#value)))
}
