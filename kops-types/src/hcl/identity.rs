//! Which object a manifest describes, and the address that it gets.

use std::collections::HashMap;

use schema_runtime::Options;
use schema_runtime::hcl::{Address, Addresses};

use crate::manifest::Manifest;

/// What tells an object from all others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Identity {
    resource_type: &'static str,
    /// The cluster of an instance group, or the namespace of a kind that has one.
    owner: Option<String>,
    /// Empty where the server is to generate it.
    name: String,
}

impl Identity {
    pub(super) fn new(resource_type: &'static str, owner: Option<&str>, name: &str) -> Self {
        Self {
            resource_type,
            owner: owner.map(str::to_owned),
            name: name.to_owned(),
        }
    }

    pub(super) fn of(manifest: &Manifest) -> Self {
        let resource_type = manifest.resource_type();
        match manifest {
            Manifest::Cluster(cluster) => Self::new(resource_type, None, &cluster.name),
            Manifest::InstanceGroup(group) => {
                Self::new(resource_type, Some(&group.cluster_name), &group.name)
            }
            _ => {
                let metadata = &manifest.flatten_with(Options::new())["metadata"][0];
                let namespace = metadata.get("namespace").map(|namespace| {
                    namespace
                        .as_str()
                        .filter(|name| !name.is_empty())
                        .unwrap_or("default")
                });
                Self::new(
                    resource_type,
                    namespace,
                    metadata["name"].as_str().unwrap_or_default(),
                )
            }
        }
    }

    pub(super) fn is_kops(&self) -> bool {
        self.resource_type.starts_with("kops_")
    }

    pub(super) fn owner(&self) -> Option<&str> {
        self.owner.as_deref()
    }

    pub(super) fn import_id(&self) -> Option<String> {
        match self.owner() {
            _ if self.name.is_empty() => None,
            Some("") => None,
            Some(owner) => Some(format!("{owner}/{}", self.name)),
            None => Some(self.name.clone()),
        }
    }

    /// The Kubernetes provider has deprecated the names without a version.
    fn terraform_type(&self) -> String {
        let version = if self.is_kops() { "" } else { "_v1" };
        format!("{}{version}", self.resource_type)
    }
}

/// The addresses of all resources of one configuration.
pub(super) struct Directory<'a> {
    addresses: Vec<Address>,
    first_of: HashMap<&'a Identity, usize>,
}

impl<'a> Directory<'a> {
    /// A label is the object's name, after that of its owner where the name alone would repeat.
    pub(super) fn new(identities: &'a [Identity]) -> Self {
        let mut uses = HashMap::<_, usize>::new();
        let mut first_of = HashMap::new();
        for (index, identity) in identities.iter().enumerate() {
            *uses
                .entry((identity.resource_type, &identity.name))
                .or_default() += 1;
            if !identity.name.is_empty() {
                first_of.entry(identity).or_insert(index);
            }
        }
        let mut taken = Addresses::new();
        let addresses = identities.iter().map(|identity| {
            let is_shared = uses[&(identity.resource_type, &identity.name)] > 1;
            let label = match identity.import_id() {
                _ if identity.name.is_empty() => "unnamed".to_owned(),
                Some(id) if is_shared => id,
                _ => identity.name.clone(),
            };
            taken.unique(&identity.terraform_type(), &label)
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
