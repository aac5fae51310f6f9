//! All that tells one kind from another, beside its struct.

use std::time::Duration;

use schema_runtime::Value;
use schema_runtime::hcl::ModuleResource;

use super::{Collection, Prerequisite, Wait};

type AdjustModule = fn(ModuleResource, &[&str]) -> ModuleResource;

/// Where the API keeps a kind, what Terraform calls it, and what else is particular to it.
///
/// Manifests, the catalogue, HCL, modules and providers all read this.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Description {
    collection: Collection,
    resource_names: &'static [&'static str],
    data_source_names: &'static [&'static str],
    waits: &'static [Wait],
    deletion_wait: Option<Duration>,
    example: Option<&'static str>,
    is_custom: bool,
    alike_versions: &'static [&'static str],
    pub(crate) unsent_zeros: &'static [(&'static str, &'static str)],
    pub(crate) prerequisites: fn(&Value) -> Vec<Prerequisite>,
    pub(crate) spell_as_imported: Option<fn(&mut Value)>,
    pub(crate) adjust_module: AdjustModule,
}

impl Description {
    /// A kind with these exact Terraform names, and no data source.
    ///
    /// The first name is the one that HCL and modules write. The last is the short one, by which
    /// the command lists the kind and a module names its variable.
    ///
    /// # Panics
    ///
    /// If there is no name, which in a constant is a compile error.
    pub const fn new(collection: Collection, resource_names: &'static [&'static str]) -> Self {
        assert!(!resource_names.is_empty(), "a kind needs a resource name");
        Self {
            collection,
            resource_names,
            data_source_names: &[],
            waits: &[],
            deletion_wait: None,
            example: None,
            is_custom: false,
            alike_versions: &[],
            unsent_zeros: &[],
            prerequisites: |_| Vec::new(),
            spell_as_imported: None,
            adjust_module: |resource, _| resource,
        }
    }

    /// A custom resource, with a data source and a wait of five minutes for its finalizers.
    ///
    /// What its configuration leaves unset is the server's and the controllers' to set, and so is no
    /// drift.
    ///
    /// # Panics
    ///
    /// As [`new`](Self::new).
    pub const fn custom(collection: Collection, resource_names: &'static [&'static str]) -> Self {
        let mut custom = Self::new(collection, resource_names);
        custom.is_custom = true;
        custom.with_data_source().with_deletion_wait(5)
    }

    /// Names other versions of a custom resource, such as `v1beta1`, that have the same schema.
    /// Their manifests convert as if they had this one.
    pub const fn with_alike_versions(mut self, versions: &'static [&'static str]) -> Self {
        self.alike_versions = versions;
        self
    }

    /// Gives it a data source under each of its resource names.
    pub const fn with_data_source(self) -> Self {
        self.with_data_source_names(self.resource_names)
    }

    /// Gives it a data source under just these names.
    pub const fn with_data_source_names(mut self, names: &'static [&'static str]) -> Self {
        self.data_source_names = names;
        self
    }

    /// Sets what a provider waits for after creating or changing an object.
    pub const fn with_waits(mut self, waits: &'static [Wait]) -> Self {
        self.waits = waits;
        self
    }

    /// Has a provider wait until a deleted object is gone, for so long unless `timeouts` says
    /// otherwise.
    pub const fn with_deletion_wait(mut self, minutes: u64) -> Self {
        self.deletion_wait = Some(Duration::from_secs(minutes * 60));
        self
    }

    /// Sets a manifest that a server accepts as it is, less its `apiVersion` and `kind`.
    pub const fn with_example(mut self, yaml: &'static str) -> Self {
        self.example = Some(yaml);
        self
    }

    /// Names the keys whose zero means something to the API and is dropped by the provider. Each
    /// has its dotted API path, and the consequence and the cure in the words of a warning.
    pub(crate) const fn with_unsent_zeros(
        mut self,
        zeros: &'static [(&'static str, &'static str)],
    ) -> Self {
        self.unsent_zeros = zeros;
        self
    }

    /// Sets how to find, in an object's attributes, the others that must exist before it. Its
    /// namespace goes without saying.
    pub(crate) const fn with_prerequisites(
        mut self,
        find: fn(&Value) -> Vec<Prerequisite>,
    ) -> Self {
        self.prerequisites = find;
        self
    }

    /// Sets how an import spells the attributes of a manifest, where it has a choice.
    pub(crate) const fn with_import_spelling(mut self, respell: fn(&mut Value)) -> Self {
        self.spell_as_imported = Some(respell);
        self
    }

    /// Sets what a generated module needs beyond what the struct and this description say.
    /// `adjust` gets this kind's resource, and the names of all in the module.
    pub(crate) const fn with_module(mut self, adjust: AdjustModule) -> Self {
        self.adjust_module = adjust;
        self
    }

    /// Where the API keeps its objects.
    pub const fn collection(&self) -> Collection {
        self.collection
    }

    /// Whether it was made by [`custom`](Self::custom).
    pub const fn is_custom(&self) -> bool {
        self.is_custom
    }

    /// What [`with_alike_versions`](Self::with_alike_versions) set.
    pub(crate) const fn alike_versions(&self) -> &'static [&'static str] {
        self.alike_versions
    }

    /// Every name of its resource.
    pub const fn resource_names(&self) -> &'static [&'static str] {
        self.resource_names
    }

    /// The name that HCL and modules write, such as `kubernetes_service_v1`.
    pub const fn resource_name(&self) -> &'static str {
        self.resource_names[0]
    }

    /// The short name of its resource, such as `kubernetes_service`.
    pub const fn short_name(&self) -> &'static str {
        self.resource_names[self.resource_names.len() - 1]
    }

    /// Every name of its data source.
    pub const fn data_source_names(&self) -> &'static [&'static str] {
        self.data_source_names
    }

    /// What a provider waits for.
    pub const fn waits(&self) -> &'static [Wait] {
        self.waits
    }

    /// How long a provider waits for a deleted object to go, if at all.
    pub const fn deletion_wait(&self) -> Option<Duration> {
        self.deletion_wait
    }

    /// A whole manifest that a server accepts as it is.
    pub fn example(&self) -> Option<String> {
        let (version, kind) = (self.collection.api_version(), self.collection.kind());
        let body = self.example?.trim();
        Some(format!("apiVersion: {version}\nkind: {kind}\n{body}\n"))
    }
}
