//! Types without a table: enums of unit variants, newtypes and `text` types.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Type;
use syn::ext::IdentExt;

use super::{Target, option};
use crate::model::{Model, Value};

pub(super) fn enumeration(target: Target<'_>, values: &[Value<'_>]) -> TokenStream {
    let listed: Vec<_> = values.iter().filter(|value| !value.is_other).collect();
    let other = values
        .iter()
        .find(|value| value.is_other)
        .map(|value| value.ident);
    let idents: Vec<_> = listed.iter().map(|value| value.ident).collect();
    let texts: Vec<_> = listed.iter().map(|value| &value.text).collect();
    let (docs, positions) = (listed.iter().map(|value| &value.doc), 0..listed.len());
    let (is_open, default) = (
        other.is_some(),
        option(listed.iter().position(|value| value.is_default)),
    );
    let read_other =
        other.map(|other| quote!(__rt::Selected::Other(__text) => Self::#other(__text),));
    let view_other = other.map(|other| quote!(Self::#other(__text) => __text,));

    let impls = target.field_type(
        &quote!(__rt::Shape::String(__rt::Format::Enum(__VALUES))),
        &store(
            &quote!(match __rt::read_enum(__input, __place, __context, __VALUES)? {
                #(__rt::Selected::Listed(#positions) => Self::#idents,)*
                #read_other
                _ => return __rt::Result::Err(__rt::Missed::Failed),
            }),
        ),
        &quote!(__rt::View::Text(match self { #(Self::#idents => #texts,)* #view_other })),
    );
    quote! {
        const __VALUES: &__rt::Enumeration = &__rt::enumeration(const { &[#(__rt::variant(#texts, #docs)),*] }, #is_open, #default);
        #impls
    }
}

pub(super) fn newtype(target: Target<'_>, inner: &Type) -> TokenStream {
    let read = store(&quote!(Self(__rt::read_value(
        __input, __place, __context
    )?)));
    let inner = quote!(<#inner as __rt::FieldType>);
    target.field_type(
        &quote!(#inner::ATTRIBUTE_SHAPE),
        &read,
        &quote!(#inner::view_attribute(&self.0)),
    )
}

pub(super) fn text(model: &Model<'_>, target: Target<'_>) -> TokenStream {
    let (name, examples) = (model.ident.unraw().to_string(), &model.attrs.examples);
    let examples = quote!(&[#(__rt::Preset::Literal(__rt::Literal::Text(#examples))),*]);
    target.field_type(
        &quote!(__rt::Shape::String(__rt::Format::Text(const { &__rt::text_type(#name, __rt::canonical_text::<Self>, #examples) }))),
        &store(&quote!(__rt::read_text_type(__input, __place, __context)?)),
        &quote!(__rt::View::Display(self)),
    )
}

fn store(value: &TokenStream) -> TokenStream {
    quote!(*__out = __rt::Some(#value); __rt::Ok(()))
}
