//! The expressions by which generated code gets at one field.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};

use super::conversion;
use super::target::Target;
use crate::attr::{Literal, Preset};
use crate::model::{Field, WhenUnset};
use crate::tokens::generated_at;

#[derive(Clone, Copy)]
pub(super) struct Access<'a> {
    pub(super) field: &'a Field,
    pub(super) owner: Target<'a>,
}

impl<'a> Access<'a> {
    pub(super) fn new(field: &'a Field, owner: Target<'a>) -> Self {
        Self { field, owner }
    }

    /// The function that gives the field's conversion, if it has one.
    fn conversion(self) -> Option<TokenStream> {
        let (owner, name) = (self.owner, conversion::function_name(self.field));
        self.field.conversion().map(|_| quote!(<#owner>::#name))
    }

    /// Whether it starts at its type's `Default`, and is its own slot.
    pub(super) fn starts_at_default(self) -> bool {
        matches!(self.field.when_unset, WhenUnset::TypeDefault) && self.field.conversion().is_none()
    }

    /// The field's type as the one trait that all its uses go through.
    pub(super) fn as_trait(self) -> TokenStream {
        let ty = &self.field.ty;
        if self.starts_at_default() {
            quote!(<#ty as __rt::OptionalField>)
        } else {
            quote!(<#ty as __rt::StagedField>)
        }
    }

    pub(super) fn shape(self) -> TokenStream {
        if let Some(conversion) = self.conversion() {
            return quote!(__rt::converted_shape(#conversion));
        }
        let row = self.row_of_type();
        quote!(#row.shape())
    }

    fn row_of_type(self) -> TokenStream {
        let as_trait = self.as_trait();
        match (self.conversion(), &self.field.when_unset) {
            (Some(conversion), _) => quote!(__rt::Row::new(__rt::converted_shape(#conversion))),
            (None, WhenUnset::StructDefault) => quote!(#as_trait::REFILLED_ROW),
            (None, _) => quote!(#as_trait::ROW),
        }
    }

    /// A view of the value behind the reference `value`, for the rest of the statement.
    pub(super) fn view(self, value: &TokenStream) -> TokenStream {
        let as_trait = self.as_trait();
        match self.conversion() {
            Some(conversion) => quote!(__rt::Conversion::hold(&#conversion(), #value).view()),
            None => quote!(#as_trait::view(#value)),
        }
    }

    /// `expr` as a value of the field. Wherever it stands, a wrong type gives the very same error,
    /// which rustc shows once.
    fn typed(self, expr: &impl ToTokens) -> TokenStream {
        let ty = &self.field.ty;
        quote!({
            let __value: #ty = #expr;
            __value
        })
    }

    fn type_default(self) -> TokenStream {
        let ty = &self.field.ty;
        quote_spanned!(generated_at(ty)=> <() as __rt::HasDefault<#ty>>::value())
    }

    /// A function that flattens `expr` as this field.
    pub(super) fn evaluate(self, expr: &TokenStream) -> TokenStream {
        let (value, view) = (self.typed(expr), self.view(&quote!(&__value)));
        quote!(|__field| {
            let __value = #value;
            let __flat = __rt::field_to_value(__field, #view);
            __flat
        })
    }

    /// The field's row, as far as its type and its value when unset decide it.
    pub(super) fn row(self) -> TokenStream {
        let (row, is_converted) = (self.row_of_type(), self.field.conversion().is_some());
        let unset = match &self.field.when_unset {
            WhenUnset::TypeDefault if is_converted => self.evaluate(&self.type_default()),
            WhenUnset::Function(path) => self.evaluate(&quote!(#path())),
            WhenUnset::StructDefault => quote!(__rt::unset_field::<Self>),
            _ => return row,
        };
        quote!(#row.unset(#unset))
    }

    /// An empty slot for the field.
    pub(super) fn staged(self) -> TokenStream {
        let ty = &self.field.ty;
        match self.conversion() {
            Some(conversion) => quote!(__rt::Converted::new(#conversion())),
            None => quote!(<#ty as __rt::StagedField>::stage()),
        }
    }

    /// The field's value from the slot `local`, in a function that returns an `Option`.
    pub(super) fn finish(self, local: &syn::Ident) -> TokenStream {
        let fallback = match &self.field.when_unset {
            WhenUnset::Preset(Preset::Expr(default)) => self.typed(default),
            WhenUnset::Function(path) => self.typed(&quote!(#path())),
            WhenUnset::TypeDefault => self.type_default(),
            _ => return quote!(#local.value?),
        };
        quote!(match #local.value {
            __rt::Some(__value) => __value,
            __rt::None => #fallback,
        })
    }
}

/// The value of a field that Terraform never sees.
pub(super) fn skipped(field: &Field) -> TokenStream {
    let ty = &field.ty;
    match &field.when_unset {
        WhenUnset::Function(path) => quote!(#path()),
        WhenUnset::Preset(Preset::Expr(default)) => quote!(#default),
        WhenUnset::Preset(Preset::Literal(literal)) => match literal {
            Literal::Text(text) => quote!(::core::convert::Into::into(#text)),
            Literal::Bool(value) => quote!(#value),
            Literal::Int(value) => {
                proc_macro2::Literal::i128_unsuffixed(*value).into_token_stream()
            }
            Literal::Float(value) => {
                proc_macro2::Literal::f64_unsuffixed(*value).into_token_stream()
            }
        },
        _ => quote!(<#ty as __rt::Default>::default()),
    }
}

/// The value behind a reference, without its `Option`, in a function that returns an `Option`.
pub(super) fn present(reference: &TokenStream) -> TokenStream {
    quote!({
        #[allow(unused_imports)]
        use __rt::PresentValue as _;
        __rt::Present(#reference).value()?
    })
}
