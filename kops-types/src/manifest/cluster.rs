//! Which kops cluster a document belongs to.

use serde::{Deserialize, Serialize};

use super::deserializer::deserialize;
use super::node::Node;
use super::notes::invalid;
use super::path::Path;
use super::{Decoded, Document, Problem, header, template};

/// The label that tells which cluster an instance group or an SSH credential belongs to.
pub(super) const CLUSTER_LABEL: &str = "kops.k8s.io/cluster";

/// A public key that kops keeps beside a cluster, and Terraform in it.
#[derive(Clone)]
pub(crate) struct SshCredential {
    /// Empty if it names none.
    pub(crate) cluster: String,
    pub(crate) public_key: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SshCredentialSpec {
    public_key: String,
}

impl Document {
    /// The name of a kops cluster, or that in the label of what belongs to one.
    pub(crate) fn cluster_name(&self) -> Option<&str> {
        let name = match self.kops_kind()? {
            "Cluster" => self.root.get("metadata.name")?,
            _ => (self.root.get("metadata.labels")?.entries()?).get(CLUSTER_LABEL)?,
        };
        name.as_text().filter(|name| !name.is_empty())
    }

    /// Names a kops cluster, or labels what belongs to one. Other documents stay as they are.
    #[cfg(feature = "command")]
    pub(crate) fn set_cluster_name(&mut self, name: &str) {
        let name = Node::new(name.into(), self.line());
        match self.kops_kind() {
            Some("Cluster") => self.root.put("metadata.name", name),
            Some(_) => {
                if self.root.get("metadata.labels").is_none() {
                    let labels = Node::from(&serde_json::json!({}));
                    self.root.put("metadata.labels", labels);
                }
                let labels = self.root.get_mut("metadata.labels");
                if let Some(labels) = labels.and_then(Node::entries_mut) {
                    labels.insert(CLUSTER_LABEL.into(), name);
                }
            }
            None => {}
        }
    }

    /// The `kind`, if the document is a kops manifest.
    pub(crate) fn kops_kind(&self) -> Option<&str> {
        header::kops_version(&self.root).and(self.root.get("kind")?.as_text())
    }

    /// `None` for a document of another kind.
    pub(crate) fn ssh_credential(&self) -> Option<Result<Decoded<SshCredential>, Problem>> {
        self.kops_kind().filter(|kind| *kind == "SSHCredential")?;
        Some(self.decode(|root, notes| {
            header::kops_version(root).transpose()?;
            let (path, none) = (Path::default().join("spec"), Node::default());
            let spec: SshCredentialSpec =
                deserialize(root.get("spec").unwrap_or(&none), &path, notes)?;
            if spec.public_key.trim().is_empty() {
                return Err(invalid(&path, root, "it has no `publicKey`; add the key"));
            }
            template::note(root, &mut Path::default(), notes);
            Ok(SshCredential {
                cluster: self.cluster_name().unwrap_or_default().to_owned(),
                public_key: spec.public_key.trim().to_owned(),
            })
        }))
    }
}
