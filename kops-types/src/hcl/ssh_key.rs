//! kops's `SSHCredential`, which is an argument of its cluster and no resource.

use schema_runtime::hcl::Address;

use super::directory::Directory;
use super::draft::Draft;
use super::identity::Identity;
use super::source::Form;
use super::{Warning, WarningKind};
use crate::manifest::KopsVersion;

const ARGUMENT: &str = "admin_ssh_key";

/// kops files every key under this one name, whatever its manifest says.
pub(super) fn identity(cluster: &str) -> Identity {
    Identity::new(KopsVersion::GROUP, "SSHCredential", Some(cluster), "admin")
}

/// Gives a cluster's draft the first key that is meant for it.
pub(super) fn set(draft: &mut Draft, cluster: &str, directory: &Directory<'_>) {
    if let Some(key) = first_key(cluster, directory) {
        draft.edits.set(ARGUMENT, key.into());
    }
}

/// The warning for the source at `index`, if it is a credential whose key no cluster has taken.
pub(super) fn loss(index: usize, directory: &Directory<'_>) -> Option<Warning> {
    let Form::SshKey(credential) = &directory.sources[index].form else {
        return None;
    };
    let name = &credential.cluster;
    let cluster = directory.find(&Identity::new(KopsVersion::GROUP, "Cluster", None, name));
    let cause = match cluster {
        Some(_) if first_key(name, directory) == Some(&credential.public_key) => return None,
        Some(_) => "the cluster takes one key, and has an earlier one; keep one",
        None => "its cluster is not in the input; convert the two together",
    };
    let label = if name.is_empty() { "unnamed" } else { name };
    Some(Warning {
        kind: WarningKind::Inexpressible,
        manifest: index,
        address: (cluster.cloned()).unwrap_or_else(|| Address::new("kops_cluster", label)),
        path: ARGUMENT.to_owned(),
        message: format!("an SSHCredential is left out: {cause}"),
    })
}

fn first_key<'a>(cluster: &str, directory: &Directory<'a>) -> Option<&'a str> {
    match &directory.sources[directory.position(&identity(cluster))?].form {
        Form::SshKey(credential) => Some(&credential.public_key),
        _ => None,
    }
}
