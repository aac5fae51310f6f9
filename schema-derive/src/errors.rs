//! Gathers mistakes, so that all of them are reported at once.

use std::fmt::Display;

use quote::ToTokens;

#[derive(Default)]
pub(crate) struct Errors(Vec<syn::Error>);

impl Errors {
    pub(crate) fn at(&mut self, tokens: impl ToTokens, message: impl Display) {
        self.0.push(syn::Error::new_spanned(tokens, message));
    }

    pub(crate) fn keep<T>(&mut self, result: syn::Result<T>) -> Option<T> {
        result.map_err(|error| self.0.push(error)).ok()
    }

    pub(crate) fn finish(self) -> Option<syn::Error> {
        self.0.into_iter().reduce(|mut all, error| {
            all.combine(error);
            all
        })
    }
}

/// "did you mean …?" if a candidate is near, and else the whole list.
pub(crate) fn suggest<'a>(
    given: &str,
    candidates: impl Iterator<Item = &'a str> + Clone,
) -> String {
    let distances = candidates
        .clone()
        .map(|candidate| (strsim::osa_distance(given, candidate), candidate));
    match distances.min() {
        Some((distance, nearest)) if 3 * distance <= given.len().max(3) => {
            format!("did you mean `{nearest}`?")
        }
        Some(_) => format!(
            "use one of `{}`",
            candidates.collect::<Vec<_>>().join("`, `")
        ),
        None => "remove it".into(),
    }
}
