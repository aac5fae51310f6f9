//! Which object a manifest describes, and the address that it gets.

use std::collections::HashMap;

use schema_runtime::hcl::{Address, Addresses};

use crate::ImportId;
use crate::manifest::Manifest;

/// What tells an object from all others, whichever version of its API describes it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Identity {
    group: &'static str,
    kind: &'static str,
    /// The cluster of an instance group, or the namespace of a kind that has one.
    owner: Option<String>,
    /// Empty where the server is to generate it.
    name: String,
}

impl Identity {
    pub(super) fn new(
        group: &'static str,
        kind: &'static str,
        owner: Option<&str>,
        name: &str,
    ) -> Self {
        Self {
            group,
            kind,
            owner: owner.map(str::to_owned),
            name: name.to_owned(),
        }
    }

    pub(super) fn of(manifest: &Manifest) -> Self {
        let (group, (owner, name)) = (manifest.group(), manifest.owner_and_name());
        Self::new(group, manifest.kind(), owner, name)
    }

    pub(super) fn owner(&self) -> Option<&str> {
        self.owner.as_deref()
    }

    pub(super) fn import_id(&self) -> Option<String> {
        let id = ImportId::new(self.owner(), &self.name);
        id.is_whole().then(|| id.to_string())
    }

    fn without_owner(&self) -> (&str, &str, &str) {
        (self.group, self.kind, &self.name)
    }
}

/// The addresses of all resources of one configuration.
pub(super) struct Directory<'a> {
    addresses: Vec<Address>,
    first_of: HashMap<&'a Identity, usize>,
}

impl<'a> Directory<'a> {
    /// A label is the object's name, after that of its owner where the name alone would repeat.
    pub(super) fn new(
        identities: &'a [Identity],
        types: impl Iterator<Item = &'static str>,
    ) -> Self {
        let mut uses = HashMap::<_, usize>::new();
        let mut first_of = HashMap::new();
        for (index, identity) in identities.iter().enumerate() {
            *uses.entry(identity.without_owner()).or_default() += 1;
            if !identity.name.is_empty() {
                first_of.entry(identity).or_insert(index);
            }
        }
        let mut taken = Addresses::new();
        let addresses = identities
            .iter()
            .zip(types)
            .map(|(identity, resource_type)| {
                let is_shared = uses[&identity.without_owner()] > 1;
                let label = match identity.import_id() {
                    _ if identity.name.is_empty() => "unnamed".to_owned(),
                    Some(id) if is_shared => id,
                    _ => identity.name.clone(),
                };
                taken.unique(resource_type, &label)
            });
        Self {
            addresses: addresses.collect(),
            first_of,
        }
    }

    pub(super) fn address(&self, index: usize) -> &Address {
        &self.addresses[index]
    }

    /// The first resource that describes this object.
    pub(super) fn find(&self, identity: &Identity) -> Option<&Address> {
        self.first_of
            .get(identity)
            .map(|&index| self.address(index))
    }
}
