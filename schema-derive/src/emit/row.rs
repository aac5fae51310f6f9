//! One field as a row of its table.

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use super::access::Access;
use super::{option, validators};
use crate::attr::{Nesting, Preset};
use crate::model::Field;

/// Options that are a flag of the same name in the table.
const FLAGS: [&str; 13] = [
    "required",
    "computed",
    "computed_only",
    "sensitive",
    "write_only",
    "force_new",
    "volatile",
    "inline",
    "nullable",
    "zero_is_unset",
    "lookup",
    "output",
    "validate",
];

impl ToTokens for Nesting {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        tokens.extend(match self {
            Self::List => quote!(__rt::Nesting::List),
            Self::Single => quote!(__rt::Nesting::Single),
            Self::Attribute => quote!(__rt::Nesting::Attribute),
        });
    }
}

pub(super) fn row(field: &Field) -> TokenStream {
    let Field {
        name,
        api_name,
        nesting,
        doc,
        attrs,
        ..
    } = field;
    let access = Access::of(field);
    let (json_key, of_type) = (format!(",\"{name}\":"), access.row());
    let mut row = quote!(#of_type.named(#json_key, #api_name));

    let (entries, set) = (field.has("entries"), field.has("set"));
    if *nesting != Nesting::List || entries || set {
        row.extend(quote!(.layout(#nesting, #entries, #set)));
    }
    let implied = [
        (
            field.has("lookup") && !attrs.lookup_is_optional,
            "lookup_required",
        ),
        (field.api_flattened, "api_flattened"),
    ];
    for flag in FLAGS
        .into_iter()
        .filter(|flag| field.has(flag))
        .chain(implied.into_iter().filter(|flag| flag.0).map(|flag| flag.1))
    {
        let flag = format_ident!("{}", flag.to_uppercase());
        row.extend(quote!(.flag(__rt::Flags::#flag)));
    }
    if !doc.is_empty() {
        row.extend(quote!(.doc(#doc)));
    }
    let rust_name = field.rust_name();
    if rust_name != *name {
        row.extend(quote!(.rust_name(#rust_name)));
    }
    if let Some(default) = &attrs.default {
        let default = preset(&default.value, &access);
        row.extend(quote!(.default(const { &#default })));
    }
    if !attrs.checks.is_empty() || attrs.checks.message.is_some() {
        let checks = validators::checks(&attrs.checks, None);
        row.extend(quote!(.checks(#checks)));
    }
    let extras = extras(field, &access);
    if !extras.is_empty() {
        row.extend(quote!(.extras(const { &__rt::Extras { #(#extras,)* ..__rt::Extras::NONE } })));
    }
    row
}

fn preset(preset: &Preset, access: &Access<'_>) -> TokenStream {
    match preset {
        Preset::Literal(literal) => quote!(__rt::Preset::Literal(#literal)),
        Preset::Expr(expr) => {
            let evaluate = access.evaluate(&expr.to_token_stream());
            quote!(__rt::Preset::Expr(#evaluate))
        }
    }
}

fn extras(field: &Field, access: &Access<'_>) -> Vec<TokenStream> {
    let attrs = &field.attrs;
    let staged = access.staged();
    let comparison = |body: TokenStream| {
        option(Some(quote!(|__field, __old, __new| {
            let (__old, __new) = (#staged.expand(__field, __old)?, #staged.expand(__field, __new)?);
            __rt::Some(#body)
        })))
    };
    let mut extras = Vec::new();
    if let Some(message) = &attrs.deprecated {
        extras.push(quote!(deprecated: __rt::Some(#message)));
    }
    if field.has("renamed_from") {
        let names = &attrs.renamed_from;
        extras.push(quote!(renamed_from: &[#(#names),*]));
    }
    if field.has("key") {
        let names = attrs
            .key
            .iter()
            .map(|name| syn::ext::IdentExt::unraw(name).to_string());
        extras.push(quote!(key: &[#(#names),*]));
    }
    if field.has("example") {
        let examples = attrs.examples.iter().map(|example| preset(example, access));
        extras.push(quote!(examples: &[#(#examples),*]));
    }
    if let Some(function) = &attrs.force_new_if {
        let decide = comparison(quote!(#function(&__old, &__new)));
        extras.push(quote!(force_new_if: #decide));
    }
    if let Some(function) = &attrs.equivalent {
        let (old, new) = (present(&quote!(&__old)), present(&quote!(&__new)));
        let decide = comparison(quote!(#function(#old, #new)));
        extras.push(quote!(equivalent: #decide));
    }
    if field.has("with") {
        let view = access.view(&quote!(&#staged.expand(__field, __value)?));
        extras.push(quote!(normalize: __rt::Some(|__field, __value| __rt::Some(__rt::field_to_value(__field, #view)))));
    }
    extras
}

/// The value behind a reference, without its `Option`, in a function that returns an `Option`.
pub(super) fn present(reference: &TokenStream) -> TokenStream {
    quote!({
        #[allow(unused_imports)]
        use __rt::PresentValue as _;
        __rt::Present(#reference).value()?
    })
}
