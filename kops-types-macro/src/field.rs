//! What one field says of itself, in its own attributes and in those of the derives.

use darling::util::{Flag, parse_expr};
use darling::{Error, FromAttributes, Result};
use proc_macro2::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Expr, GenericArgument, Ident, Lit, Meta, PathArguments, Token, Type, parse_quote};

#[derive(FromAttributes)]
#[darling(attributes(mirror))]
struct Options {
    #[darling(default, with = parse_expr::preserve_str_literal, map = Some)]
    absent: Option<Expr>,
    always: Flag,
    zero_is_absent: Option<bool>,
}

pub(crate) struct Field {
    pub(crate) name: Ident,
    pub(crate) ty: Type,
    /// What a missing key means, where that may not be the type's own default.
    absent: Option<Expr>,
    pub(crate) is_secret: bool,
    pub(crate) is_terraform_only: bool,
}

impl Field {
    /// Reads the field, and replaces its `#[mirror]` attributes with those that serde needs.
    pub(crate) fn settle(field: &mut syn::Field, is_custom: bool) -> Result<Self> {
        let Some(name) = field.ident.clone() else {
            return Err(Error::custom("a mirror struct names its fields").with_span(field));
        };
        let options = Options::from_attributes(&field.attrs)?;
        field.attrs.retain(|attr| !attr.path().is_ident("mirror"));
        let (schema, serde) = (options_of(field, "schema"), options_of(field, "serde"));
        let is_option = last_segment(&field.ty).is_some_and(|last| last.ident == "Option");

        // To Go, a missing key is a nil pointer whatever Terraform's default is.
        let default = find(&schema, "default").filter(|_| !is_option);
        let default = default.and_then(|meta| Some(meta.require_name_value().ok()?.value.clone()));
        let absent = options.absent.or(default);
        let is_terraform_only = find(&serde, "skip").is_some();

        // A zero that was left out would be read back as the other value.
        let is_always_written = options.always.is_present()
            || (is_custom && find(&schema, "required").is_some())
            || absent.as_ref().is_some_and(|absent| !is_zero(absent));
        if !is_always_written && find(&serde, "skip_serializing_if").is_none() {
            field.attrs.push(parse_quote!(
                #[serde(skip_serializing_if = "::kops_types::mirror::__private::is_zero")]
            ));
        }
        // Under `with`, Terraform's zero is that of another type.
        let implied = is_option
            && find(&schema, "zero_is_unset").is_some()
            && find(&schema, "with").is_none();
        if options.zero_is_absent.unwrap_or(implied) {
            if !is_option {
                let message = "only an `Option` tells zero from absent; remove `zero_is_absent`";
                return Err(Error::custom(message).with_span(&field.ty));
            }
            field.attrs.push(parse_quote!(
                #[serde(deserialize_with = "::kops_types::mirror::__private::HasZero::unless_zero")]
            ));
        }
        Ok(Self {
            name,
            ty: field.ty.clone(),
            absent,
            is_secret: find(&schema, "sensitive")
                .or(find(&schema, "write_only"))
                .is_some(),
            is_terraform_only,
        })
    }

    /// The field's value in the struct's `Default`.
    pub(crate) fn absent_value(&self) -> TokenStream {
        match &self.absent {
            Some(Expr::Lit(text)) if matches!(text.lit, Lit::Str(_)) => {
                quote!(::core::convert::From::from(#text))
            }
            Some(value) => quote!(#value),
            None => quote!(::core::default::Default::default()),
        }
    }

    /// The type at the bottom of any `Option`, `Box`, list or map.
    pub(crate) fn element_type(&self) -> &Type {
        let mut ty = &self.ty;
        while let Some(PathArguments::AngleBracketed(inner)) =
            last_segment(ty).map(|last| &last.arguments)
            && let Some(GenericArgument::Type(element)) = inner.args.last()
        {
            ty = element;
        }
        ty
    }
}

/// The options of a derive. One that is malformed is the derive's to report.
fn options_of(field: &syn::Field, derive: &str) -> Vec<Meta> {
    let attrs = field.attrs.iter();
    attrs
        .filter(|attr| attr.path().is_ident(derive))
        .flat_map(|attr| attr.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated))
        .flatten()
        .collect()
}

fn find<'a>(options: &'a [Meta], name: &str) -> Option<&'a Meta> {
    options.iter().find(|option| option.path().is_ident(name))
}

fn last_segment(ty: &Type) -> Option<&syn::PathSegment> {
    match ty {
        Type::Path(ty) => ty.path.segments.last(),
        Type::Group(group) => last_segment(&group.elem),
        _ => None,
    }
}

fn is_zero(value: &Expr) -> bool {
    let Expr::Lit(value) = value else {
        return false;
    };
    match &value.lit {
        Lit::Bool(flag) => !flag.value,
        Lit::Int(number) => number.base10_digits() == "0",
        Lit::Str(text) => text.value().is_empty(),
        _ => false,
    }
}
