//! The checks that kops makes on one spec, without a cloud and without the other objects.
//!
//! A value that `kops create` would fill in is never demanded, and where kops's grammar for a
//! value is wide, only what is surely outside it is refused. Rules that kops's own sample
//! manifests break are left out: a hook without work, and a range or a zone on GCE.

mod add_ons;
mod cluster;
mod components;
mod field;
mod group;
mod machines;
mod networking;
mod plugins;

use std::cell::RefCell;
use std::fmt;

use schema_runtime::Schema;

use self::field::Field;
use super::{Cluster, InstanceGroup};

/// Something in a spec that kops refuses. It prints as `PATH: MESSAGE`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Violation {
    path: String,
    message: String,
    is_retired: bool,
}

impl Violation {
    /// The attribute's path, such as `networking[0].subnet[1].cidr`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// What is wrong there, and what to write.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Whether earlier releases of kops accept it, so that a running cluster may depend on it.
    pub fn is_retired(&self) -> bool {
        self.is_retired
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.path, self.message)
    }
}

impl Cluster {
    /// What kops would refuse in it, as far as that shows without a cloud or the groups.
    pub fn violations(&self) -> Vec<Violation> {
        run(self, cluster::check)
    }
}

impl InstanceGroup {
    /// What kops would refuse in it, as far as that shows without a cloud or the cluster.
    ///
    /// ```
    /// use kops_types::kops::{InstanceGroup, InstanceGroupRole};
    ///
    /// let mut group = InstanceGroup::default();
    /// group.spec.role = InstanceGroupRole::Node;
    /// (group.spec.min_size, group.spec.max_size) = (Some(5), Some(1));
    /// assert_eq!(group.violations()[0].path(), "max_size");
    /// ```
    pub fn violations(&self) -> Vec<Violation> {
        run(self, group::check)
    }
}

fn run(object: &impl Schema, check: fn(&Field<'_>)) -> Vec<Violation> {
    let found = RefCell::default();
    check(&Field::root(&object.flatten(), &found));
    found.into_inner()
}
