//! All objects of one configuration: who each is, and the address that it gets.

use std::collections::HashMap;

use schema_runtime::hcl::{Address, Addresses};

use super::identity::Identity;
use super::source::{Form, Source};
use super::typed::Provider;
use super::{api, ssh_key, untyped};

pub(super) struct Directory<'a> {
    pub(super) sources: &'a [Source],
    identities: Vec<Identity>,
    addresses: Vec<Address>,
    first_of: HashMap<Identity, usize>,
    /// The custom resource definitions, by the group and the kind that they define.
    definitions: HashMap<(&'a str, &'a str), usize>,
}

impl<'a> Directory<'a> {
    pub(super) fn new(sources: &'a [Source]) -> Self {
        let mut directory = Self {
            sources,
            identities: Vec::new(),
            addresses: Vec::new(),
            first_of: HashMap::new(),
            definitions: HashMap::new(),
        };
        for (index, source) in sources.iter().enumerate() {
            let spec = &source.object["spec"];
            if api::group_and_kind(&source.object) == (api::DEFINITION_GROUP, api::DEFINITION_KIND)
                && let Some(defined) = spec["group"].as_str().zip(spec["names"]["kind"].as_str())
            {
                directory.definitions.entry(defined).or_insert(index);
            }
        }
        directory.identities = sources.iter().map(|it| directory.identify(it)).collect();
        for (index, identity) in directory.identities.iter().enumerate() {
            if !identity.name.is_empty() {
                directory.first_of.entry(identity.clone()).or_insert(index);
            }
        }
        directory.addresses = directory.unique_addresses();
        directory
    }

    pub(super) fn identity(&self, index: usize) -> &Identity {
        &self.identities[index]
    }

    pub(super) fn address(&self, index: usize) -> &Address {
        &self.addresses[index]
    }

    /// The first source that describes this object.
    pub(super) fn position(&self, identity: &Identity) -> Option<usize> {
        self.first_of.get(identity).copied()
    }

    /// The first resource that describes this object.
    pub(super) fn find(&self, identity: &Identity) -> Option<&Address> {
        self.position(identity).map(|index| self.address(index))
    }

    /// The definition of a custom resource's kind.
    pub(super) fn definition_of(&self, source: &Source) -> Option<usize> {
        let kind = api::group_and_kind(&source.object);
        self.definitions.get(&kind).copied()
    }

    /// Whether the object lives in a namespace, if the input tells.
    pub(super) fn is_namespaced(&self, source: &Source) -> Option<bool> {
        let (group, kind) = api::group_and_kind(&source.object);
        if api::is_built_in(group) {
            return Some(api::is_namespaced(kind));
        }
        match self.definition_of(source) {
            Some(index) => Some(self.sources[index].object["spec"]["scope"] != "Cluster"),
            None => (source.is_namespaced).or(source.stated_namespace().map(|_| true)),
        }
    }

    fn identify(&self, source: &Source) -> Identity {
        let namespace = (source.stated_namespace()).or(source.default_namespace.as_deref());
        let namespace = namespace.unwrap_or("default");
        match &source.form {
            Form::Typed(typed) => {
                let mut identity = typed.identity.clone();
                let is_left_open = !matches!(typed.provider, Provider::Kops(_))
                    && source.stated_namespace().is_none();
                if is_left_open && identity.owner() == Some("default") {
                    identity.owner = Some(namespace.to_owned());
                }
                identity
            }
            Form::Untyped(_) => {
                let (group, kind) = api::group_and_kind(&source.object);
                // By custom, as in `ClusterIssuer` and `GatewayClass`.
                let by_name = !(kind.starts_with("Cluster") || kind.ends_with("Class"));
                let is_namespaced = self.is_namespaced(source).unwrap_or(by_name);
                let name = source.object["metadata"]["name"].as_str();
                let owner = is_namespaced.then_some(namespace);
                Identity::new(group, kind, owner, name.unwrap_or_default())
            }
            Form::SshKey(credential) => ssh_key::identity(&credential.cluster),
            Form::LeftOut => Identity::default(),
        }
    }

    /// A label is the object's name, after that of its owner where the name alone would repeat, and
    /// after its kind where the resource's type does not tell that.
    fn unique_addresses(&self) -> Vec<Address> {
        let mut uses = HashMap::<_, usize>::new();
        for identity in &self.identities {
            *uses.entry(identity.without_owner()).or_default() += 1;
        }
        let mut taken = Addresses::new();
        let address = |(identity, source): (&Identity, &Source)| {
            let label = match identity.import_id() {
                _ if identity.name.is_empty() => "unnamed".to_owned(),
                Some(id) if uses[&identity.without_owner()] > 1 => id,
                _ => identity.name.clone(),
            };
            let Form::Typed(typed) = &source.form else {
                let label = format!("{}_{label}", snake_case(&identity.kind));
                return taken.unique(untyped::RESOURCE_TYPE, &label);
            };
            taken.unique(typed.resource_name(), &label)
        };
        (self.identities.iter().zip(self.sources).map(address)).collect()
    }
}

/// `CSIDriver` becomes `csi_driver`.
fn snake_case(kind: &str) -> String {
    let letters: Vec<_> = kind.chars().collect();
    let is_lower = |index: usize| letters.get(index).is_some_and(char::is_ascii_lowercase);
    let mut name = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 && letter.is_ascii_uppercase() && (is_lower(index - 1) || is_lower(index + 1))
        {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}
