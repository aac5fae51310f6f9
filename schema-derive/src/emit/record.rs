//! The impls of a type with a table.

use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use syn::Ident;
use syn::ext::IdentExt;
use syn::spanned::Spanned;

use super::access::{self, Access};
use super::{Target, option, row, type_checks};
use crate::attr::{ContainerAttrs, Doc, Rule};
use crate::model::{Field, Model};

/// The bodies that differ from one type to the next.
pub(super) struct Parts {
    pub(super) rows: TokenStream,
    pub(super) table: TokenStream,
    pub(super) build: TokenStream,
    pub(super) lend: TokenStream,
}

pub(super) fn impls(
    target: Target<'_>,
    Parts {
        rows,
        table,
        build,
        lend,
    }: &Parts,
) -> TokenStream {
    let record = quote! {
        const SCHEMA_ROWS: &'static [__rt::Field] = &[#rows];
        const SCHEMA_TABLE: &'static __rt::Table = #table;
        fn build_record(__out: &mut __rt::Option<Self>, __reader: &mut __rt::Reader<'_, '_>) -> __rt::Option<()> {
            #build
        }
    };
    let lend = quote! {
        fn lend_fields(&self, __visit: &mut dyn __rt::FnMut(&'static __rt::Table, &[__rt::View<'_>])) {
            #lend
        }
    };
    let mut impls = target.field_type(
        &quote!(__rt::Shape::Struct(<Self as __rt::Record>::SCHEMA_TABLE)),
        &quote!(__rt::read_struct(__out, __input, __place, __context)),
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
    pub(super) attrs: &'a ContainerAttrs,
    /// Those that Terraform sees.
    pub(super) fields: Vec<&'a Field>,
    pub(super) is_choice: bool,
}

pub(super) fn of_struct(model: &Model<'_>, target: Target<'_>, fields: &[Field]) -> TokenStream {
    let name = model.ident.unraw().to_string();
    let record = Record {
        target,
        name,
        doc: &model.doc,
        attrs: &model.attrs,
        fields: rows(fields),
        is_choice: false,
    };
    record.of_fields(fields, &TokenStream::new())
}

pub(super) fn rows(fields: &[Field]) -> Vec<&Field> {
    fields.iter().filter(|field| !field.has("skip")).collect()
}

/// Where `build` stages the field of this row.
pub(super) fn local(row: usize) -> Ident {
    format_ident!("__{}", row)
}

