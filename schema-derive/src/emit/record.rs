//! The impls of a type with a table.

use proc_macro2::{Literal, TokenStream};
use quote::{quote, quote_spanned};
use syn::Ident;
use syn::ext::IdentExt;

use super::access::{self, Access};
use super::build::{self, Builder};
use super::target::{Target, api_form};
use super::{conversion, row, type_checks, within};
use crate::attr::{ContainerOptions, Doc, Parsed, Rule, SerdeDefault};
use crate::model::{Field, Model};
use crate::tokens::{generated_at, option};

/// The bodies that differ from one type to the next.
pub(super) struct Parts {
    pub(super) table: TokenStream,
    pub(super) build: TokenStream,
    pub(super) lend: TokenStream,
    /// Further items of `Record`.
    pub(super) more: TokenStream,
}

pub(super) fn impls(target: Target<'_>, parts: &Parts) -> TokenStream {
    let Parts {
        table,
        build,
        lend,
        more,
    } = parts;
    let record = quote! {
        const SCHEMA_TABLE: &'static __rt::Table = #table;
        fn build_record(__out: &mut __rt::Option<Self>, __reader: &mut __rt::Reader<'_, '_>) -> __rt::Option<()> { #build }
        #more
    };
    let lend = quote! {
        fn lend_fields(&self, __visit: &mut dyn __rt::FnMut(&'static __rt::Table, &[__rt::View<'_>])) { #lend }
    };
    let mut impls = target.field_type(
        &quote!(__rt::Shape::Struct(<Self as __rt::Record>::SCHEMA_TABLE)),
        &quote!(__rt::read_object(
            __input,
            __place,
            __context,
            <Self as __rt::Record>::SCHEMA_TABLE,
            __out
        )),
        &quote!(__rt::View::Struct(self)),
    );
    impls.extend(target.implement(&quote!(Record), &record));
    impls.extend(target.implement(&quote!(Lend), &lend));
    impls.extend(target.implement(&quote!(Schema), &TokenStream::new()));
    impls
}

/// A struct, an enum whose variants hold data, or the fields of one such variant.
pub(super) struct Record<'a> {
    pub(super) target: Target<'a>,
    pub(super) name: String,
    pub(super) doc: &'a Doc,
    pub(super) options: &'a Parsed<ContainerOptions>,
    /// Those that Terraform sees.
    pub(super) fields: Vec<&'a Field>,
    pub(super) is_choice: bool,
    pub(super) api_form: Option<TokenStream>,
    /// What serde takes missing fields from.
    pub(super) default: Option<TokenStream>,
}

