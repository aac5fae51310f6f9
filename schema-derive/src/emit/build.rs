//! The body of `build_record`, which lends the fields to the runtime and puts the value together.

use proc_macro2::TokenStream;
use quote::{format_ident, quote, quote_spanned};
use syn::Ident;

use super::access::{self, Access};
use crate::attr::Rule;
use crate::model::{Field, WhenUnset};
use crate::tokens::generated_at;

/// Where the field of this row is staged.
pub(super) fn local(row: usize) -> Ident {
    format_ident!("__{}", row)
}

pub(super) struct Builder<'a> {
    pub(super) rows: &'a [Access<'a>],
    pub(super) rules: &'a [Rule<'a>],
}

/// How one field is lent, looked at and, if it is staged, declared.
struct Lending {
    declaration: TokenStream,
    slot: TokenStream,
    /// A reference to its value, in a function that returns an `Option`.
    peek: TokenStream,
}

impl Lending {
    fn in_local(access: Access<'_>, row: usize) -> Self {
        let (local, as_trait) = (local(row), access.as_trait());
        let (start, peek) = if access.starts_at_default() {
            (quote!(#as_trait::unset()), quote!(&#local))
        } else {
            (access.staged(), quote!(#local.value.as_ref()?))
        };
        let slot = match access.field.conversion() {
            Some(_) => quote!(&mut #local),
            None => quote!(#as_trait::slot(&mut #local)),
        };
        Self {
            declaration: quote!(let mut #local = #start;),
            slot,
            peek,
        }
    }

    fn in_struct(access: Access<'_>) -> Self {
        let (ident, as_trait) = (&access.field.ident, access.as_trait());
        let slot = if access.starts_at_default() {
            quote!(#as_trait::slot(&mut __built.#ident))
        } else {
            quote!(#as_trait::refill(&mut __built.#ident, &mut __reader.starts_empty))
        };
        Self {
            declaration: TokenStream::new(),
            slot,
            peek: quote!(&__built.#ident),
        }
    }
}

/// The value of a field that was lent from a local.
pub(super) fn finished(access: Access<'_>, row: usize) -> TokenStream {
    let local = local(row);
    if access.starts_at_default() {
        quote!(#local)
    } else {
        access.finish(&local)
    }
}

impl Builder<'_> {
    /// Stages every field, and has `assemble` make the value of the locals.
    pub(super) fn staged(&self, assemble: &TokenStream) -> TokenStream {
        let rows = self.rows.iter().enumerate();
        let lendings: Vec<_> = rows.map(|(row, &it)| Lending::in_local(it, row)).collect();
        self.body(
            &TokenStream::new(),
            &lendings,
            &quote!(let __built = __out.insert(#assemble);),
        )
    }

    /// Fills a struct whose fields all start at their type's `Default`, which takes no locals.
    pub(super) fn in_place(&self, start: &TokenStream) -> TokenStream {
        let lendings: Vec<_> = self.rows.iter().map(|&it| Lending::in_struct(it)).collect();
        self.body(
            &quote!(let __built = __out.insert(#start);),
            &lendings,
            &TokenStream::new(),
        )
    }

    /// Starts from the struct's own default. Fields with another source of their value overwrite it.
    pub(super) fn over_default(&self, default: &TokenStream, skipped: &[&Field]) -> TokenStream {
        let (mut lendings, mut assignments) = (Vec::new(), TokenStream::new());
        for (row, &access) in self.rows.iter().enumerate() {
            let (ident, local) = (&access.field.ident, local(row));
            let keeps_default = matches!(access.field.when_unset, WhenUnset::StructDefault);
            if keeps_default && access.field.conversion().is_none() {
                lendings.push(Lending::in_struct(access));
                continue;
            }
            lendings.push(Lending::in_local(access, row));
            let value = finished(access, row);
            assignments.extend(if keeps_default {
                quote!(if let __rt::Some(__value) = #local.value { __built.#ident = __value; })
            } else {
                quote!(__built.#ident = #value;)
            });
        }
        for field in skipped {
            if !matches!(field.when_unset, WhenUnset::StructDefault) {
                let (ident, value) = (&field.ident, access::skipped(field));
                assignments.extend(quote!(__built.#ident = #value;));
            }
        }
        self.body(
            &quote!(let __built = __out.insert(#default);),
            &lendings,
            &assignments,
        )
    }

    /// Either `start` or `finish` binds `__built`.
    fn body(&self, start: &TokenStream, lendings: &[Lending], finish: &TokenStream) -> TokenStream {
        let declarations = lendings.iter().map(|lending| &lending.declaration);
        let slots = lendings.iter().map(|lending| &lending.slot);
        let validations: Vec<_> = (self.rows.iter().zip(lendings).enumerate())
            .filter_map(|(row, (access, lending))| validation(access.field, row, &lending.peek))
            .collect();
        let rules: Vec<_> = (self.rules.iter().enumerate())
            .filter_map(|(position, rule)| match rule {
                Rule::Check(check) => {
                    let function = &check.function;
                    let call =
                        quote_spanned!(generated_at(function)=> __rt::answer(#function(&*__built)));
                    Some(quote!(__reader.rule(&__states, #position, || #call);))
                }
                Rule::ExactlyOneOf(_) | Rule::AtLeastOneOf(_) => None,
            })
            .collect();
        let mutable = (!validations.is_empty()).then(|| quote!(mut));
        quote! {
            #start
            #(#declarations)*
            let __slots: &mut [&mut dyn __rt::Slot; _] = &mut [#(#slots),*];
            let #mutable __states = __reader.fill(__slots);
            #(#validations)*
            #finish
            #(#rules)*
            __rt::Some(())
        }
    }
}

fn validation(field: &Field, row: usize, peek: &TokenStream) -> Option<TokenStream> {
    let function = &field.options.validate.as_ref()?.value;
    let value = access::present(peek);
    let call = quote_spanned!(generated_at(function)=> __rt::verdict(#function(__value)));
    Some(quote!(__reader.validate(&mut __states, #row, || {
        let __value = #value;
        __rt::Some(#call)
    });))
}
