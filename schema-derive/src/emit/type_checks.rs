//! Calls by which the compiler checks that a field's type fits its options.
//!
//! Each becomes a constant of its own, so that its error shows once, and not again at every struct
//! that holds this one.

use std::collections::HashSet;

use proc_macro2::{Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Ident;
use syn::ext::IdentExt;

use super::access::Access;
use crate::attr::{
    AnyOption, Checks, ContainerOptions, Given, Nesting, Parsed, Preset, Replacement, Rule,
};
use crate::model::{Field, WhenUnset};

pub(super) fn of_fields<'a>(fields: impl Iterator<Item = Access<'a>>) -> Vec<TokenStream> {
    let mut types = HashSet::new();
    let mut calls = Vec::new();
    for access in fields {
        // A struct has few types, and each constant costs the compiler time.
        calls.extend(Some(of_type(access)).filter(|call| types.insert(call.to_string())));
        calls.extend(of_options(access));
    }
    calls
}

fn of_type(access: Access<'_>) -> TokenStream {
    let (field, shape) = (access.field, access.shape());
    let span = field.ident.span();
    match (field.nesting, field.options.entries.is_some()) {
        (Nesting::List, false) => call(span, "check_type", &shape),
        (nesting, entries) => call(span, "check_shape", &quote!(#shape, #nesting, #entries)),
    }
}

/// The checks that need the finished table.
pub(super) fn of_table(
    fields: &[&Field],
    options: &Parsed<ContainerOptions>,
    table: &TokenStream,
) -> Vec<TokenStream> {
    let mut calls = Vec::new();
    let rules = options.rules();
    let chosen = rules.iter().flat_map(|rule| match rule {
        Rule::ExactlyOneOf(names) | Rule::AtLeastOneOf(names) => *names,
        Rule::Check(_) => &[],
    });
    let conflicts = fields.iter().flat_map(|it| &it.options.conflicts_with);
    let chosen: Vec<_> = chosen.chain(conflicts.flat_map(|it| &it.value)).collect();
    for (row, field) in fields.iter().enumerate() {
        let at_row = |name: &Ident, function| call(name.span(), function, &quote!(#table, #row));
        calls.extend(
            field
                .options
                .inline
                .name()
                .map(|it| at_row(it, "check_inline")),
        );
        if matches!(field.when_unset, WhenUnset::RequiredUnlessOption) {
            let named = chosen.iter().copied().find(|name| **name == field.ident);
            let named = named.or(field.options.conflicts_with.name());
            calls.extend(named.map(|name| at_row(name, "check_not_demanded")));
        }
    }
    calls
}

/// Warns of a `nesting` that was meant for the type itself.
pub(super) fn of_nesting(
    options: &Parsed<ContainerOptions>,
    table: &TokenStream,
) -> Option<TokenStream> {
    let nesting = options.nesting.as_ref();
    let name = &nesting.filter(|it| it.value == Nesting::Single)?.name;
    Some(quote_spanned!(name.span()=> __rt::OnType::<{ __rt::holds_struct(#table) }>::#name()))
}

/// A call that fails at `span` as a whole.
fn call(span: Span, function: &str, arguments: &TokenStream) -> TokenStream {
    let function = Ident::new(function, span);
    quote_spanned!(span=> __rt::#function(#arguments))
}

/// What the options of one field need of its shape.
pub(super) struct Requirements {
    shape: TokenStream,
    pub(super) calls: Vec<TokenStream>,
}

impl Requirements {
    pub(super) fn new(shape: TokenStream) -> Self {
        let calls = Vec::new();
        Self { shape, calls }
    }

    fn require(&mut self, at: &Ident, path: &[TokenStream], need: &TokenStream, message: &str) {
        let shape = &self.shape;
        let arguments = quote!(#shape, &[#(#path),*], __rt::Need::#need, #message);
        self.calls.push(call(at.span(), "require", &arguments));
    }

    fn if_given(&mut self, option: &dyn AnyOption, need: &TokenStream, message: &str) {
        if let Some(name) = option.name() {
            self.require(name, &[], need, message);
        }
    }

    pub(super) fn default(&mut self, default: Option<&Given<Preset>>) {
        if let Some(Given {
            name,
            value: Preset::Literal(literal),
        }) = default
        {
            let message = "the field's type cannot hold this default; write a literal that it can, or an expression of that type";
            self.require(name, &[], &quote!(Holds(#literal)), message);
        }
    }

    pub(super) fn replacement(&mut self, force_new: Option<&Given<Replacement>>) {
        if let Some(deep) = force_new.filter(|given| given.value == Replacement::Deep) {
            let message = "`deep` reaches into a struct, and this is none; write `force_new` alone";
            self.require(&deep.name, &[], &quote!(Structs), message);
        }
    }

    pub(super) fn validators(&mut self, checks: &Checks, path: &[TokenStream]) {
        let inside = "to check what is inside a collection, wrap it in `each(…)`";
        for validator in &checks.own {
            let (name, (need, what)) = (&validator.name, validator.need);
            let need = format_ident!("{need}");
            let message = format!("this `{name}` needs {what}; remove it or, {inside}");
            self.require(name, path, &quote!(#need), &message);
        }
        let steps = [
            (
                &checks.each,
                quote!(Each),
                quote!(Collection),
                "a list, a set or a map",
            ),
            (&checks.keys, quote!(Keys), quote!(Map), "a map"),
        ];
        for (inner, step, need, what) in steps {
            let Some(Given { name, value }) = inner else {
                continue;
            };
            let message = format!("`{name}` needs {what}; write its validators without it");
            self.require(name, path, &need, &message);
            self.validators(value, &[path, &[quote!(__rt::Within::#step)]].concat());
        }
    }
}

fn of_options(access: Access<'_>) -> Vec<TokenStream> {
    let o = &access.field.options;
    let needs: [(&dyn AnyOption, _, _); 10] = [
        (
            &o.inline,
            quote!(Struct),
            "`inline` needs a struct that is held by value; remove it, or drop the `Option` or collection",
        ),
        (&o.entries, quote!(Map), "`entries` needs a map; remove it"),
        (&o.set, quote!(List), "`set` needs a `Vec`; remove it"),
        (
            &o.set,
            quote!(NothingWriteOnly),
            "Terraform allows nothing write-only inside a set; remove `set`",
        ),
        (
            &o.write_only,
            quote!(NoSetOfStructs),
            "Terraform allows nothing write-only inside a set, and this is or holds a set of structs; use a plain `Vec`",
        ),
        (
            &o.key,
            quote!(Elements),
            "`key` needs a list or a set of structs; remove it",
        ),
        (
            &o.nullable,
            quote!(OptionalScalar),
            "`nullable` needs an `Option` of a bool, a number or a string; change the type, or remove it",
        ),
        (
            &o.zero_is_unset,
            quote!(Zero),
            "this type has no zero; remove `zero_is_unset` or, for a struct, put it on the fields inside",
        ),
        (
            &o.skip_nulls,
            quote!(MapOfValues),
            "`skip_nulls` needs a map whose values are neither `Option`s nor structs; remove it",
        ),
        (
            &o.env,
            quote!(Scalar),
            "`env` needs a bool, a number or a string; for any other type, read the variable in `configure`",
        ),
    ];
    let mut requirements = Requirements::new(access.shape());
    for (option, need, message) in needs {
        requirements.if_given(option, &need, message);
    }
    for name in o.key.iter().flat_map(|given| &given.value) {
        let rust_name = name.unraw().to_string();
        let message =
            format!("the elements have no attribute `{rust_name}`; name one of their Rust fields");
        requirements.require(name, &[], &quote!(Field(#rust_name)), &message);
    }
    if access.field.nesting == Nesting::Single {
        let message =
            "`nesting = \"single\"` needs one struct; for several, use \"list\" or \"attribute\"";
        requirements.if_given(&o.nesting, &quote!(SingleStruct), message);
    } else if o.entries.is_none() && o.nullable.is_none() {
        let message = "`nesting` says how a struct is written, and this is none; remove it";
        requirements.if_given(&o.nesting, &quote!(Structs), message);
    }
    requirements.default(o.default.as_ref());
    requirements.replacement(o.force_new.as_ref());
    requirements.validators(&o.checks, &[]);
    requirements.calls
}
