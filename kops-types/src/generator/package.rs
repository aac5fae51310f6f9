//! The files for a set of definitions: modules, or a whole provider.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use quote::quote;
use serde_json::json;

use super::definition::Definition;
use super::place::Fault;
use super::{emit, names, print};

/// Where a provider finds this project's crates.
#[derive(Clone)]
pub(crate) enum Dependency {
    Registry,
    Checkout(PathBuf),
    Git(String),
}

pub(crate) struct Package<'a> {
    /// By the part of the resource's name that follows the provider's.
    kinds: BTreeMap<String, &'a Definition>,
}

impl<'a> Package<'a> {
    pub(crate) fn new(definitions: &'a [Definition]) -> Result<Self, Fault> {
        let mut by_name = BTreeMap::<_, Vec<&Definition>>::new();
        for new in definitions {
            let namesakes = by_name.entry(names::snake_case(&new.kind)).or_default();
            match namesakes.iter().find(|old| old.group == new.group) {
                None => namesakes.push(new),
                Some(old) if old.version == new.version && old.source == new.source => {}
                Some(old) => return Err(clash(new, old)),
            }
        }
        let mut kinds = BTreeMap::new();
        for (name, namesakes) in by_name {
            for definition in &namesakes {
                let name = match distinction(definition, &namesakes) {
                    Some(group) => names::snake_case(&format!("{group}_{name}")),
                    None => name.clone(),
                };
                if let Some(old) = kinds.insert(name, *definition) {
                    return Err(clash(definition, old));
                }
            }
        }
        Ok(Self { kinds })
    }

    /// A module for each kind, and the `mod.rs` of `folder`. A resource is named after its group.
    pub(crate) fn modules(&self, folder: &Path) -> syn::Result<Vec<(String, String)>> {
        let modules = self.kinds.keys().map(|name| {
            let name = module(name);
            let allowance = (folder.ends_with(name.to_string()))
                .then(|| quote!(#[allow(clippy::module_inception)]));
            quote!(#allowance pub mod #name;)
        });
        let index = print::items([quote!(#![doc = " Custom resources."]), quote!(#(#modules)*)])?;
        let mut files = vec![("mod.rs".to_owned(), index)];
        for (name, definition) in &self.kinds {
            let mut labels = definition.group.split('.');
            let first = labels.find(|it| it.starts_with(|first: char| first.is_ascii_alphabetic()));
            let resource = format!("{}_{name}", first.unwrap_or("custom"));
            let text = emit::module(definition, &resource)?;
            files.push((format!("{}.rs", module(name)), text));
        }
        Ok(files)
    }

    /// The crate `terraform-provider-NAME`.
    pub(crate) fn provider(
        &self,
        provider: &str,
        dependency: &Dependency,
    ) -> syn::Result<Vec<(String, String)>> {
        let mut files = vec![
            ("Cargo.toml".to_owned(), manifest(provider, dependency)),
            ("src/main.rs".to_owned(), self.main(provider)?),
        ];
        for (name, definition) in &self.kinds {
            let text = emit::module(definition, &format!("{provider}_{name}"))?;
            files.push((format!("src/{}.rs", module(name)), text));
        }
        Ok(files)
    }

    fn main(&self, provider: &str) -> syn::Result<String> {
        let modules: Vec<_> = self.kinds.keys().map(|name| module(name)).collect();
        let kinds = self.kinds.values();
        let kinds: Vec<_> = (kinds.map(|it| names::ident(&names::of_kind(&it.kind)))).collect();
        let heading = format!(" The provider `{provider}`.");
        let address = format!("example.com/local/{provider}");
        print::items([
            quote!(#![doc = #heading]),
            quote!(#(mod #modules;)*),
            quote! {
                fn main() -> std::process::ExitCode {
                    schema_kube::CustomProvider::new(#address)
                        #(.kind::<#modules::#kinds>())*
                        .run()
                }
            },
            quote!(#(
                #[cfg(test)]
                schema_runtime::round_trip_tests!(#modules::#kinds);
            )*),
        ])
    }
}

fn module(name: &str) -> proc_macro2::Ident {
    names::ident(&names::of_module(name))
}

fn clash(new: &Definition, old: &Definition) -> Fault {
    format!(
        "{}: {} of {} would have the same name as the other definition at {}; keep one",
        new.place, new.kind, new.group, old.place
    )
}

/// As many labels of its group as tell it from the other kinds of its name, if there are any.
fn distinction(definition: &Definition, namesakes: &[&Definition]) -> Option<String> {
    let labels: Vec<_> = definition.group.split('.').collect();
    let is_own = |&count: &usize| {
        let shares = |other: &&&Definition| {
            other
                .group
                .split('.')
                .take(count)
                .eq(labels[..count].iter().copied())
        };
        namesakes.iter().filter(shares).count() == 1
    };
    let count = (0..labels.len()).find(is_own).unwrap_or(labels.len());
    (count > 0).then(|| labels[..count].join("_"))
}

fn manifest(provider: &str, dependency: &Dependency) -> String {
    // A string of JSON is one of TOML too.
    let source = |folder| match dependency {
        Dependency::Registry => format!("version = {}", json!(env!("CARGO_PKG_VERSION"))),
        Dependency::Checkout(path) => {
            format!("path = {}", json!(path.join(folder).to_string_lossy()))
        }
        Dependency::Git(url) => format!("git = {}", json!(url)),
    };
    let [kops_types, schema_kube, schema_runtime] =
        ["kops-types", "schema-kube", "schema-runtime"].map(source);
    format!(
        r#"[package]
name = "terraform-provider-{provider}"
version = "0.1.0"
edition = "2024"
publish = false

# It builds by itself, whatever folder it is in.
[workspace]

[dependencies]
# `kube` makes the binary choose a version of these types, though this one uses none of them.
k8s-openapi = {{ version = "0.29", default-features = false, features = ["earliest"] }}
kops-types = {{ {kops_types}, default-features = false }}
schema-kube = {{ {schema_kube} }}
schema-runtime = {{ {schema_runtime} }}
serde = {{ version = "1", features = ["derive"] }}

[dev-dependencies]
schema-runtime = {{ {schema_runtime}, features = ["testing"] }}

# Debug info for hundreds of derived structs costs more build time than it is worth.
[profile.dev]
debug = false
"#
    )
}
