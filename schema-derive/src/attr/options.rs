//! Reads a list of options into a typed struct, and keeps going past the wrong ones.

use std::ops::Deref;
use std::slice;

use darling::FromMeta;
use darling::ast::NestedMeta;
use syn::{Attribute, Ident, Meta};

use super::argument::{misshapen, name_of};
use crate::errors::{Errors, way_out};

/// The options of one place, of which each may be left out.
pub(crate) trait Options: FromMeta + Default {
    /// Completes "`x` is not an option …".
    const PLACE: &str;

    /// What to say of an option that is none of these, where there is better than a near name.
    fn advice(_: &NestedMeta) -> Option<&'static str> {
        None
    }

    /// The options in every `#[schema(…)]`.
    fn of(attrs: &[Attribute], errors: &mut Errors) -> Parsed<Self> {
        Self::of_items(items(attrs, "schema", errors), errors)
    }

    /// darling gives nothing once one option is wrong. Without the others the mistake would cause
    /// more errors, so each is tried in turn and the sound ones stay.
    fn of_items(items: Vec<NestedMeta>, errors: &mut Errors) -> Parsed<Self> {
        if let Ok(options) = Self::from_list(&items) {
            return Parsed::new(options, &items);
        }
        let (mut options, mut sound) = (Self::default(), Vec::new());
        for item in items {
            sound.push(item.clone());
            if let Ok(with_item) = Self::from_list(&sound) {
                options = with_item;
            } else {
                sound.pop();
                errors.push(fault::<Self>(&item));
            }
        }
        Parsed::new(options, &sound)
    }

    /// The options inside `name(…)`.
    fn nested(items: Vec<NestedMeta>) -> darling::Result<Parsed<Self>> {
        let mut errors = Errors::default();
        let parsed = Self::of_items(items, &mut errors);
        let each = errors.finish().into_iter().flatten().map(Into::into);
        match each.collect::<Vec<_>>() {
            faults if faults.is_empty() => Ok(parsed),
            faults => Err(darling::Error::multiple(faults)),
        }
    }

    fn accepts(item: &NestedMeta) -> bool {
        Self::from_list(slice::from_ref(item)).is_ok()
    }
}

/// Typed options, and the names of those that were given, in their order.
#[derive(Clone, Default)]
pub(crate) struct Parsed<T> {
    options: T,
    pub(crate) names: Vec<Ident>,
}

impl<T> Parsed<T> {
    fn new(options: T, items: &[NestedMeta]) -> Self {
        let names = items.iter().filter_map(item_name).collect();
        Self { options, names }
    }

    pub(super) fn into_options(self) -> T {
        self.options
    }
}

impl<T> Deref for Parsed<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.options
    }
}

/// The items of every attribute called `attribute`.
pub(super) fn items(attrs: &[Attribute], attribute: &str, errors: &mut Errors) -> Vec<NestedMeta> {
    let mut items = Vec::new();
    for attr in attrs.iter().filter(|attr| attr.path().is_ident(attribute)) {
        let list = attr.meta.require_list();
        match list.and_then(|list| NestedMeta::parse_meta_list(list.tokens.clone())) {
            Ok(found) => items.extend(found),
            Err(error) => errors.push(error),
        }
    }
    items
}

/// The items inside `name(…)`, of which there is at least one.
pub(super) fn items_within(meta: &Meta, form: &str) -> darling::Result<Vec<NestedMeta>> {
    let list = meta.require_list().ok();
    list.and_then(|list| NestedMeta::parse_meta_list(list.tokens.clone()).ok())
        .filter(|items| !items.is_empty())
        .ok_or_else(|| misshapen(meta.path(), form))
}

pub(super) fn item_name(item: &NestedMeta) -> Option<Ident> {
    match item {
        NestedMeta::Meta(meta) => Some(name_of(meta.path())),
        NestedMeta::NameValueInvalidExpr(meta) => Some(name_of(&meta.path)),
        NestedMeta::Lit(_) => None,
    }
}

/// Why an option was refused, in this crate's words.
fn fault<T: Options>(item: &NestedMeta) -> syn::Error {
    let Some(name) = item_name(item) else {
        let message = "write an option's name here, as in `#[schema(required)]`";
        return syn::Error::new_spanned(item, message);
    };
    let message = match T::from_list(slice::from_ref(item)) {
        Ok(_) => format!("`{name}` is given twice; keep one"),
        Err(error) if error.to_string().starts_with("Unknown field") => {
            let way_out = T::advice(item).map(str::to_owned).or(way_out(&error));
            format!(
                "`{name}` is not an option {}; {}",
                T::PLACE,
                way_out
                    .as_deref()
                    .unwrap_or("the documentation of the derive lists them all"),
            )
        }
        Err(error) => return error.into(),
    };
    syn::Error::new_spanned(name, message)
}
