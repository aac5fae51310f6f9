//! The type under the derive, with its attributes parsed and its names settled.

mod field;
mod variant;

pub(crate) use field::{Conversion, Field, WhenUnset};
pub(crate) use variant::{Member, Payload, Value, ValueRole};

use syn::{Attribute, Data, DeriveInput, Fields, Generics, Ident, Type};

use self::field::Siblings;
use self::variant::Variants;
use crate::attr::{ContainerOptions, Doc, Options, Parsed, SerdeDefault, SerdeOptions};
use crate::errors::Errors;

pub(crate) struct Model<'a> {
    pub(crate) input: &'a DeriveInput,
    pub(crate) ident: &'a Ident,
    pub(crate) generics: &'a Generics,
    pub(crate) doc: Doc,
    pub(crate) options: Parsed<ContainerOptions>,
    pub(crate) serde: SerdeOptions,
    pub(crate) body: Body<'a>,
}

pub(crate) enum Body<'a> {
    Struct(Vec<Field>),
    /// An enum whose variants hold data, and the variants that `serde` skips.
    Choice(Vec<Member<'a>>, Vec<&'a Ident>),
    /// An enum of unit variants.
    Enum(Vec<Value<'a>>),
    /// A newtype or a `transparent` struct.
    Transparent(Box<Wrapped>),
    Text,
    /// Already reported.
    Unsupported,
}

pub(crate) struct Wrapped {
    pub(crate) member: syn::Member,
    pub(crate) ty: Type,
    pub(crate) skipped: Vec<Field>,
}

impl<'a> Model<'a> {
    pub(crate) fn new(input: &'a DeriveInput, errors: &mut Errors) -> Self {
        let options = ContainerOptions::of(&input.attrs, errors);
        let serde = SerdeOptions::read(&input.attrs);
        let siblings = Siblings {
            container: &options,
            case: serde.rename_all(),
            has_serde: serde.any,
            serde_reads_them: !serde.reads_another_type(),
            has_default: serde.default_value().is_some(),
        };
        let body = match &input.data {
            data if options.text.is_some() => {
                let message =
                    "a `text` type is one string; put options on the fields that have this type";
                refuse_inner_options(data, message, errors);
                Body::Text
            }
            Data::Struct(data) => struct_body(input, &data.fields, siblings, &serde, errors),
            Data::Enum(data) => match variant::variants(input, data, siblings, &serde, errors) {
                Some(Variants::Values(values)) => Body::Enum(values),
                Some(Variants::Members(members, skipped)) => Body::Choice(members, skipped),
                None => Body::Unsupported,
            },
            Data::Union(data) => {
                let message = "a union has no Terraform type; use an enum";
                errors.at(data.union_token, message);
                Body::Unsupported
            }
        };
        Self {
            input,
            ident: &input.ident,
            generics: &input.generics,
            doc: Doc::of(&input.attrs),
            options,
            serde,
            body,
        }
    }

    /// The value that serde takes a struct's missing fields from.
    pub(crate) fn serde_default(&self) -> Option<SerdeDefault> {
        let applies = matches!(self.body, Body::Struct(_)) && !self.serde.reads_another_type();
        self.serde.default_value().filter(|_| applies)
    }

    /// Each group of siblings: the type's own fields, and those of its variants.
    pub(crate) fn field_groups(&self) -> Vec<Vec<&Field>> {
        match &self.body {
            Body::Struct(fields) => vec![fields.iter().collect()],
            Body::Choice(members, _) => {
                let payloads = members.iter().filter_map(|member| match &member.payload {
                    Payload::Fields(_, fields) => Some(fields.iter().collect()),
                    Payload::Newtype(_) => None,
                });
                [members.iter().map(|member| &member.field).collect()]
                    .into_iter()
                    .chain(payloads)
                    .collect()
            }
            Body::Enum(_) | Body::Transparent(_) | Body::Text | Body::Unsupported => Vec::new(),
        }
    }

    /// The types, as written, that must themselves be supported.
    pub(crate) fn held_types(&self) -> Vec<&Type> {
        fn of_fields(fields: &[Field]) -> Vec<&Type> {
            let direct = |field: &&Field| !field.is_skipped && field.conversion().is_none();
            let fields = fields.iter().filter(direct);
            fields.map(|field| &field.ty).collect()
        }
        match &self.body {
            Body::Struct(fields) => of_fields(fields),
            Body::Transparent(wrapped) => vec![&wrapped.ty],
            Body::Choice(members, _) => (members.iter())
                .flat_map(|member| match &member.payload {
                    Payload::Newtype(ty) => vec![*ty],
                    Payload::Fields(_, fields) => of_fields(fields),
                })
                .collect(),
            Body::Enum(_) | Body::Text | Body::Unsupported => Vec::new(),
        }
    }
}

fn struct_body<'a>(
    input: &DeriveInput,
    fields: &Fields,
    siblings: Siblings<'_>,
    serde: &SerdeOptions,
    errors: &mut Errors,
) -> Body<'a> {
    if let Fields::Unnamed(fields) = fields
        && fields.unnamed.len() == 1
    {
        let message = "a newtype takes no options; put them on the fields that have this type";
        refuse_inner_options(&input.data, message, errors);
        return Body::Transparent(Box::new(Wrapped {
            member: 0.into(),
            ty: fields.unnamed[0].ty.clone(),
            skipped: Vec::new(),
        }));
    }
    let fields = siblings.fields(fields, errors);
    let options = siblings.container;
    if options.transparent.is_none() && !(options.serde.is_some() && serde.transparent.is_present())
    {
        return Body::Struct(fields);
    }
    let (skipped, held): (Vec<_>, Vec<_>) = fields.into_iter().partition(|field| field.is_skipped);
    let [field] = held.as_slice() else {
        let message = "a `transparent` struct stands for exactly one field; `skip` the others, or remove `transparent`";
        errors.at(&input.ident, message);
        return Body::Unsupported;
    };
    for name in &field.options.names {
        errors.at(name, format!("`{name}` does nothing in a `transparent` struct; put it on the fields that have this type"));
    }
    Body::Transparent(Box::new(Wrapped {
        member: field.ident.clone().into(),
        ty: field.ty.clone(),
        skipped,
    }))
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
