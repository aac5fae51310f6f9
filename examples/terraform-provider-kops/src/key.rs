//! Where an object lies in the store.

use std::fmt;

use schema_provider::{Diagnostic, Result};

/// The longest name that DNS allows, which also fits a file name.
const MAX_NAME_LENGTH: usize = 253;

/// The checked names of an object. `Display` gives its id: `CLUSTER` or `CLUSTER/NAME`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    cluster: String,
    group: Option<String>,
}

impl Key {
    pub(crate) fn cluster(name: &str) -> Result<Self> {
        Ok(Self {
            cluster: checked(name, "name")?,
            group: None,
        })
    }

    pub(crate) fn group(cluster: &str, name: &str) -> Result<Self> {
        Ok(Self {
            cluster: checked(cluster, "cluster_name")?,
            group: Some(checked(name, "name")?),
        })
    }

    /// The key of an instance group's cluster.
    pub(crate) fn owner(&self) -> Option<Self> {
        self.group.as_ref().map(|_| Self {
            cluster: self.cluster.clone(),
            group: None,
        })
    }

    /// The file, relative to the store, in kops's layout.
    pub(crate) fn path(&self) -> String {
        match &self.group {
            Some(name) => format!("{}/instancegroup/{name}", self.cluster),
            None => format!("{}/config", self.cluster),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cluster)?;
        self.group.iter().try_for_each(|name| write!(f, "/{name}"))
    }
}

/// Admits only names that are one plain part of a path, so that none leads out of the store.
pub(crate) fn checked(name: &str, attribute: &str) -> Result<String> {
    let is_plain = name.len() <= MAX_NAME_LENGTH
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-._".contains(c));
    if is_plain {
        return Ok(name.to_owned());
    }
    let detail = format!(
        "{name:?} cannot name a file of the state store. Start with a letter or a digit, and use \
         at most {MAX_NAME_LENGTH} letters, digits, dots, hyphens and underscores."
    );
    Err(Diagnostic::new("Invalid name").detail(detail).at(attribute))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_follow_the_layout_of_kops() {
        assert_eq!(Key::cluster("a.test").unwrap().path(), "a.test/config");
        let group = Key::group("a.test", "nodes").unwrap();
        assert_eq!(group.path(), "a.test/instancegroup/nodes");
        assert_eq!(group.to_string(), "a.test/nodes");
    }

    #[test]
    fn a_name_cannot_leave_the_store() {
        for name in [
            "",
            ".",
            "..",
            "../a",
            "a/..",
            "/a",
            "a\\b",
            "C:",
            "a\0",
            &"a".repeat(254),
        ] {
            assert!(Key::cluster(name).is_err(), "{name:?}");
            assert!(Key::group(name, "nodes").is_err(), "{name:?}");
            assert!(Key::group("a.test", name).is_err(), "{name:?}");
        }
    }
}
