//! Gives structs a chosen set of derives. It works on tokens, since macros write some of them.

use proc_macro2::{Group, TokenStream, TokenTree};
use quote::quote;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Derives {
    Neither,
    Schema,
    Serde,
}

/// Serde is spared the options that call functions, such as `skip_serializing_if`, which can only
/// make it look cheaper.
const SERDE_OPTIONS: [&str; 6] = [
    "rename",
    "rename_all",
    "default",
    "flatten",
    "skip",
    "untagged",
];

pub(crate) fn rewrite(tokens: TokenStream, derives: Derives) -> TokenStream {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let (mut rest, mut written) = (tokens.as_slice(), TokenStream::new());
    loop {
        rest = match rest {
            [TokenTree::Punct(mark), TokenTree::Group(body), after @ ..]
                if mark.as_char() == '#' =>
            {
                written.extend(attribute(body, after, derives));
                after
            }
            [TokenTree::Group(group), after @ ..] => {
                let inside = rewrite(group.stream(), derives);
                written.extend([TokenTree::from(Group::new(group.delimiter(), inside))]);
                after
            }
            [token, after @ ..] => {
                written.extend([token.clone()]);
                after
            }
            [] => return written,
        };
    }
}

fn attribute(body: &Group, after: &[TokenTree], derives: Derives) -> TokenStream {
    let inside = body.stream();
    let mut parts = inside.clone().into_iter();
    let name = parts.next().map(|it| it.to_string()).unwrap_or_default();
    let options: Vec<_> = match parts.next() {
        Some(TokenTree::Group(options)) => options.stream().into_iter().collect(),
        _ => Vec::new(),
    };
    let has = |word| options.iter().any(|option| option.to_string() == word);
    let chosen = match derives {
        Derives::Neither => quote!(),
        Derives::Schema => quote!(schema_runtime::Schema),
        Derives::Serde => quote!(serde::Serialize, serde::Deserialize),
    };
    let header = quote!(#[derive(Clone, PartialEq, #chosen)]);
    match name.as_str() {
        "mirror" if options.is_empty() || has("object") => {
            let mut words = after.iter().map(ToString::to_string);
            match words.find(|word| word == "struct" || word == "enum") {
                Some(keyword) if keyword == "enum" => header,
                _ if derives == Derives::Serde => {
                    quote!(#[derive(Default)] #header #[serde(default, rename_all = "camelCase")])
                }
                _ => quote!(#[derive(Default)] #header),
            }
        }
        "derive" => {
            let default = has("Default").then(|| quote!(#[derive(Default)]));
            let header = has("Schema").then_some(header);
            quote!(#default #header)
        }
        "serde" if derives == Derives::Serde => {
            let kept = (options.split(|token| token.to_string() == ","))
                .filter(|it| it.first().is_some_and(is_plain))
                .map(|option| quote!(#(#option)*));
            quote!(#[serde(#(#kept),*)])
        }
        "schema" if derives == Derives::Schema => quote!(# #body),
        // A macro may repeat over what it holds.
        "schema" => quote!(#[cfg_attr(any(), #inside)]),
        "mirror" | "serde" => quote!(),
        _ => quote!(# #body),
    }
}

fn is_plain(option: &TokenTree) -> bool {
    SERDE_OPTIONS.contains(&option.to_string().as_str())
}
