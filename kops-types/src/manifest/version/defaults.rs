//! What kops fills in whenever it reads a cluster.

use std::sync::Arc;

use crate::manifest::node::{Content, Node};
use crate::manifest::notes::{Assumption, Notes};

pub(in crate::manifest) fn fill_cluster_defaults(spec: &mut Node, notes: &mut Notes) {
    fill_text(spec, "networking.topology.dns", "Public");
    if spec.get("networking.flannel").is_some() {
        fill_text(spec, "networking.flannel.backend", "udp");
    }
    if spec.get("authorization.rbac").is_none() && spec.get("authorization.alwaysAllow").is_none() {
        notes.assumptions.push(Assumption {
            attribute: "authorization",
            message: "the manifest names none, so this is RBAC, as since kops 1.36. Earlier kops \
                      took that for AlwaysAllow; if the cluster runs so, write `always_allow {}`",
        });
        let empty = Node::new(Content::Mapping(Arc::default()), 0);
        spec.put("authorization.rbac", empty);
    }
    if let Some(variables) = spec.get_mut("kubeAPIServer.env") {
        for variable in variables.items_mut() {
            if let Some(file) = variable.get_mut("valueFrom.fileKeyRef")
                && file.get("optional").is_none()
            {
                file.put("optional", Node::new(false.into(), 0));
            }
        }
    }
}

fn fill_text(spec: &mut Node, keys: &str, default: &str) {
    if spec.get(keys).is_none_or(|node| node.as_text() == Some("")) {
        spec.put(keys, default.into());
    }
}
