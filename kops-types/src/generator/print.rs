//! Tokens as source text.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::comment;

/// Starts a doc comment that stands for a line of an attribute. No description holds it.
const VERBATIM: &str = "\u{1}";

/// The items, with an empty line between them.
pub(super) fn items(items: impl IntoIterator<Item = TokenStream>) -> syn::Result<String> {
    let print = |item| Ok(prettyplease::unparse(&syn::parse2(item)?));
    let printed: syn::Result<Vec<_>> = items.into_iter().map(print).collect();
    Ok(printed?.join("\n").replace(&format!("///{VERBATIM}"), ""))
}

pub(super) fn doc(description: &str) -> TokenStream {
    let lines = comment::lines(description).into_iter();
    let lines = lines.map(|line| format!(" {line}"));
    quote!(#(#[doc = #lines])*)
}

/// `#[schema(…)]`. prettyplease knows no syntax inside an attribute, and would write `1..= 5`, so
/// the options are printed as the arguments of a call.
pub(super) fn schema(options: &[TokenStream]) -> syn::Result<TokenStream> {
    if options.is_empty() {
        return Ok(TokenStream::new());
    }
    let function = items([quote!(fn f() { schema(#(#options),*) })])?;
    let call = function
        .lines()
        .filter_map(|line| line.strip_prefix("    "));
    let attribute = format!("#[{}]", call.collect::<Vec<_>>().join("\n"));
    let lines = attribute.lines().map(|line| format!("{VERBATIM}{line}"));
    Ok(quote!(#(#[doc = #lines])*))
}

/// A string literal, which is raw where that saves escapes.
pub(super) fn text(text: &str) -> Literal {
    let is_printable = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    let hashes = if text.contains('"') { "#" } else { "" };
    (is_printable && text.contains(['"', '\\']) && !text.contains("\"#"))
        .then(|| format!("r{hashes}\"{text}\"{hashes}").parse().ok())
        .flatten()
        .unwrap_or_else(|| Literal::string(text))
}
