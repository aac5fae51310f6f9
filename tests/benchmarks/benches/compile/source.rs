//! The kops structs as one file, with a chosen set of derives.

use std::fs;
use std::path::Path;

use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, Item, Meta, Token, Visibility, parse_quote};

use crate::Result;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Derives {
    Neither,
    Schema,
    Serde,
}

const PRELUDE: &str = "#![allow(warnings)]
use std::collections::BTreeMap;
use schema_runtime::{Duration, IntOrString, Quantity};
";

pub(crate) fn kops_structs(folder: &Path, derives: Derives) -> Result<String> {
    let mut source = PRELUDE.to_owned();
    collect(folder, derives, &mut source)?;
    Ok(source)
}

fn collect(path: &Path, derives: Derives, source: &mut String) -> Result<()> {
    if path.is_dir() {
        let mut entries = fs::read_dir(path)?
            .map(|entry| Ok(entry?.path()))
            .collect::<Result<Vec<_>>>()?;
        entries.sort();
        // These share a name with a struct of kops, so they keep their own module.
        let is_module = path.ends_with("k8s");
        source.push_str(if is_module {
            "pub use k8s::*;\npub mod k8s {\nuse super::*;\n"
        } else {
            ""
        });
        let result = entries
            .iter()
            .try_for_each(|entry| collect(entry, derives, source));
        source.push_str(if is_module { "}\n" } else { "" });
        return result;
    }
    for mut item in syn::parse_file(&fs::read_to_string(path)?)?.items {
        match &mut item {
            Item::Struct(item) if matches!(item.vis, Visibility::Public(_)) => {
                rewrite(&mut item.attrs, derives)?;
                item.fields
                    .iter_mut()
                    .try_for_each(|field| rewrite(&mut field.attrs, derives))?;
            }
            Item::Enum(item) => {
                rewrite(&mut item.attrs, derives)?;
                item.variants
                    .iter_mut()
                    .try_for_each(|variant| rewrite(&mut variant.attrs, derives))?;
            }
            Item::Impl(item)
                if item
                    .to_token_stream()
                    .to_string()
                    .starts_with("impl Default") => {}
            _ => continue,
        }
        source.push_str(&item.to_token_stream().to_string());
        source.push('\n');
    }
    Ok(())
}

/// Keeps doc comments and the attributes of the chosen derives. Serde is spared those that call
/// functions, such as `skip_serializing_if`, which can only make it look cheaper.
fn rewrite(attrs: &mut Vec<Attribute>, derives: Derives) -> Result<()> {
    let is_header = |attr: &Attribute| matches!(&attr.meta, Meta::Path(p) if p.is_ident("mirror"));
    if let Some(at) = attrs.iter().position(is_header) {
        attrs[at] = parse_quote!(#[derive(Default)]);
        attrs.insert(
            at + 1,
            parse_quote!(#[serde(default, rename_all = "camelCase")]),
        );
    }
    let mut kept = Vec::new();
    for attr in attrs.drain(..) {
        let name = attr.path().to_token_stream().to_string();
        if name == "derive" && attr.to_token_stream().to_string().contains("Default") {
            kept.push(parse_quote!(#[derive(Default)]));
        }
        match (name.as_str(), derives) {
            ("doc", _) | ("schema", Derives::Schema) => kept.push(attr),
            ("derive", Derives::Neither) => kept.push(parse_quote!(#[derive(Clone, PartialEq)])),
            ("derive", Derives::Schema) => {
                kept.push(parse_quote!(#[derive(Clone, PartialEq, schema_runtime::Schema)]))
            }
            ("derive", Derives::Serde) => kept.push(
                parse_quote!(#[derive(Clone, PartialEq, serde::Serialize, serde::Deserialize)]),
            ),
            ("serde", Derives::Serde) => {
                let options =
                    attr.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated)?;
                let plain = [
                    "rename",
                    "rename_all",
                    "default",
                    "flatten",
                    "skip",
                    "untagged",
                ];
                let options = options
                    .iter()
                    .filter(|option| plain.iter().any(|name| option.path().is_ident(name)));
                kept.push(parse_quote!(#[serde(#(#options),*)]));
            }
            _ => {}
        }
    }
    *attrs = kept;
    Ok(())
}
