//! Types without a table: enums of unit variants, wrappers of one field, and `text` types.

use proc_macro2::TokenStream;
use quote::quote;
use syn::ext::IdentExt;

use super::access;
use super::target::{Target, api_form};
use crate::model::{Model, Value, ValueRole, Wrapped};
use crate::tokens::generated_at;

pub(super) fn enumeration(
    model: &Model<'_>,
    target: Target<'_>,
    values: &[Value<'_>],
) -> TokenStream {
    let having = |role| values.iter().filter(move |value| value.role == role);
    let is_listed = |it: &&Value<'_>| matches!(it.role, ValueRole::Listed | ValueRole::Fallback);
    let listed: Vec<_> = values.iter().filter(is_listed).collect();
    let other: Vec<_> = having(ValueRole::Other).map(|it| it.ident).collect();
    let skipped = having(ValueRole::Skipped).map(|it| it.ident);
    let idents: Vec<_> = listed.iter().map(|value| value.ident).collect();
    let (texts, positions) = (listed.iter().map(|value| &value.text), 0..listed.len());
    let variants = listed.iter().map(|value| {
        let Value {
            text,
            doc,
            api_names,
            aliases,
            ..
        } = value;
        quote!(__rt::variant(#text, #doc, &[#(#aliases),*], &[#(#api_names),*]))
    });
    let position = |holds: fn(&Value<'_>) -> bool| listed.iter().position(|value| holds(value));
    let is_plain = api_form(&model.serde).is_none() && !model.serde.reads_another_type();
    let other_name = having(ValueRole::Other).find_map(|it| it.api_names.first());
    let settings = [
        (other_name.filter(|_| is_plain)).map(|name| quote!(.other_api_name(#name))),
        (!other.is_empty()).then(|| quote!(.open())),
        position(|it| it.role == ValueRole::Fallback).map(|at| quote!(.fallback(#at))),
        position(|it| it.is_default).map(|at| quote!(.default(#at))),
        api_form(&model.serde).map(|form| quote!(.api_form(#form))),
    ];
    let impls = target.field_type(
        &quote!(__rt::Shape::String(__rt::Format::Enum(__VALUES))),
        &store(
            &quote!(match __rt::read_enum(__input, __place, __context, __VALUES)? {
                #(__rt::Selected::Listed(#positions) => Self::#idents,)*
                #(__rt::Selected::Other(__text) => Self::#other(__text),)*
                _ => return __rt::Result::Err(__rt::Missed::Failed),
            }),
        ),
        &quote!(match self {
            #(Self::#idents => __rt::View::Text(#texts),)*
            #(Self::#other(__text) => __rt::View::Text(__text),)*
            #(Self::#skipped { .. } => __rt::SKIPPED_VARIANT,)*
        }),
    );
    quote! {
        const __VALUES: &__rt::Enumeration =
            &__rt::EnumerationBuilder::new(const { &[#(#variants),*] }) #(#settings)* .build();
        #impls
    }
}

pub(super) fn wrapper(target: Target<'_>, wrapped: &Wrapped) -> TokenStream {
    let Wrapped {
        member,
        ty,
        skipped,
    } = wrapped;
    let idents = skipped.iter().map(|field| &field.ident);
    let values = skipped.iter().map(access::skipped);
    let inner = quote!(<#ty as __rt::StagedField>);
    let read = quote!(#inner::read(__input, __place, __context)?);
    target.field_type(
        &quote!(#inner::ROW.shape()),
        &store(&quote!(Self { #member: #read, #(#idents: #values),* })),
        &quote!(#inner::view(&self.#member)),
    )
}

pub(super) fn text(model: &Model<'_>, target: Target<'_>) -> TokenStream {
    let name = model.ident.unraw().to_string();
    let examples = model.options.example.iter().map(|given| &given.value);
    let examples = quote!(&[#(__rt::Preset::Literal(__rt::Literal::Text(#examples))),*]);
    let at = generated_at(model.ident);
    let as_text = quote::quote_spanned!(at=> <Self as __rt::TextField>);
    target.field_type(
        &quote!(__rt::Shape::String(__rt::Format::Text(const { &__rt::text_type(#name, #as_text::canonical, #examples) }))),
        &store(&quote!(#as_text::read(__input, __place, __context)?)),
        &quote!(#as_text::view(self)),
    )
}

fn store(value: &TokenStream) -> TokenStream {
    quote!(*__out = __rt::Some(#value); __rt::Ok(()))
}
