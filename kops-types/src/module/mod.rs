//! Terraform modules for the resources of the [catalog](crate::catalog).
//!
//! A Kubernetes module takes manifests as they are, and makes up for the places where the
//! provider would give one another meaning. A kops module takes kops's internal spec.
//!
//! ```
//! use kops_types::{catalog, module};
//!
//! let files = module::of([catalog::find("kubernetes_config_map")?])?.files()?;
//! assert!(files["variables.tf"].contains(r#"variable "config_map""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod gaps;
mod kops;
mod kubernetes;
mod meaning;
mod resource;

use std::{error, fmt};

use schema_runtime::hcl::Module;

use self::resource::Resource;
use crate::catalog::Entry;

/// The module for these resources, all of kops or all of Kubernetes.
///
/// # Errors
///
/// If there are none, one is no resource, or they belong to different providers.
pub fn of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> Result<Module, ModuleError> {
    let mut resources: Vec<Resource<'_>> = Vec::new();
    for entry in entries {
        let resource = Resource::of(entry).ok_or(ModuleError(Reason::NoResource(entry.name())))?;
        if let Some(other) = resources
            .iter()
            .find(|other| other.provider != resource.provider)
        {
            return Err(ModuleError(Reason::TwoProviders(
                other.type_name,
                resource.type_name,
            )));
        }
        if !resources.iter().any(|other| other.name == resource.name) {
            resources.push(resource);
        }
    }
    match resources.first().map(|resource| resource.provider) {
        None => Err(ModuleError(Reason::Empty)),
        Some("kops") => Ok(kops::module(&resources)),
        Some(_) => Ok(kubernetes::module(&resources)),
    }
}

/// Why there is no module for some entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModuleError(Reason);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Reason {
    Empty,
    NoResource(&'static str),
    TwoProviders(&'static str, &'static str),
}

impl fmt::Display for ModuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Reason::Empty => f.write_str("a module needs a resource; name one"),
            Reason::NoResource(name) => {
                write!(f, "{name} is no resource; name one, such as kops_cluster")
            }
            Reason::TwoProviders(a, b) => {
                write!(
                    f,
                    "{a} and {b} belong to different providers; make a module for each"
                )
            }
        }
    }
}

impl error::Error for ModuleError {}
