//! Gathers mistakes, so that all of them are reported at once.

use std::fmt::Display;

use quote::ToTokens;

#[derive(Default)]
pub(crate) struct Errors(Vec<syn::Error>);

impl Errors {
    pub(crate) fn at(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.push(syn::Error::new_spanned(tokens, message));
    }

    pub(crate) fn push(&mut self, error: syn::Error) {
        self.0.push(error);
    }

    pub(crate) fn finish(self) -> Option<syn::Error> {
        self.0.into_iter().reduce(|mut all, error| {
            all.combine(error);
            all
        })
    }
}

/// "did you mean …?" if a candidate is near, and else the whole list.
pub(crate) fn suggest(given: &str, candidates: &[impl AsRef<str>]) -> String {
    let names: Vec<_> = candidates.iter().map(AsRef::as_ref).collect();
    let unknown = darling::Error::unknown_value_with_alts(given, &names);
    way_out(&unknown).unwrap_or_else(|| match names.as_slice() {
        [] => "remove it".into(),
        names => format!("use one of `{}`", names.join("`, `")),
    })
}

/// The near name, or the few names, that darling offers for an unknown one. It has them only as
/// text.
pub(crate) fn way_out(unknown: &darling::Error) -> Option<String> {
    let text = unknown.to_string();
    let near = text.rsplit_once(". Did you mean ");
    let listed = text.rsplit_once(". Available values: ");
    near.map(|(_, name)| format!("did you mean {name}"))
        .or(listed.map(|(_, names)| format!("use one of {names}")))
}
