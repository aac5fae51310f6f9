//! A kops state store: a folder for each cluster, in which only `config` and the files of
//! `instancegroup` are specs. The rest is keys, secrets and what kops derives, and is never read.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::manifest::{Document, Reader};

use super::file_name::is_named_as_document;

const CLUSTER_FILE: &str = "config";
pub(crate) const GROUPS_FOLDER: &str = "instancegroup";

/// What only kops leaves in a folder. It tells one whose `config` is broken or gone.
const TRACES: [&str; 5] = [
    "addons/bootstrap-channel.yaml",
    "cluster-completed.spec",
    "clusteraddons/default",
    "igconfig",
    "pki/ssh/public/admin",
];

/// What kops leaves, and a person might name a file too.
const HINTS: [&str; 2] = ["cluster.spec", "kops-version.txt"];

pub(crate) fn is_cluster_folder(folder: &Path) -> bool {
    let has_stored_group = || {
        let files = fs::read_dir(folder.join(GROUPS_FOLDER))
            .into_iter()
            .flatten();
        let mut files = files.flatten().map(|entry| entry.path());
        files.any(|file| !is_named_as_document(&file) && spec(&file, "InstanceGroup").is_some())
    };
    let has_any = |names: &[&str]| names.iter().any(|name| folder.join(name).exists());
    has_any(&TRACES)
        || (has_any(&HINTS) && has_any(&[CLUSTER_FILE, GROUPS_FOLDER]))
        || has_stored_group()
        || stated_name(folder).is_some()
}

pub(crate) fn cluster_file(folder: &Path) -> PathBuf {
    folder.join(CLUSTER_FILE)
}

/// Whether this is the folder of a stored cluster's instance groups.
pub(crate) fn is_groups_folder(folder: &Path) -> bool {
    let folder = folder.canonicalize().unwrap_or_default();
    folder.ends_with(GROUPS_FOLDER) && folder.parent().is_some_and(is_cluster_folder)
}

/// The cluster that a file belongs to by its place in a store.
pub(crate) enum Place {
    /// By the cluster's own spec. kops holds to that, whatever a group's label says.
    Stated(String),
    /// By the name of the folder, which a copy may not have kept.
    Likely(String),
}

pub(crate) fn place_of(file: &Path) -> Option<Place> {
    let parent = Path::new(".").join(file).parent()?.canonicalize().ok()?;
    let folder = if parent.ends_with(GROUPS_FOLDER) {
        parent.parent()?
    } else {
        file.ends_with(CLUSTER_FILE).then_some(&parent)?
    };
    match stated_name(folder) {
        Some(name) if !name.is_empty() => Some(Place::Stated(name)),
        _ if is_cluster_folder(folder) => Some(Place::Likely(folder.file_name()?.to_str()?.into())),
        _ => None,
    }
}

/// The name in the folder's `config`, which may be empty, if that is a cluster's spec.
fn stated_name(folder: &Path) -> Option<String> {
    let document = spec(&cluster_file(folder), "Cluster")?;
    Some(document.cluster_name().unwrap_or_default().to_owned())
}

fn spec(file: &Path, kind: &str) -> Option<Document> {
    let file = file.is_file().then(|| File::open(file))?.ok()?;
    let document = Reader::new(file).next()?.ok()?;
    (document.kops_kind() == Some(kind)).then_some(document)
}
