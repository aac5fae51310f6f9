//! The variants of an enum: the values of a string, or the members of a block.

use quote::format_ident;
use syn::ext::IdentExt;
use syn::{DataEnum, DeriveInput, Fields, Ident, Type, Variant, parse_quote};

use super::field::{Field, Siblings, WhenUnset};
use crate::attr::{Doc, Options, SerdeOptions, ValueOptions};
use crate::case::Case;
use crate::errors::Errors;

/// A variant that holds data, as the optional field that stands for it.
pub(crate) struct Member<'a> {
    pub(crate) field: Field,
    pub(crate) payload: Payload<'a>,
}

pub(crate) enum Payload<'a> {
    Newtype(&'a Type),
    /// Named fields or none, which are read into a hidden struct of this name.
    Fields(Ident, Vec<Field>),
}

pub(crate) struct Value<'a> {
    pub(crate) ident: &'a Ident,
    pub(crate) text: String,
    /// What serde calls it, and then its aliases. Empty if it is `untagged`.
    pub(crate) api_names: Vec<String>,
    /// Other texts that select it.
    pub(crate) aliases: Vec<String>,
    pub(crate) doc: Doc,
    pub(crate) role: ValueRole,
    pub(crate) is_default: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ValueRole {
    Listed,
    /// It is listed, and every unlisted text selects it too: serde's `other`.
    Fallback,
    /// It keeps any unlisted text.
    Other,
    /// No text selects it.
    Skipped,
}

pub(super) enum Variants<'a> {
    Values(Vec<Value<'a>>),
    /// With the variants that `serde` skips.
    Members(Vec<Member<'a>>, Vec<&'a Ident>),
}

pub(super) fn variants<'a>(
    input: &DeriveInput,
    data: &'a DataEnum,
    siblings: Siblings<'_>,
    serde: &SerdeOptions,
    errors: &mut Errors,
) -> Option<Variants<'a>> {
    let role = |variant: &Variant| role(variant, siblings.container.serde.is_some());
    let is_skipped = |variant: &&Variant| role(variant) == Some(ValueRole::Skipped);
    let (skipped, kept): (Vec<_>, Vec<_>) = data.variants.iter().partition(is_skipped);
    if kept.is_empty() {
        let message = "an enum without variants has no value; add one";
        errors.at(&input.ident, message);
        return None;
    }
    if let Some(roles) = data.variants.iter().map(role).collect::<Option<Vec<_>>>() {
        let values = (data.variants.iter().zip(roles))
            .map(|(variant, role)| value(variant, role, siblings, serde, errors));
        return Some(Variants::Values(values.collect()));
    }
    let members = (kept.into_iter().enumerate())
        .map(|(position, variant)| member(input, position, variant, siblings, serde, errors));
    let skipped = skipped.into_iter().map(|variant| &variant.ident);
    Some(Variants::Members(members.collect(), skipped.collect()))
}

/// `None` for a variant whose data is more than unlisted text.
fn role(variant: &Variant, follows_serde: bool) -> Option<ValueRole> {
    let serde = SerdeOptions::read(&variant.attrs);
    let options = ValueOptions::of(&variant.attrs, &mut Errors::default());
    match &variant.fields {
        _ if options.other.is_some() => Some(ValueRole::Other),
        _ if follows_serde && serde.skip.is_present() => Some(ValueRole::Skipped),
        Fields::Unit if follows_serde && serde.other.is_present() => Some(ValueRole::Fallback),
        Fields::Unit => Some(ValueRole::Listed),
        fields if follows_serde && serde.untagged.is_present() && holds_string(fields) => {
            Some(ValueRole::Other)
        }
        _ => None,
    }
}

/// By its spelling, since this decides between two kinds of impl. For an alias there is `other`.
fn holds_string(fields: &Fields) -> bool {
    let is_string = |ty: &Type| match ty {
        Type::Path(ty) => (ty.path.segments.last()).is_some_and(|last| last.ident == "String"),
        _ => false,
    };
    newtype(fields).is_some_and(|field| is_string(&field.ty))
}

fn newtype(fields: &Fields) -> Option<&syn::Field> {
    match fields {
        Fields::Unnamed(fields) if fields.unnamed.len() == 1 => fields.unnamed.first(),
        _ => None,
    }
}

fn value<'a>(
    variant: &'a Variant,
    role: ValueRole,
    siblings: Siblings<'_>,
    serde: &SerdeOptions,
    errors: &mut Errors,
) -> Value<'a> {
    let (ident, own) = (&variant.ident, SerdeOptions::read(&variant.attrs));
    let options = ValueOptions::of(&variant.attrs, errors);
    if role == ValueRole::Other && newtype(&variant.fields).is_none() {
        let message = format!("the `other` variant keeps the text; write it as `{ident}(String)`");
        errors.at(ident, message);
    }
    let name = ident.unraw().to_string();
    let respell = |case: Option<Case>| case.map(|case| case.of_variant(&name));
    let api_name = (own.rename().or(respell(serde.rename_all()))).unwrap_or_else(|| name.clone());
    let case = siblings.container.rename_all.as_ref();
    let text = (options.rename.as_ref().map(|given| given.value.value()))
        .or(respell(case.map(|given| given.value)))
        .unwrap_or_else(|| api_name.clone());
    let follows_serde = siblings.container.serde.is_some();
    let mut attrs = variant.attrs.iter();
    Value {
        ident,
        text,
        aliases: own
            .alias
            .iter()
            .filter(|_| follows_serde)
            .cloned()
            .collect(),
        api_names: if own.untagged.is_present() {
            Vec::new()
        } else {
            [api_name].into_iter().chain(own.alias).collect()
        },
        doc: Doc::of(&variant.attrs),
        role,
        is_default: attrs.any(|attr| attr.path().is_ident("default")),
    }
}

fn member<'a>(
    input: &DeriveInput,
    position: usize,
    variant: &'a Variant,
    siblings: Siblings<'_>,
    serde: &SerdeOptions,
    errors: &mut Errors,
) -> Member<'a> {
    let (payload, ty) = if let Some(field) = newtype(&variant.fields) {
        for attr in field.attrs.iter().filter(|a| a.path().is_ident("schema")) {
            errors.at(attr, "options do nothing here; put them on the variant");
        }
        (Payload::Newtype(&field.ty), field.ty.clone())
    } else {
        let own = SerdeOptions::read(&variant.attrs);
        let inner = Siblings {
            case: own.rename_all().or(serde.rename_all_fields()),
            has_serde: serde.any || own.any,
            has_default: false,
            ..siblings
        };
        let hidden = format_ident!("__Fields{position}");
        let arguments = input.generics.split_for_impl().1;
        let ty = parse_quote!(#hidden #arguments);
        let fields = inner.fields(&variant.fields, errors);
        (Payload::Fields(hidden, fields), ty)
    };
    let name = variant.ident.unraw().to_string();
    let names = [Case::Snake, serde.rename_all().unwrap_or(Case::Pascal)];
    let field = siblings.field(
        &variant.ident,
        parse_quote!(__rt::Option<#ty>),
        names.map(|case| case.of_variant(&name)),
        &variant.attrs,
        errors,
    );
    let field = Field {
        when_unset: WhenUnset::TypeDefault,
        is_unit: matches!(variant.fields, Fields::Unit),
        ..field
    };
    Member { field, payload }
}
