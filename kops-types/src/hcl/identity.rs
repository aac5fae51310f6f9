//! Which object a manifest describes.

use crate::ImportId;
use crate::manifest::Manifest;

/// What tells an object from all others, whichever version of its API describes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Identity {
    pub(super) group: String,
    pub(super) kind: String,
    /// The cluster of an instance group, or the namespace of a kind that has one.
    pub(super) owner: Option<String>,
    /// Empty where the server is to generate it.
    pub(super) name: String,
}

impl Identity {
    pub(super) fn new(group: &str, kind: &str, owner: Option<&str>, name: &str) -> Self {
        Self {
            group: group.to_owned(),
            kind: kind.to_owned(),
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

    pub(super) fn without_owner(&self) -> (&str, &str, &str) {
        (&self.group, &self.kind, &self.name)
    }
}
