//! The type under the derive, with its attributes parsed and its names settled.

use quote::{ToTokens, format_ident};
use syn::ext::IdentExt;
use syn::{Attribute, Data, DataEnum, DeriveInput, Fields, Generics, Ident, Type, parse_quote};

use crate::attr::{self, ContainerAttrs, Doc, FieldAttrs, Nesting, SerdeAttrs};
use crate::case::Case;
use crate::errors::Errors;

pub(crate) struct Model<'a> {
    pub(crate) ident: &'a Ident,
    pub(crate) generics: &'a Generics,
    pub(crate) doc: Doc,
    pub(crate) attrs: ContainerAttrs,
    pub(crate) body: Body<'a>,
}

pub(crate) enum Body<'a> {
    Struct(Vec<Field>),
    /// An enum whose variants hold data.
    Choice(Vec<Member<'a>>),
    /// An enum of unit variants.
    Enum(Vec<Value<'a>>),
    Newtype(&'a Type),
    Text,
    /// Already reported.
    Unsupported,
}

#[derive(Clone)]
pub(crate) struct Field {
    pub(crate) ident: Ident,
    pub(crate) ty: Type,
    /// The name in Terraform.
    pub(crate) name: String,
    pub(crate) api_name: String,
    pub(crate) api_flattened: bool,
    pub(crate) nesting: Nesting,
    pub(crate) doc: Doc,
    pub(crate) attrs: FieldAttrs,
}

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
    pub(crate) doc: Doc,
    pub(crate) is_other: bool,
    pub(crate) is_default: bool,
}

impl Field {
    pub(crate) fn rust_name(&self) -> String {
        self.ident.unraw().to_string()
    }

    pub(crate) fn has(&self, option: &str) -> bool {
        self.attrs.has(option)
    }
}

impl<'a> Model<'a> {
    pub(crate) fn new(input: &'a DeriveInput, errors: &mut Errors) -> Self {
        let attrs = ContainerAttrs::of(&input.attrs, errors);
        let serde = SerdeAttrs::of(&input.attrs);
        let body = match &input.data {
            data if attrs.names.has("text") => {
                refuse_inner_options(
                    data,
                    "a `text` type is one string; put options on the fields that have this type",
                    errors,
                );
                Body::Text
            }
            Data::Struct(data) => match &data.fields {
                Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
                    refuse_inner_options(
                        &input.data,
                        "a newtype takes no options; put them on the fields that have this type",
                        errors,
                    );
                    Body::Newtype(&fields.unnamed[0].ty)
                }
                fields => Body::Struct(named_fields(
                    fields,
                    &attrs,
                    serde.rename_all,
                    serde.any,
                    errors,
                )),
            },
            Data::Enum(data) => enum_body(input, data, &attrs, &serde, errors),
            Data::Union(data) => {
                errors.at(
                    data.union_token,
                    "a union has no Terraform type; use an enum",
                );
                Body::Unsupported
            }
        };
        Self {
            ident: &input.ident,
            generics: &input.generics,
            doc: Doc::of(&input.attrs),
            attrs,
            body,
        }
    }

    /// Each group of siblings: the type's own fields, and those of its variants.
    pub(crate) fn field_groups(&self) -> Vec<Vec<&Field>> {
        match &self.body {
            Body::Struct(fields) => vec![fields.iter().collect()],
            Body::Choice(members) => {
                let payloads = members.iter().filter_map(|member| match &member.payload {
                    Payload::Fields(_, fields) => Some(fields.iter().collect()),
                    Payload::Newtype(_) => None,
                });
                [members.iter().map(|member| &member.field).collect()]
                    .into_iter()
                    .chain(payloads)
                    .collect()
            }
            _ => Vec::new(),
        }
    }
}

fn schema_attrs(attrs: &[Attribute]) -> impl Iterator<Item = &Attribute> {
    attrs.iter().filter(|attr| attr.path().is_ident("schema"))
}

fn refuse_inner_options(data: &Data, message: &str, errors: &mut Errors) {
    let inner: Vec<_> = match data {
        Data::Struct(data) => data.fields.iter().map(|field| &field.attrs).collect(),
        Data::Enum(data) => data.variants.iter().map(|variant| &variant.attrs).collect(),
        Data::Union(_) => Vec::new(),
    };
    for attr in inner.into_iter().flat_map(|attrs| schema_attrs(attrs)) {
        errors.at(attr, message);
    }
}

fn named_fields(
    fields: &Fields,
    container: &ContainerAttrs,
    case: Option<Case>,
    container_has_serde: bool,
    errors: &mut Errors,
) -> Vec<Field> {
    if matches!(fields, Fields::Unnamed(unnamed) if !unnamed.unnamed.is_empty()) {
        errors.at(
            fields,
            "Terraform needs a name for each of these; give the fields names",
        );
    }
    let has_serde =
        container_has_serde || fields.iter().any(|field| SerdeAttrs::of(&field.attrs).any);
    let model = |field: &syn::Field| {
        let ident = field.ident.as_ref()?;
        let name = ident.unraw().to_string();
        let api_name = case.map_or_else(|| name.clone(), |case| case.of_field(&name));
        let mut model = new_field(
            ident,
            field.ty.clone(),
            (name, api_name),
            &field.attrs,
            container,
            errors,
        );
        // Without serde there is no other layout to follow than Terraform's.
        model.api_flattened |= !has_serde && model.has("inline") && !model.has("api_name");
        Some(model)
    };
    fields.iter().filter_map(model).collect()
}

