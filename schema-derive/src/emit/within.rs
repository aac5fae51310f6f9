//! `within(…)`: a changed copy of each table on the way to a named field, made by the compiler.
//!
//! Whatever reads tables then sees the options as if the struct itself had them.

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Ident;

use super::access::Access;
use super::flags::{self, flags};
use super::type_checks::Requirements;
use crate::attr::{AnyOption, Preset, WithinOptions};

/// A field on the way, with what is said of it and of those inside it.
struct RefinedField<'a> {
    name: String,
    /// The first path that names it.
    span: Span,
    options: Vec<&'a WithinOptions>,
    inside: Vec<RefinedField<'a>>,
}

/// The shape of the field with its tables changed, if it has a `within`.
pub(super) fn shape(access: Access<'_>) -> Option<TokenStream> {
    access.field.options.within.name()?;
    let marker = root_marker(access);
    Some(quote!(__rt::Refined::<#marker>::SHAPE))
}

/// The items that [`shape`] refers to.
pub(super) fn items(access: Access<'_>) -> TokenStream {
    let mut nodes = Vec::new();
    for within in access.field.options.within.iter().map(|given| &given.value) {
        for path in &within.paths {
            let text = path.value();
            let names: Vec<_> = text.split('.').collect();
            insert(&mut nodes, &names, path.span(), &within.options);
        }
    }
    if nodes.is_empty() {
        return TokenStream::new();
    }
    refinement(&root_marker(access), &access.shape(), &nodes)
}

fn root_marker(access: Access<'_>) -> Ident {
    let (owner, field) = (access.owner.ident.to_string(), access.field.rust_name());
    format_ident!("__Within_{}_{field}", owner.trim_start_matches("r#"))
}

fn insert<'a>(
    nodes: &mut Vec<RefinedField<'a>>,
    path: &[&str],
    span: Span,
    options: &'a WithinOptions,
) {
    let [name, rest @ ..] = path else { return };
    let name = name.trim_start_matches("r#");
    let position = nodes.iter().position(|node| node.name == name);
    let position = position.unwrap_or_else(|| {
        nodes.push(RefinedField {
            name: name.to_owned(),
            span,
            options: Vec::new(),
            inside: Vec::new(),
        });
        nodes.len() - 1
    });
    if rest.is_empty() {
        nodes[position].options.push(options);
    }
    insert(&mut nodes[position].inside, rest, span, options);
}

/// Declares `marker`, which stands for `shape` with the rows of `nodes` changed.
fn refinement(marker: &Ident, shape: &TokenStream, nodes: &[RefinedField<'_>]) -> TokenStream {
    let (mut items, mut rows) = (TokenStream::new(), Vec::new());
    for (position, node) in nodes.iter().enumerate() {
        let inner = format_ident!("{marker}_{position}");
        let (found, name) = (format_ident!("{inner}_row"), &node.name);
        let check = quote_spanned!(node.span=> __rt::check_found(#shape, #name));
        items.extend(quote! {
            const #found: __rt::FoundRow = __rt::find_row(#shape, #name);
            const _: () = #check;
        });
        let inner_shape = quote!(#found.shape());
        let mut row = quote!(#found.row());
        if !node.inside.is_empty() {
            items.extend(refinement(&inner, &inner_shape, &node.inside));
            row.extend(quote!(.refined(__rt::Refined::<#inner>::SHAPE)));
        }
        for options in &node.options {
            row.extend(changes(options));
            let checks = checks(options, &found, inner_shape.clone());
            items.extend(quote!(#(const _: () = #checks;)*));
        }
        rows.push(quote!((#found, #row)));
    }
    let base = quote!(__rt::Original::of(#shape));
    quote! {
        #items
        struct #marker;
        impl __rt::Refinement for #marker {
            const BASE: __rt::Shape = #shape;
            const TABLE: &'static __rt::Table = {
                static ROWS: [__rt::Field; #base.rows()] = #base.with_rows(&[#(#rows),*]);
                static NAMES: __rt::Names<{ #base.names() }, { #base.buckets() }> = #base.index(&ROWS);
                static TABLE: __rt::Table = #base.table(&ROWS, NAMES.index());
                &TABLE
            };
        }
    }
}

fn changes(o: &WithinOptions) -> TokenStream {
    let mut tokens = flags(&[
        (o.required.is_some(), "REQUIRED"),
        (o.computed.is_some(), "COMPUTED"),
        (o.sensitive.is_some(), "SENSITIVE"),
        (o.in_place.is_some(), "IN_PLACE"),
        (o.output.is_some(), "OUTPUT"),
    ]);
    tokens.extend(flags::of_replacement(o.force_new.as_ref()));
    tokens.extend(flags::of_lookup(o.lookup.as_ref()));
    if let Some(Preset::Literal(literal)) = o.default.as_ref().map(|given| &given.value) {
        tokens.extend(quote!(.default(const { &__rt::Preset::Literal(#literal) })));
    }
    if !o.checks.is_empty() {
        let checks = o.checks.constant(None);
        tokens.extend(quote!(.checks(#checks)));
    }
    tokens
}

fn checks(o: &WithinOptions, found: &Ident, shape: TokenStream) -> Vec<TokenStream> {
    let mut requirements = Requirements::new(shape);
    requirements.default(o.default.as_ref());
    requirements.replacement(o.force_new.as_ref());
    requirements.validators(&o.checks, &[]);
    let presence = o.required.name().or(o.computed.name()).or(o.default.name());
    let presence = presence.map(|name| quote_spanned!(name.span()=> __rt::check_open(#found)));
    requirements.calls.into_iter().chain(presence).collect()
}
