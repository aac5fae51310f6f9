//! The expressions by which generated code gets at one field.

use proc_macro2::TokenStream;
use quote::quote;
use syn::Path;

use crate::attr::{Literal, Preset};
use crate::model::Field;

/// Whether the field falls back on its type's `Default`.
pub(super) fn takes_rust_default(field: &Field) -> bool {
    !["required", "default", "inline"]
        .iter()
        .any(|option| field.has(option))
}

pub(super) enum Access<'a> {
    /// It starts at its `Default`, and is filled in place.
    Direct(&'a Field),
    /// It starts empty.
    Staged(&'a Field),
    /// It starts empty, and goes through this module.
    Converted(&'a Field, &'a Path),
}

impl<'a> Access<'a> {
    pub(super) fn of(field: &'a Field) -> Self {
        match &field.attrs.with {
            Some(module) => Self::Converted(field, module),
            None if takes_rust_default(field) => Self::Direct(field),
            None => Self::Staged(field),
        }
    }

    fn field(&self) -> &'a Field {
        let (Self::Direct(field) | Self::Staged(field) | Self::Converted(field, _)) = self;
        field
    }

    /// The field's type as the one trait that all its uses go through.
    fn as_trait(&self) -> TokenStream {
        let ty = &self.field().ty;
        match self {
            Self::Direct(_) => quote!(<#ty as __rt::OptionalField>),
            _ => quote!(<#ty as __rt::StagedField>),
        }
    }

    pub(super) fn shape(&self) -> TokenStream {
        let (ty, as_trait) = (&self.field().ty, self.as_trait());
        match self {
            Self::Converted(_, module) => {
                quote!(__rt::converted_shape::<#ty, _>(|__value| #module::flatten(__value)))
            }
            _ => quote!(#as_trait::SHAPE),
        }
    }

    /// A view of the value behind the reference `value`.
    pub(super) fn view(&self, value: &TokenStream) -> TokenStream {
        let as_trait = self.as_trait();
        match self {
            Self::Converted(_, module) => {
                quote!(__rt::FieldType::view_attribute(&#module::flatten(#value)))
            }
            _ => quote!(#as_trait::view(#value)),
        }
    }

    /// A function that flattens `expr` as this field.
    pub(super) fn evaluate(&self, expr: &TokenStream) -> TokenStream {
        let (ty, view) = (&self.field().ty, self.view(&quote!(&__value)));
        quote!(|__field| {
            let __value: #ty = #expr;
            __rt::field_to_value(__field, #view)
        })
    }

    /// The field's row, as far as its type decides it.
    pub(super) fn row(&self) -> TokenStream {
        let (as_trait, shape) = (self.as_trait(), self.shape());
        match self {
            Self::Converted(field, _) if takes_rust_default(field) => {
                let evaluate = self.evaluate(&quote!(__rt::Default::default()));
                quote!(__rt::Field::new(#shape).unset(__rt::Unset::Value(#evaluate)))
            }
            Self::Converted(..) => quote!(__rt::Field::new(#shape)),
            _ => quote!(#as_trait::ROW),
        }
    }

    /// An empty `Staged` for the field.
    pub(super) fn staged(&self) -> TokenStream {
        let ty = &self.field().ty;
        match self {
            Self::Converted(_, module) => {
                quote!(__rt::Converted::<#ty, _, _>::new(#module::expand, |__value| #module::flatten(__value)))
            }
            _ => quote!(<#ty as __rt::StagedField>::stage()),
        }
    }

    pub(super) fn start(&self) -> TokenStream {
        let as_trait = self.as_trait();
        match self {
            Self::Direct(_) => quote!(#as_trait::unset()),
            _ => self.staged(),
        }
    }

    pub(super) fn slot(&self, local: &impl quote::ToTokens) -> TokenStream {
        let as_trait = self.as_trait();
        match self {
            Self::Converted(..) => quote!(&mut #local),
            _ => quote!(#as_trait::slot(&mut #local)),
        }
    }

    /// A reference to what `local` holds, in a function that returns an `Option`.
    pub(super) fn peek(&self, local: &syn::Ident) -> TokenStream {
        match self {
            Self::Direct(_) => quote!(&#local),
            _ => quote!(#local.value.as_ref()?),
        }
    }

    /// The field's value from `local`, in a function that returns an `Option`.
    pub(super) fn finish(&self, local: &syn::Ident) -> TokenStream {
        match (
            self,
            self.field()
                .attrs
                .default
                .as_ref()
                .map(|given| &given.value),
        ) {
            (Self::Direct(_), _) => quote!(#local),
            (_, Some(Preset::Expr(default))) => quote!(match #local.value {
                __rt::Some(__value) => __value,
                __rt::None => #default,
            }),
            _ if takes_rust_default(self.field()) => quote!(#local.value.unwrap_or_default()),
            _ => quote!(#local.value?),
        }
    }
}

/// The value of a field that Terraform never sees.
pub(super) fn skipped(field: &Field) -> TokenStream {
    let ty = &field.ty;
    match field.attrs.default.as_ref().map(|given| &given.value) {
        None => quote!(<#ty as __rt::Default>::default()),
        Some(Preset::Expr(default)) => quote!(#default),
        Some(Preset::Literal(Literal::Text(text))) => quote!(::core::convert::Into::into(#text)),
        Some(Preset::Literal(Literal::Bool(value))) => quote!(#value),
        Some(Preset::Literal(Literal::Int(value))) => {
            let value = proc_macro2::Literal::i128_unsuffixed(*value);
            quote!(#value)
        }
        Some(Preset::Literal(Literal::Float(value))) => {
            let value = proc_macro2::Literal::f64_unsuffixed(*value);
            quote!(#value)
        }
    }
}