/// `names` are the Terraform and the API name, unless an attribute says otherwise.
fn new_field(
    ident: &Ident,
    ty: Type,
    names: (String, String),
    raw: &[Attribute],
    container: &ContainerAttrs,
    errors: &mut Errors,
) -> Field {
    let (attrs, serde) = (FieldAttrs::of(raw, errors), SerdeAttrs::of(raw));
    Field {
        ident: ident.clone(),
        ty,
        name: attrs.rename.as_ref().map_or(names.0, syn::LitStr::value),
        api_name: attrs
            .api_name
            .as_ref()
            .map(syn::LitStr::value)
            .or(serde.rename)
            .unwrap_or(names.1),
        api_flattened: serde.flatten && attrs.api_name.is_none(),
        nesting: attrs
            .nesting
            .as_ref()
            .map(|given| given.value)
            .or(container.nesting)
            .unwrap_or(Nesting::List),
        doc: Doc::of(raw),
        attrs,
    }
}

fn enum_body<'a>(
    input: &DeriveInput,
    data: &'a DataEnum,
    attrs: &ContainerAttrs,
    serde: &SerdeAttrs,
    errors: &mut Errors,
) -> Body<'a> {
    let is_value = |variant: &syn::Variant| {
        matches!(variant.fields, Fields::Unit)
            || attr::options(&variant.attrs, "schema", &mut Errors::default())
                .iter()
                .any(|option| option.name == "other")
    };
    if data.variants.is_empty() {
        errors.at(
            &input.ident,
            "an enum without variants has no value; add one",
        );
        Body::Unsupported
    } else if data.variants.iter().all(is_value) {
        Body::Enum(
            data.variants
                .iter()
                .map(|variant| value(variant, attrs, serde, errors))
                .collect(),
        )
    } else {
        Body::Choice(
            data.variants
                .iter()
                .map(|variant| {
                    member(
                        variant,
                        input.generics.split_for_impl().1,
                        attrs,
                        serde,
                        errors,
                    )
                })
                .collect(),
        )
    }
}

fn value<'a>(
    variant: &'a syn::Variant,
    attrs: &ContainerAttrs,
    serde: &SerdeAttrs,
    errors: &mut Errors,
) -> Value<'a> {
    let (mut rename, mut is_other) = (None, false);
    for option in attr::options(&variant.attrs, "schema", errors) {
        let result = match option.name.to_string().as_str() {
            "rename" => option.text().map(|text| rename = Some(text.value())),
            "other" => option.flag().map(|()| is_other = true),
            _ => Err(option.unknown("of a unit variant", &["rename", "other"])),
        };
        errors.keep(result);
    }
    if is_other && !matches!(&variant.fields, Fields::Unnamed(fields) if fields.unnamed.len() == 1)
    {
        errors.at(
            &variant.ident,
            format!(
                "the `other` variant keeps the text; write it as `{}(String)`",
                variant.ident
            ),
        );
    }
    let name = variant.ident.unraw().to_string();
    let respell = |case: Option<Case>| case.map(|case| case.of_variant(&name));
    let text = rename
        .or(respell(attrs.rename_all))
        .or(SerdeAttrs::of(&variant.attrs).rename)
        .or(respell(serde.rename_all));
    Value {
        ident: &variant.ident,
        text: text.unwrap_or(name),
        doc: Doc::of(&variant.attrs),
        is_other,
        is_default: variant
            .attrs
            .iter()
            .any(|attr| attr.path().is_ident("default")),
    }
}

fn member<'a>(
    variant: &'a syn::Variant,
    generics: impl ToTokens,
    attrs: &ContainerAttrs,
    serde: &SerdeAttrs,
    errors: &mut Errors,
) -> Member<'a> {
    let (payload, ty) = match &variant.fields {
        Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
            let field = &fields.unnamed[0];
            for attr in schema_attrs(&field.attrs) {
                errors.at(attr, "options do nothing here; put them on the variant");
            }
            (Payload::Newtype(&field.ty), field.ty.clone())
        }
        fields => {
            let own = SerdeAttrs::of(&variant.attrs);
            let fields = named_fields(
                fields,
                attrs,
                own.rename_all.or(serde.rename_all_fields),
                serde.any || own.any,
                errors,
            );
            let hidden = format_ident!("__Fields{}", variant.ident);
            let ty = parse_quote!(#hidden #generics);
            (Payload::Fields(hidden, fields), ty)
        }
    };
    let name = variant.ident.unraw().to_string();
    let names = (
        Case::Snake.of_variant(&name),
        serde.rename_all.unwrap_or(Case::Pascal).of_variant(&name),
    );
    let field = new_field(
        &variant.ident,
        parse_quote!(__rt::Option<#ty>),
        names,
        &variant.attrs,
        attrs,
        errors,
    );
    Member { field, payload }
}
