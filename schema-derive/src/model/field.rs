//! One field: its names, and where its value comes from when it is unset.

use syn::ext::IdentExt;
use syn::{Attribute, ExprPath, Fields, Ident, Path, Type};

use crate::attr::{
    ContainerOptions, Doc, FieldOptions, Nesting, Options, Parsed, Preset, SerdeDefault,
    SerdeOptions,
};
use crate::case::Case;
use crate::errors::Errors;

#[expect(clippy::struct_excessive_bools, reason = "independent facts")]
pub(crate) struct Field {
    pub(crate) ident: Ident,
    pub(crate) ty: Type,
    /// The name in Terraform.
    pub(crate) name: String,
    pub(crate) api_name: String,
    pub(crate) api_flattened: bool,
    /// Whether serde skips it, or has a `default` for it.
    pub(crate) api_defaulted: bool,
    pub(crate) nesting: Nesting,
    pub(crate) doc: Doc,
    pub(crate) options: Parsed<FieldOptions>,
    pub(crate) serde: SerdeOptions,
    /// Whether its type has the option `serde`.
    pub(crate) follows_serde: bool,
    pub(crate) is_skipped: bool,

    /// A variant without fields, which serde writes as its bare name.
    pub(crate) is_unit: bool,
    pub(crate) when_unset: WhenUnset,
}

pub(crate) enum WhenUnset {
    Required,
    /// serde demands it, unless it is an `Option`. Only the compiler knows which.
    RequiredUnlessOption,
    /// It is `inline`, so its own fields decide.
    Inlined,
    /// `#[schema(default = …)]`
    Preset(Preset),
    TypeDefault,
    /// `#[serde(default = "…")]` on the field.
    Function(ExprPath),
    /// `#[serde(default)]` on the struct.
    StructDefault,
}

/// How a type without a schema gets one.
pub(crate) enum Conversion<'a> {
    With(&'a Path),
    Text,
    Via(&'a Type),
}

impl Field {
    pub(crate) fn rust_name(&self) -> String {
        self.ident.unraw().to_string()
    }

    /// The conversion, and the name of the option that asks for it.
    pub(crate) fn conversion(&self) -> Option<(&Ident, Conversion<'_>)> {
        let FieldOptions {
            with, text, via, ..
        } = &*self.options;
        (with
            .as_ref()
            .map(|with| (&with.name, Conversion::With(&with.value))))
        .or(text.as_ref().map(|text| (&text.name, Conversion::Text)))
        .or(via
            .as_ref()
            .map(|via| (&via.name, Conversion::Via(&via.value))))
    }

    pub(crate) fn is_inline(&self) -> bool {
        self.options.inline.is_some()
    }
}

/// What a struct or a variant says of all its fields.
#[derive(Clone, Copy)]
pub(super) struct Siblings<'a> {
    pub(super) container: &'a ContainerOptions,
    pub(super) case: Option<Case>,
    pub(super) has_serde: bool,
    pub(super) serde_reads_them: bool,
    pub(super) has_default: bool,
}

impl Siblings<'_> {
    pub(super) fn fields(self, fields: &Fields, errors: &mut Errors) -> Vec<Field> {
        if matches!(fields, Fields::Unnamed(unnamed) if !unnamed.unnamed.is_empty()) {
            let message = "Terraform needs a name for each of these; give the fields names";
            errors.at(fields, message);
        }
        let field = |field: &syn::Field| {
            let ident = field.ident.as_ref()?;
            let name = ident.unraw().to_string();
            let api_name = (self.case).map_or_else(|| name.clone(), |case| case.of_field(&name));
            Some(self.field(
                ident,
                field.ty.clone(),
                [name, api_name],
                &field.attrs,
                errors,
            ))
        };
        let mut fields: Vec<_> = fields.iter().filter_map(field).collect();
        // Without serde there is no other layout to follow than Terraform's.
        let follows_serde = self.has_serde || self.container.serde.is_some();
        if !follows_serde && !fields.iter().any(|field| field.serde.any) {
            for field in &mut fields {
                field.api_flattened = field.is_inline() && field.options.api_name.is_none();
            }
        }
        fields
    }

    /// The two names hold unless an attribute says otherwise.
    pub(super) fn field(
        self,
        ident: &Ident,
        ty: Type,
        [name, api_name]: [String; 2],
        attrs: &[Attribute],
        errors: &mut Errors,
    ) -> Field {
        let (options, serde) = (FieldOptions::of(attrs, errors), SerdeOptions::read(attrs));
        let nesting = options.nesting.as_ref().or(self.container.nesting.as_ref());
        let own_api_name = options.api_name.as_ref().map(|given| given.value.value());
        let follows_serde = self.container.serde.is_some();
        // A field with options of its own is meant for Terraform, though the API never sees it.
        let is_skipped = options.skip.is_some()
            || (follows_serde && serde.skip.is_present() && options.names.is_empty());
        Field {
            ident: ident.clone(),
            ty,
            name: (options.rename.as_ref()).map_or(name, |given| given.value.value()),
            api_flattened: serde.flatten.is_present() && own_api_name.is_none(),
            api_defaulted: self.has_default
                || serde.default_value().is_some()
                || serde.is_never_read(),
            api_name: own_api_name.or(serde.rename()).unwrap_or(api_name),
            nesting: nesting.map_or(Nesting::List, |given| given.value),
            doc: Doc::of(attrs),
            when_unset: self.when_unset(&options, &serde),
            follows_serde,
            is_skipped,

            is_unit: false,
            options,
            serde,
        }
    }

    fn when_unset(self, options: &FieldOptions, serde: &SerdeOptions) -> WhenUnset {
        let is_users = options.skip.is_none()
            && options.computed.is_none()
            && options.computed_only.is_none()
            && !serde.is_never_read();
        let is_demanded = self.container.serde.is_some() && self.serde_reads_them && is_users;
        let own_default = serde.default_value().filter(|_| self.serde_reads_them);
        match (&options.default, own_default) {
            (Some(default), _) => WhenUnset::Preset(default.value.clone()),
            _ if options.required.is_some() => WhenUnset::Required,
            _ if options.inline.is_some() => WhenUnset::Inlined,
            (_, Some(SerdeDefault::Function(path))) => WhenUnset::Function(path),
            (_, Some(SerdeDefault::Trait)) => WhenUnset::TypeDefault,
            _ if self.has_default && self.serde_reads_them => WhenUnset::StructDefault,
            _ if is_demanded && serde.has_own_reader() => WhenUnset::Required,
            _ if is_demanded => WhenUnset::RequiredUnlessOption,
            _ => WhenUnset::TypeDefault,
        }
    }
}