impl Record<'_> {
    /// The impls for a struct of these fields, skipped ones included, and of `more`.
    pub(super) fn of_fields(&self, all: &[Field], more: &TokenStream) -> TokenStream {
        let in_place = self.fills_in_place();
        let read = self.fields.iter().enumerate().map(|(row, field)| {
            let access = Access::of(field);
            (
                &field.ident,
                if in_place {
                    access.start()
                } else {
                    access.finish(&local(row))
                },
            )
        });
        let skipped = all
            .iter()
            .filter(|field| field.has("skip"))
            .map(|field| (&field.ident, access::skipped(field)));
        let members = read
            .chain(skipped)
            .map(|(ident, value)| quote!(#ident: #value));
        let views = self.fields.iter().map(|field| {
            let ident = &field.ident;
            Access::of(field).view(&quote!(&self.#ident))
        });
        self.emit(
            &quote!(Self { #(#members,)* #more }),
            quote!(__visit(<Self as __rt::Record>::SCHEMA_TABLE, &[#(#views),*]);),
        )
    }

    /// `assemble` makes the value from the locals.
    pub(super) fn emit(&self, assemble: &TokenStream, lend: TokenStream) -> TokenStream {
        let (ident, is_generic) = (self.target.ident, self.is_generic());
        let table = if is_generic {
            quote!(<Self as __rt::Record>::SCHEMA_TABLE)
        } else {
            quote!(<#ident as __rt::Record>::SCHEMA_TABLE)
        };
        let mut checks = type_checks::of_fields(self.fields.iter().copied());
        checks.extend(
            self.fields
                .iter()
                .enumerate()
                .filter_map(|(row, field)| type_checks::of_inline(field, row, &table)),
        );

        let rows = self.fields.iter().map(|field| row::row(field));
        let mut parts = Parts {
            rows: quote!(#(#rows),*),
            table: self.table(),
            build: self.build(assemble),
            lend,
        };
        if is_generic {
            // A free constant cannot name the parameters, so these wait until the type is used.
            let build = parts.build;
            parts.build = quote!(#(const { #checks };)* #build);
            checks.clear();
        }
        let impls = impls(self.target, &parts);
        quote!(#impls #(const _: () = #checks;)*)
    }

    fn table(&self) -> TokenStream {
        let Self {
            name, doc, attrs, ..
        } = self;
        let mut by_name: Vec<_> = (0..self.fields.len())
            .filter(|&row| !self.fields[row].has("inline"))
            .collect();
        by_name.sort_by_key(|&row| &self.fields[row].name);
        let buckets = Literal::usize_unsuffixed((2 * by_name.len() + 1).next_power_of_two());
        let by_name: Vec<_> = by_name.into_iter().map(Literal::usize_unsuffixed).collect();
        let (fields, count) = (self.rows_path(), Literal::usize_unsuffixed(by_name.len()));
        let index = quote!(__rt::Names::<#count, #buckets>::new(#fields, [#(#by_name),*]).index());

        let mut table = quote!(__rt::TableBuilder::new(#name, #fields, #index));
        let rules = self.rules();
        let until = attrs.sdk_v2_until.as_ref().map(|given| given.value);
        let options = [
            (!doc.is_empty()).then(|| quote!(.doc(#doc))),
            (!rules.is_empty()).then(|| quote!(.rules(const { &[#(#rules),*] }))),
            self.is_choice.then(|| quote!(.choice())),
            attrs.version.map(|version| quote!(.version(#version))),
            until.map(|version| quote!(.sdk_v2_until(#version))),
            attrs
                .deprecated
                .as_ref()
                .map(|message| quote!(.deprecated(#message))),
        ];
        table.extend(options.into_iter().flatten());
        if self.is_generic() {
            return quote!(&#table.build());
        }
        // The compiler validates a constant through every table below it, but stops at a static.
        quote!({
            static TABLE: __rt::Table = #table.build();
            &TABLE
        })
    }

    fn is_generic(&self) -> bool {
        !self.target.generics.params.is_empty()
    }

    fn rows_path(&self) -> TokenStream {
        let ident = self.target.ident;
        if self.is_generic() {
            quote!(Self::SCHEMA_ROWS)
        } else {
            quote!(<#ident as __rt::Record>::SCHEMA_ROWS)
        }
    }

    /// The type's own rules come first, so that `build` can name them by position.
    fn rules(&self) -> Vec<TokenStream> {
        let name_of = |ident: &Ident| {
            self.fields
                .iter()
                .find(|field| field.ident.unraw() == ident.unraw())
                .map(|field| &field.name)
        };
        let among = |rule: TokenStream, idents: &[Ident]| {
            let names = idents.iter().map(name_of);
            quote!(__rt::Rule::#rule(&[#(#names),*]))
        };
        let mut rules: Vec<_> = (self.attrs.rules.iter())
            .map(|rule| match rule {
                Rule::ExactlyOneOf(idents) => among(quote!(ExactlyOneOf), idents),
                Rule::AtLeastOneOf(idents) => among(quote!(AtLeastOneOf), idents),
                Rule::Check {
                    message, condition, ..
                } => {
                    let condition = option(condition.as_ref());
                    quote!(__rt::check_rule(#message, #condition))
                }
            })
            .collect();
        if self.is_choice {
            rules.push(among(
                quote!(ExactlyOneOf),
                &self
                    .fields
                    .iter()
                    .map(|field| field.ident.clone())
                    .collect::<Vec<_>>(),
            ));
        }
        let mut conflicts = Vec::new();
        for field in &self.fields {
            let name = &field.name;
            for other in field.attrs.conflicts_with.iter().filter_map(name_of) {
                // Both sides may declare one conflict.
                if !conflicts.contains(&(other, name)) {
                    conflicts.push((name, other));
                    rules.push(quote!(__rt::Rule::Conflicts(#name, #other)));
                }
            }
            rules.extend(
                field
                    .attrs
                    .requires
                    .iter()
                    .map(name_of)
                    .map(|other| quote!(__rt::Rule::Requires(#name, #other))),
            );
        }
        rules
    }

    /// Whether the value can be made of defaults first, which takes no locals.
    fn fills_in_place(&self) -> bool {
        let is_plain = |field: &&Field| {
            matches!(Access::of(field), Access::Direct(_)) && !field.has("validate")
        };
        !self.is_choice && self.attrs.rules.is_empty() && self.fields.iter().all(is_plain)
    }

    fn build(&self, assemble: &TokenStream) -> TokenStream {
        if self.fills_in_place() {
            let slots = self.fields.iter().map(|field| {
                let ident = &field.ident;
                Access::of(field).slot(&quote!(__built.#ident))
            });
            return quote! {
                let __built = __out.insert(#assemble);
                __reader.fill(&mut [#(#slots),*]);
                __rt::Some(())
            };
        }
        let (mut starts, mut slots, mut validations) = (Vec::new(), Vec::new(), Vec::new());
        for (row, field) in self.fields.iter().enumerate() {
            let (access, local) = (Access::of(field), local(row));
            let start = access.start();
            starts.push(quote!(let mut #local = #start;));
            slots.push(access.slot(&local));
            if let Some(function) = &field.attrs.validate {
                let value = row::present(&access.peek(&local));
                let call = quote_spanned!(function.span()=> #function(#value));
                validations.push(quote!(__reader.validate(&mut __states, #row, || {
                    let __outcome: __rt::Result<(), _> = #call;
                    __rt::Some(__outcome)
                });));
            }
        }
        let rules = self
            .attrs
            .rules
            .iter()
            .enumerate()
            .filter_map(|(position, rule)| match rule {
                Rule::Check { function, .. } => {
                    Some(quote!(__reader.rule(&__states, #position, || #function(&*__built));))
                }
                _ => None,
            });
        let rules: Vec<_> = rules.collect();
        let fill = quote!(__reader.fill(&mut [#(#slots),*]));
        if validations.is_empty() && rules.is_empty() {
            return quote!(#(#starts)* #fill; __rt::store(__out, #assemble); __rt::Some(()));
        }
        let mutable = (!validations.is_empty()).then(|| quote!(mut));
        quote! {
            #(#starts)*
            let #mutable __states = #fill;
            #(#validations)*
            let __built = __out.insert(#assemble);
            #(#rules)*
            __rt::Some(())
        }
    }
}
