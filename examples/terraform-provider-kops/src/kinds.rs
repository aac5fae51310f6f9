//! What differs between a cluster and an instance group.

use kops_types::kops::{Cluster, DeleteOptions, InstanceGroup, InstanceGroupRole, Violation};
use kops_types::manifest::Manifest;
use schema_provider::{Diagnostic, Plan, Result};
use schema_runtime::Schema;

use crate::Key;

/// An object that kops keeps as one file.
#[allow(
    clippy::missing_errors_doc,
    reason = "each fails on a name that is not valid"
)]
pub trait Kind: Schema + Clone + PartialEq + Into<Manifest> + 'static {
    /// The attributes that make its [`Key`].
    const KEY_ATTRIBUTES: &'static [&'static str] = &["name"];

    /// An object that has only the names in an import id.
    fn named(id: &str) -> Result<Self>;

    /// Where the object lies in the store.
    fn key(&self) -> Result<Key>;

    /// This object with what a stored file says; `None` if the file holds another kind.
    ///
    /// The names stay, since the file's place decides them, and so does what only Terraform knows.
    fn with_stored(self, stored: Manifest) -> Option<Self>;

    /// The attributes that the provider computes: `id` and `revision`.
    fn computed(&mut self) -> (&mut Option<String>, &mut i64);

    /// What kops would refuse in it.
    fn violations(&self) -> Vec<Violation>;

    /// Some of what kops would refuse, for a plan in which other attributes are unknown.
    fn early_violations(_: &Plan<'_, Self>) -> Result<Vec<Violation>> {
        Ok(Vec::new())
    }

    /// The attributes that are set although this provider does not act on them.
    fn idle_attributes(&self) -> Vec<&'static str> {
        Vec::new()
    }
}

impl Kind for Cluster {
    fn named(id: &str) -> Result<Self> {
        Ok(Self {
            name: id.to_owned(),
            ..Self::default()
        })
    }

    fn key(&self) -> Result<Key> {
        Key::cluster(&self.name)
    }

    fn with_stored(self, stored: Manifest) -> Option<Self> {
        let Manifest::Cluster(stored) = stored else {
            return None;
        };
        Some(Self {
            spec: stored.spec,
            labels: stored.labels,
            annotations: stored.annotations,
            ..self
        })
    }

    fn computed(&mut self) -> (&mut Option<String>, &mut i64) {
        (&mut self.id, &mut self.revision)
    }

    fn violations(&self) -> Vec<Violation> {
        self.violations()
    }

    fn idle_attributes(&self) -> Vec<&'static str> {
        let attributes = [
            ("admin_ssh_key", !self.admin_ssh_key.is_empty()),
            ("secrets", self.secrets.is_some()),
            ("delete", self.delete != DeleteOptions::default()),
        ];
        attributes
            .into_iter()
            .filter_map(|(name, is_set)| is_set.then_some(name))
            .collect()
    }
}

impl Kind for InstanceGroup {
    const KEY_ATTRIBUTES: &'static [&'static str] = &["cluster_name", "name"];

    fn named(id: &str) -> Result<Self> {
        let (cluster, name) = id.split_once('/').ok_or_else(|| {
            Diagnostic::new("Invalid id").detail(format!("Expected CLUSTER/NAME, found {id:?}."))
        })?;
        Ok(Self {
            cluster_name: cluster.to_owned(),
            name: name.to_owned(),
            ..Self::default()
        })
    }

    fn key(&self) -> Result<Key> {
        Key::group(&self.cluster_name, &self.name)
    }

    fn with_stored(self, stored: Manifest) -> Option<Self> {
        let Manifest::InstanceGroup(stored) = stored else {
            return None;
        };
        Some(Self {
            spec: stored.spec,
            labels: stored.labels,
            annotations: stored.annotations,
            ..self
        })
    }

    fn computed(&mut self) -> (&mut Option<String>, &mut i64) {
        (&mut self.id, &mut self.revision)
    }

    fn violations(&self) -> Vec<Violation> {
        self.violations()
    }

    fn early_violations(plan: &Plan<'_, Self>) -> Result<Vec<Violation>> {
        let mut known = Self::default();
        known.spec.role = plan.get("role")?.value().unwrap_or(InstanceGroupRole::Node);
        known.spec.min_size = plan.get("min_size")?.value();
        known.spec.max_size = plan.get("max_size")?.value();
        let mut found = known.violations();
        found.retain(|found| ["role", "min_size", "max_size"].contains(&found.path()));
        Ok(found)
    }
}
