//! An enum whose variants hold data: a table with one optional member a variant.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Ident;
use syn::ext::IdentExt;

use super::access::Access;
use super::build::{Builder, local};
use super::record::{Record, rows};
use super::target::{Target, api_form};
use crate::attr::Parsed;
use crate::model::{Field, Member, Model, Payload};

pub(super) fn of_enum(
    model: &Model<'_>,
    target: Target<'_>,
    members: &[Member<'_>],
    skipped: &[&Ident],
) -> TokenStream {
    let count = members.len();
    let lend = |row: usize, view: TokenStream| quote!(__rt::lend_variant::<#count>(<Self as __rt::Record>::SCHEMA_TABLE, #row, #view, __visit));
    let (mut hidden_structs, mut choices, mut arms) = (TokenStream::new(), Vec::new(), Vec::new());
    for (row, Member { field, payload }) in members.iter().enumerate() {
        let (variant, local) = (&field.ident, local(row));
        let (built, pattern, view) = match payload {
            Payload::Newtype(ty) => (
                quote!(Self::#variant(__held)),
                quote!((__held)),
                quote!(<#ty as __rt::FieldType>::view_attribute(__held)),
            ),
            Payload::Fields(ident, fields) => {
                let hidden = Target { ident, ..target };
                hidden_structs.extend(hidden_struct(model, hidden, field, fields));
                let idents = fields.iter().map(|field| &field.ident);
                let (bindings, views): (Vec<_>, Vec<_>) = (rows(fields).into_iter().enumerate())
                    .map(|(row, field)| {
                        let (ident, local) = (&field.ident, self::local(row));
                        let view = Access::new(field, hidden).view(&quote!(#local));
                        (quote!(#ident: #local), view)
                    })
                    .unzip();
                (
                    quote!(Self::#variant { #(#idents: __held.#idents),* }),
                    quote!({ #(#bindings,)* .. }),
                    quote!(__rt::View::Struct(&(<#hidden as __rt::Record>::SCHEMA_TABLE, &[#(#views),*] as &[__rt::View<'_>]))),
                )
            }
        };
        choices.push(quote!(if let __rt::Some(__held) = #local { #built }));
        let lend = lend(row, view);
        arms.push(quote!(Self::#variant #pattern => #lend));
    }
    let lend_nothing = lend(0, quote!(__rt::SKIPPED_VARIANT));
    arms.extend(
        skipped
            .iter()
            .map(|it| quote!(Self::#it { .. } => #lend_nothing)),
    );
    let record = Record {
        target,
        name: model.ident.unraw().to_string(),
        doc: &model.doc,
        options: &model.options,
        fields: members.iter().map(|member| &member.field).collect(),
        is_choice: true,
        api_form: api_form(&model.serde),
        default: None,
    };
    let builder = Builder {
        rows: &record.accesses(),
        rules: &model.options.rules(),
    };
    let impls = record.emit(
        builder.staged(&quote!(#(#choices else)* { return __rt::None })),
        quote!(match self { #(#arms),* }),
    );
    quote!(#hidden_structs #impls)
}

/// A struct with the fields of one variant, for them to be read into.
fn hidden_struct(
    model: &Model<'_>,
    hidden: Target<'_>,
    member: &Field,
    fields: &[Field],
) -> TokenStream {
    let record = Record {
        target: hidden,
        name: format!("{}::{}", model.ident.unraw(), member.rust_name()),
        doc: &member.doc,
        options: &Parsed::default(),
        fields: rows(fields),
        is_choice: false,
        api_form: None,
        default: None,
    };
    let impls = record.of_fields(fields, &quote!(__enum: __rt::PhantomData));
    let idents = fields.iter().map(|field| &field.ident);
    let types = fields.iter().map(|field| &field.ty);
    let (ident, (parameters, arguments, bounds)) = (model.ident, model.generics.split_for_impl());
    let hidden = hidden.ident;
    quote! {
        struct #hidden #parameters #bounds {
            #(#idents: #types,)*
            __enum: __rt::PhantomData<fn() -> #ident #arguments>,
        }
        #impls
    }
}