pub(super) fn of_struct(model: &Model<'_>, target: Target<'_>, fields: &[Field]) -> TokenStream {
    let default = model.serde_default().map(|default| match default {
        SerdeDefault::Trait => {
            let at = generated_at(model.ident);
            quote_spanned!(at=> <Self as __rt::Default>::default())
        }
        SerdeDefault::Function(path) => quote!(#path()),
    });
    let record = Record {
        target,
        name: model.ident.unraw().to_string(),
        doc: &model.doc,
        options: &model.options,
        fields: rows(fields),
        is_choice: false,
        api_form: api_form(&model.serde),
        default,
    };
    record.of_fields(fields, &TokenStream::new())
}

pub(super) fn rows(fields: &[Field]) -> Vec<&Field> {
    fields.iter().filter(|field| !field.is_skipped).collect()
}

impl<'a> Record<'a> {
    pub(super) fn accesses(&self) -> Vec<Access<'a>> {
        let fields = self.fields.iter();
        fields
            .map(|field| Access::new(field, self.target))
            .collect()
    }

    /// The impls for a struct of these fields, skipped ones included, and of `more`.
    pub(super) fn of_fields(&self, all: &[Field], more: &TokenStream) -> TokenStream {
        let (rows, rules) = (self.accesses(), self.options.rules());
        let builder = Builder {
            rows: &rows,
            rules: &rules,
        };
        let skipped: Vec<_> = all.iter().filter(|field| field.is_skipped).collect();
        let literal = |value: &dyn Fn(Access<'_>, usize) -> TokenStream| {
            let read = rows.iter().enumerate();
            let read = read.map(|(row, &access)| (&access.field.ident, value(access, row)));
            let skipped = skipped.iter().map(|it| (&it.ident, access::skipped(it)));
            let members = read
                .chain(skipped)
                .map(|(ident, value)| quote!(#ident: #value));
            quote!(Self { #(#members,)* #more })
        };
        let build = match &self.default {
            Some(default) => builder.over_default(default, &skipped),
            None if rows.iter().all(|access| access.starts_at_default()) => {
                builder.in_place(&literal(&|access, _| {
                    let as_trait = access.as_trait();
                    quote!(#as_trait::unset())
                }))
            }
            None => builder.staged(&literal(&build::finished)),
        };
        let views = rows.iter().map(|access| {
            let ident = &access.field.ident;
            access.view(&quote!(&self.#ident))
        });
        self.emit(
            build,
            quote!(__visit(<Self as __rt::Record>::SCHEMA_TABLE, &[#(#views),*]);),
        )
    }

    pub(super) fn emit(&self, mut build: TokenStream, lend: TokenStream) -> TokenStream {
        let (target, accesses) = (self.target, self.accesses());
        let table = quote!(<#target as __rt::Record>::SCHEMA_TABLE);
        let mut checks = type_checks::of_fields(accesses.iter().copied());
        checks.extend(type_checks::of_table(&self.fields, self.options, &table));
        if target.is_generic() {
            // A free constant cannot name the parameters, so these wait until the type is used.
            build = quote!(#(const { #checks };)* #build);
            checks.clear();
        } else {
            checks.extend(type_checks::of_nesting(self.options, &table));
        }
        let rows = accesses.iter().map(|&access| row::row(access));
        let (count, (parameters, _, bounds)) = (rows.len(), target.generics.split_for_impl());
        // A function, since the compiler would validate a constant through every table below it.
        let rows = quote!(impl #parameters #target #bounds {
            const fn __rows() -> [__rt::Field; #count] { [#(#rows),*] }
        });
        let default = self.default.iter();
        let parts = Parts {
            table: self.table(),
            build,
            lend,
            more: quote!(#(fn unset_record() -> __rt::Option<Self> { __rt::Some(#default) })*),
        };
        let impls = impls(target, &parts);
        let conversions = conversion::functions(target, &self.fields);
        let refinements = accesses.iter().map(|&access| within::items(access));
        quote!(#impls #rows #conversions #(#refinements)* #(const _: () = #checks;)*)
    }

    fn table(&self) -> TokenStream {
        let Self {
            name,
            doc,
            options,
            target,
            ..
        } = self;
        let mut by_name: Vec<_> = (0..self.fields.len())
            .filter(|&row| !self.fields[row].is_inline())
            .collect();
        by_name.sort_by_key(|&row| &self.fields[row].name);
        let buckets = Literal::usize_unsuffixed((2 * by_name.len() + 1).next_power_of_two());
        let by_name: Vec<_> = by_name.into_iter().map(Literal::usize_unsuffixed).collect();
        let count = Literal::usize_unsuffixed(by_name.len());
        let fields = if target.is_generic() {
            quote!(const { &Self::__rows() })
        } else {
            quote!(&ROWS)
        };
        let index = quote!(__rt::Names::<#count, #buckets>::new(#fields, [#(#by_name),*]).index());
        let mut table = quote!(__rt::TableBuilder::new(#name, #fields, #index));
        let rules = self.rules();
        let [version, until] = [&options.version, &options.sdk_v2_until]
            .map(|version| version.as_ref().map(|given| given.value));
        let deprecated = options.deprecated.as_ref().map(|given| &given.value);
        let settings = [
            (!doc.is_empty()).then(|| quote!(.doc(#doc))),
            (!rules.is_empty()).then(|| quote!(.rules(const { &[#(#rules),*] }))),
            self.is_choice.then(|| quote!(.choice())),
            self.api_form.as_ref().map(|form| quote!(.api_form(#form))),
            version.map(|version| quote!(.version(#version))),
            until.map(|version| quote!(.sdk_v2_until(#version))),
            deprecated.map(|message| quote!(.deprecated(#message))),
        ];
        table.extend(settings.into_iter().flatten());
        if target.is_generic() {
            return quote!(&#table.build());
        }
        let rows = self.fields.len();
        quote!({
            static ROWS: [__rt::Field; #rows] = #target::__rows();
            static TABLE: __rt::Table = #table.build();
            &TABLE
        })
    }

    /// The type's own rules come first, so that `build` can name them by position.
    fn rules(&self) -> Vec<TokenStream> {
        let name_of = |ident: &Ident| {
            let mut fields = self.fields.iter();
            Some(&fields.find(|it| it.ident.unraw() == ident.unraw())?.name)
        };
        let among = |rule: TokenStream, idents: &[Ident]| {
            let names = idents.iter().map(name_of);
            quote!(__rt::Rule::#rule(&[#(#names),*]))
        };
        let mut rules: Vec<_> = (self.options.rules().into_iter())
            .map(|rule| match rule {
                Rule::ExactlyOneOf(idents) => among(quote!(ExactlyOneOf), idents),
                Rule::AtLeastOneOf(idents) => among(quote!(AtLeastOneOf), idents),
                Rule::Check(check) => {
                    let (message, condition) = (&check.message, option(check.condition.as_ref()));
                    quote!(__rt::check_rule(#message, #condition))
                }
            })
            .collect();
        if self.is_choice {
            let variants: Vec<_> = self.fields.iter().map(|it| it.ident.clone()).collect();
            rules.push(among(quote!(ExactlyOneOf), &variants));
        }
        let mut conflicts = Vec::new();
        for Field { name, options, .. } in &self.fields {
            let [others, needed] = [&options.conflicts_with, &options.requires]
                .map(|rule| rule.iter().flat_map(|it| &it.value).filter_map(name_of));
            for other in others {
                // Both sides may declare one conflict.
                if !conflicts.contains(&(other, name)) {
                    conflicts.push((name, other));
                    rules.push(quote!(__rt::Rule::Conflicts(#name, #other)));
                }
            }
            rules.extend(needed.map(|other| quote!(__rt::Rule::Requires(#name, #other))));
        }
        rules
    }
}
