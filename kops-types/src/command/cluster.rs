//! The cluster of a kops manifest that names none.

use std::collections::BTreeSet;

use crate::manifest::Document;

use super::store::Place;

/// Gives a document the cluster of its place in a store, or else that of `--cluster`.
pub(crate) fn settle(document: &mut Document, place: Option<&Place>, given: Option<&str>) {
    let name = match place {
        Some(Place::Stated(name)) if document.kops_kind() != Some("Cluster") => Some(&**name),
        _ if document.cluster_name().is_some() => None,
        Some(Place::Stated(name)) => Some(&**name),
        Some(Place::Likely(name)) if !is_orphan(document) => Some(&**name),
        Some(Place::Likely(name)) => given.or(Some(name)),
        None => given.filter(|_| is_orphan(document)),
    };
    if let Some(name) = name {
        document.set_cluster_name(name);
    }
}

/// Holds documents back from the first that lacks its cluster, since that may still come.
#[derive(Default)]
pub(crate) struct Waiting {
    clusters: BTreeSet<String>,
    held: Vec<Result<Document, String>>,
}

impl Waiting {
    /// Gives the attempt back unless it has to wait.
    pub(crate) fn admit(
        &mut self,
        attempt: Result<Document, String>,
    ) -> Option<Result<Document, String>> {
        if let Ok(document) = &attempt
            && document.kops_kind() == Some("Cluster")
        {
            (self.clusters).insert(document.cluster_name().unwrap_or_default().to_owned());
        }
        if self.held.is_empty() && !attempt.as_ref().is_ok_and(is_orphan) {
            return Some(attempt);
        }
        self.held.push(attempt);
        None
    }

    /// What was held, with the only cluster of the input, if it has just one.
    pub(crate) fn release(mut self) -> Vec<Result<Document, String>> {
        let only = self.clusters.first().filter(|_| self.clusters.len() == 1);
        for document in self.held.iter_mut().flatten() {
            settle(document, None, only.map(String::as_str));
        }
        self.held
    }
}

fn is_orphan(document: &Document) -> bool {
    matches!(
        document.kops_kind(),
        Some("InstanceGroup" | "SSHCredential")
    ) && document.cluster_name().is_none()
}

pub(crate) fn parse_name(name: &str) -> Result<String, &'static str> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-._".contains(letter);
    (!name.is_empty() && name.chars().all(is_allowed))
        .then(|| name.to_owned())
        .ok_or("a cluster's name is letters, digits, `-` and `.`, as in prod.example.com")
}
