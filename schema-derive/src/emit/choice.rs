//! An enum whose variants hold data: a table with one optional member a variant.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;
use syn::ext::IdentExt;

use super::Target;
use super::access::Access;
use super::record::{Record, local, rows};
use crate::attr::ContainerAttrs;
use crate::model::{Field, Member, Model, Payload};

pub(super) fn of_enum(
    model: &Model<'_>,
    target: Target<'_>,
    members: &[Member<'_>],
) -> TokenStream {
    let count = members.len();
    let (mut hidden_structs, mut choices, mut arms) = (TokenStream::new(), Vec::new(), Vec::new());
    for (row, Member { field, payload }) in members.iter().enumerate() {
        let (variant, local) = (&field.ident, local(row));
        let (built, pattern, view) = match payload {
            Payload::Newtype(ty) => (
                quote!(Self::#variant(__held)),
                quote!((__held)),
                quote!(<#ty as __rt::FieldType>::view_attribute(__held)),
            ),
            Payload::Fields(hidden, fields) => {
                hidden_structs.extend(hidden_struct(model, target, field, hidden, fields));
                let idents = fields.iter().map(|field| &field.ident);
                let (bindings, views): (Vec<_>, Vec<_>) = (rows(fields).into_iter().enumerate())
                    .map(|(row, field)| {
                        let (ident, local) = (&field.ident, self::local(row));
                        (
                            quote!(#ident: #local),
                            Access::of(field).view(&quote!(#local)),
                        )
                    })
                    .unzip();
                let arguments = target.generics.split_for_impl().1;
                (
                    quote!(Self::#variant { #(#idents: __held.#idents),* }),
                    quote!({ #(#bindings,)* .. }),
                    quote!(__rt::View::Struct(&(<#hidden #arguments as __rt::Record>::SCHEMA_TABLE, &[#(#views),*] as &[__rt::View<'_>]))),
                )
            }
        };
        choices.push(quote!(if let __rt::Some(__held) = #local { #built }));
        arms.push(quote!(Self::#variant #pattern => __rt::lend_variant::<#count>(<Self as __rt::Record>::SCHEMA_TABLE, #row, #view, __visit)));
    }
    let record = Record {
        target,
        name: model.ident.unraw().to_string(),
        doc: &model.doc,
        attrs: &model.attrs,
        fields: members.iter().map(|member| &member.field).collect(),
        is_choice: true,
    };
    let impls = record.emit(
        &quote!(#(#choices else)* { return __rt::None }),
        quote!(match self { #(#arms),* }),
    );
    quote!(#hidden_structs #impls)
}

/// A struct with the fields of one variant, for them to be read into.
fn hidden_struct(
    model: &Model<'_>,
    target: Target<'_>,
    member: &Field,
    hidden: &Ident,
    fields: &[Field],
) -> TokenStream {
    let record = Record {
        target: Target {
            ident: hidden,
            ..target
        },
        name: format!("{}::{}", model.ident.unraw(), member.rust_name()),
        doc: &member.doc,
        attrs: &ContainerAttrs::default(),
        fields: rows(fields),
        is_choice: false,
    };
    let impls = record.of_fields(fields, &quote!(__enum: __rt::PhantomData));
    let (idents, types) = (
        fields.iter().map(|field| &field.ident),
        fields.iter().map(|field| &field.ty),
    );
    let (ident, (parameters, arguments, bounds)) = (model.ident, model.generics.split_for_impl());
    quote! {
        struct #hidden #parameters #bounds {
            #(#idents: #types,)*
            __enum: __rt::PhantomData<fn() -> #ident #arguments>,
        }
        #impls
    }
}
