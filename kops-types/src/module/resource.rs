//! One resource of a module, and its names.

use schema_runtime::hcl::ModuleResource;

use crate::catalog::Entry;

pub(super) struct Resource<'a> {
    pub(super) entry: &'a Entry,
    pub(super) type_name: &'static str,
    pub(super) provider: &'static str,
    /// The short name without the provider: `config_map`.
    pub(super) name: &'static str,
}

impl<'a> Resource<'a> {
    pub(super) fn of(entry: &'a Entry) -> Option<Self> {
        let (provider, name) = entry.short_name().split_once('_')?;
        Some(Self {
            entry,
            type_name: entry.resource_name().filter(|_| entry.is_resource())?,
            provider,
            name,
        })
    }

    /// The resource, waiting for those of `earlier` that are among `all`.
    pub(super) fn after(&self, earlier: &[&str], all: &[Self]) -> ModuleResource {
        let resource = ModuleResource::new(self.name, self.type_name, self.entry.table());
        let present = all.iter().filter(|other| earlier.contains(&other.name));
        present.fold(resource, |resource, other| resource.depends_on(other.name))
    }
}
