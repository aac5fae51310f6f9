//! Options as the runtime's `Flags`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::attr::{Given, Lookup, Replacement};

/// A call on a row for each flag that holds.
pub(super) fn flags(flags: &[(bool, &str)]) -> TokenStream {
    let holding = flags.iter().filter(|(holds, _)| *holds);
    let names = holding.map(|(_, name)| format_ident!("{name}"));
    quote!(#(.flag(__rt::Flags::#names))*)
}

pub(super) fn of_replacement(force_new: Option<&Given<Replacement>>) -> TokenStream {
    let reach = (force_new.map(|given| given.value)).filter(|it| *it != Replacement::OnceSet);
    flags(&[
        (reach.is_some(), "FORCE_NEW"),
        (reach == Some(Replacement::Deep), "FORCE_NEW_INSIDE"),
    ])
}

pub(super) fn of_lookup(lookup: Option<&Given<Lookup>>) -> TokenStream {
    let lookup = lookup.map(|given| given.value);
    flags(&[
        (lookup.is_some(), "LOOKUP"),
        (lookup == Some(Lookup::Required), "LOOKUP_REQUIRED"),
    ])
}
