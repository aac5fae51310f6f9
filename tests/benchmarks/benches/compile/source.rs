//! The mirror structs of one folder as one file.

use std::fs;
use std::path::Path;

use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};
use syn::{Item, UseTree};

use crate::Result;
use crate::attributes::{Derives, rewrite};

/// The source of a crate with the structs of `folder`, and what their `#[schema]` options call.
pub(crate) fn structs(folder: &Path, derives: Derives) -> Result<String> {
    let items = rewrite(module(folder)?, derives);
    Ok(quote!(#![allow(warnings)] #items).to_string())
}

/// Each module sees all the others, in place of what it imports from its crate.
fn module(path: &Path) -> Result<TokenStream> {
    if !path.is_dir() {
        return file(path);
    }
    let mut paths = fs::read_dir(path)?
        .map(|entry| Ok(entry?.path()))
        .collect::<Result<Vec<_>>>()?;
    // These hold no mirror struct.
    paths.retain(|path| !path.ends_with("kops/checks") && !path.ends_with("kubernetes/custom.rs"));
    paths.sort();
    let mut tokens = TokenStream::new();
    for path in paths {
        let items = module(&path)?;
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        tokens.extend(if name == "mod" {
            items
        } else {
            let name = format_ident!("{name}");
            quote!(pub use #name::*; pub mod #name { use super::*; #items })
        });
    }
    Ok(tokens)
}

fn file(path: &Path) -> Result<TokenStream> {
    let items = syn::parse_file(&fs::read_to_string(path)?)?.items;
    let macros = || {
        items.iter().filter_map(|item| match item {
            Item::Macro(item) => Some(item),
            _ => None,
        })
    };
    // Those that write structs are used where they are defined.
    let has_own_macros = !path.ends_with("mod.rs")
        && (macros().filter_map(|defined| defined.ident.as_ref()))
            .any(|name| macros().any(|used| used.mac.path.is_ident(name)));
    let kept = items.iter().filter(|item| {
        let text = item.to_token_stream().to_string();
        let holds = |parts: &[&str]| parts.iter().any(|part| text.contains(part));
        match item {
            // What a `FromStr` returns.
            Item::Struct(item) if item.ident.to_string().ends_with("Error") => true,
            Item::Struct(_) | Item::Enum(_) => holds(&["# [mirror", ", Schema"]),
            Item::Impl(_) => holds(&["impl Default ", "impl FromStr ", "impl fmt :: Display "]),
            // The signatures of `validate` and `force_new_if`.
            Item::Fn(_) => holds(&["-> Result < () ,", "(old : &"]),
            Item::Macro(_) | Item::Trait(_) => has_own_macros,
            Item::Use(item) => matches!(
                &item.tree,
                UseTree::Path(path) if path.ident == "std" || path.ident == "schema_runtime"
            ),
            _ => false,
        }
    });
    Ok(quote!(#(#kept)*))
}
