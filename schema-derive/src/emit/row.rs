//! One field as a row of its table.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::ext::IdentExt;

use super::access::{Access, present};
use super::constancy::is_written_out;
use super::flags::{self, flags};
use super::within;
use crate::attr::{Nesting, Preset, Replacement};
use crate::model::{Field, WhenUnset};
use crate::tokens::{generated_at, option};

impl ToTokens for Nesting {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match self {
            Self::List => quote!(__rt::Nesting::List),
            Self::Single => quote!(__rt::Nesting::Single),
            Self::Attribute => quote!(__rt::Nesting::Attribute),
        });
    }
}

pub(super) fn row(access: Access<'_>) -> TokenStream {
    let Field {
        name,
        api_name,
        nesting,
        doc,
        options,
        ..
    } = access.field;
    let mut row = access.row();
    row.extend(within::shape(access).map(|shape| quote!(.refined(#shape))));
    let (entries, set) = (options.entries.is_some(), options.set.is_some());
    if *nesting != Nesting::List || entries || set {
        row.extend(quote!(.layout(#nesting, #entries, #set)));
    }
    row.extend(own_flags(access.field));
    if !doc.is_empty() {
        row.extend(quote!(.doc(#doc)));
    }
    let rust_name = access.field.rust_name();
    if rust_name != *name {
        row.extend(quote!(.rust_name(#rust_name)));
    }
    if let Some(default) = &options.default {
        let default = preset(&default.value, access);
        row.extend(quote!(.default(const { &#default })));
    }
    if !options.checks.is_empty() {
        let checks = options.checks.constant(None);
        row.extend(quote!(.checks(#checks)));
    }
    let extras = [data(access), functions(access)].concat();
    if !extras.is_empty() {
        row.extend(quote!(.extras(const { &__rt::Extras { #(#extras,)* ..__rt::Extras::NONE } })));
    }
    let json_key = format!(",\"{name}\":");
    quote!(#row.named(#name, #json_key, #api_name))
}

fn own_flags(field: &Field) -> TokenStream {
    let (o, unset) = (&field.options, &field.when_unset);
    let is_computed_default =
        matches!(unset, WhenUnset::Preset(Preset::Expr(expr)) if !is_written_out(expr));
    let mut tokens = flags(&[
        (matches!(unset, WhenUnset::Required), "REQUIRED"),
        (
            matches!(unset, WhenUnset::RequiredUnlessOption),
            "SERDE_DEMANDS",
        ),
        (is_computed_default, "COMPUTED_DEFAULT"),
        (o.computed.is_some(), "COMPUTED"),
        (o.computed_only.is_some(), "COMPUTED_ONLY"),
        (o.sensitive.is_some(), "SENSITIVE"),
        (o.write_only.is_some(), "WRITE_ONLY"),
        (o.volatile.is_some(), "VOLATILE"),
        (o.inline.is_some(), "INLINE"),
        (o.nullable.is_some(), "NULLABLE"),
        (o.zero_is_unset.is_some(), "ZERO_IS_UNSET"),
        (o.skip_nulls.is_some(), "SKIP_NULLS"),
        (o.resource_only.is_some(), "RESOURCE_ONLY"),
        (o.output.is_some(), "OUTPUT"),
        (o.validate.is_some(), "VALIDATE"),
        (field.api_flattened, "API_FLATTENED"),
        (field.api_defaulted, "API_DEFAULTED"),
        (field.is_unit, "API_UNIT"),
        (field.serde.untagged.is_present(), "API_UNTAGGED"),
        (
            field.follows_serde && !field.serde.alias.is_empty(),
            "ALIASED",
        ),
    ]);
    tokens.extend(flags::of_replacement(o.force_new.as_ref()));
    tokens.extend(flags::of_lookup(o.lookup.as_ref()));
    tokens
}

fn preset(preset: &Preset, access: Access<'_>) -> TokenStream {
    match preset {
        Preset::Literal(literal) => quote!(__rt::Preset::Literal(#literal)),
        Preset::Expr(expr) => {
            let evaluate = access.evaluate(&expr.to_token_stream());
            quote!(__rt::Preset::Expr(#evaluate))
        }
    }
}

/// The extras that are plain data.
fn data(access: Access<'_>) -> Vec<TokenStream> {
    fn list<T: ToTokens>(
        name: &TokenStream,
        items: impl Iterator<Item = T>,
    ) -> Option<TokenStream> {
        let items: Vec<_> = items.collect();
        (!items.is_empty()).then(|| quote!(#name: &[#(#items),*]))
    }
    let Field { options, serde, .. } = access.field;
    let deprecated = options.deprecated.as_ref().map(|given| &given.value);
    let key = options.key.iter().flat_map(|given| &given.value);
    let examples = options.example.iter();
    let extras = [
        deprecated.map(|message| quote!(deprecated: __rt::Some(#message))),
        (options.force_new.as_ref())
            .filter(|given| given.value == Replacement::OnceSet)
            .map(|_| quote!(replaces_once_set: true)),
        list(
            &quote!(renamed_from),
            options.renamed_from.iter().map(|it| &it.value),
        ),
        list(&quote!(api_aliases), serde.alias.iter()),
        list(&quote!(env), options.env.iter().map(|it| &it.value)),
        list(&quote!(key), key.map(|name| name.unraw().to_string())),
        list(
            &quote!(examples),
            examples.map(|it| preset(&it.value, access)),
        ),
    ];
    extras.into_iter().flatten().collect()
}

/// The extras that call the author's code.
fn functions(access: Access<'_>) -> Vec<TokenStream> {
    let (options, staged) = (&access.field.options, access.staged());
    let comparison = |function: &syn::Path, old: TokenStream, new: TokenStream| {
        let call = quote_spanned!(generated_at(function)=> __rt::answer(#function(__old, __new)));
        option(Some(quote!(|__field, __old, __new| {
            let (__old, __new) = (#staged.expand(__field, __old)?, #staged.expand(__field, __new)?);
            let (__old, __new) = (#old, #new);
            __rt::Some(#call)
        })))
    };
    let mut extras = Vec::new();
    let (old, new) = (quote!(&__old), quote!(&__new));
    if let Some(function) = &options.force_new_if {
        let decide = comparison(&function.value, old.clone(), new.clone());
        extras.push(quote!(force_new_if: #decide));
    }
    if let Some(function) = &options.equivalent {
        let decide = comparison(&function.value, present(&old), present(&new));
        extras.push(quote!(equivalent: #decide));
    }
    if access.field.conversion().is_some() {
        extras.push(
            quote!(normalize: __rt::Some(|__field, __value| #staged.normalize(__field, __value))),
        );
    }
    extras
}
