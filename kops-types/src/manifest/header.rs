//! From a document's `apiVersion` and `kind` to the type that reads the rest.

use super::format::Api;
use super::kinds::Codec;
use super::node::Node;
use super::notes::{Notes, invalid, mismatch};
use super::path::Path;
use super::{KopsVersion, Manifest, Problem, ProblemKind, template};
use crate::kubernetes::server_owned;

pub(super) fn read(root: &Node, codecs: &[Codec], notes: &mut Notes) -> Result<Manifest, Problem> {
    let (api_version, kind) = (header(root, "apiVersion")?, header(root, "kind")?);
    let version = kops_version(root);
    let is_stated = |codec: &&Codec| {
        codec.api.kind() == kind
            && match codec.api {
                Api::Kops { .. } => version.is_some(),
                Api::Kubernetes(known) => known.collection().api_version() == api_version,
            }
    };
    let Some(codec) = codecs.iter().find(is_stated) else {
        return Err(other_kind(root, codecs, api_version, kind));
    };

    let mut body = root.clone();
    body.take("apiVersion");
    body.take("kind");
    let manifest = (codec.read)(body, version.transpose()?.unwrap_or_default(), notes)?;
    if matches!(manifest, Manifest::Foreign(_)) {
        template::note_in_metadata(root, notes);
    } else {
        template::note(root, &mut Path::default(), notes);
    }
    // kops adds the same keys to what it stores.
    notes
        .warnings
        .retain(|warning| !server_owned::covers(warning.path()));
    Ok(manifest)
}

/// `None` for a manifest of another group. Older kops wrote the group as `kops`, and still reads it.
pub(super) fn kops_version(root: &Node) -> Option<Result<KopsVersion, Problem>> {
    let node = root.get("apiVersion")?;
    let (group, version) = node.as_text()?.split_once('/')?;
    let place = |problem: Problem| problem.on_line(node.line).at("apiVersion");
    matches!(group, KopsVersion::GROUP | "kops").then(|| version.parse().map_err(place))
}

/// The problem of a kustomization, which kustomize knows by the name of its file too.
pub(super) fn kustomization(root: &Node, file: Option<&str>) -> Option<Problem> {
    let text = |key| root.get(key).and_then(Node::as_text);
    let is_one = match (text("apiVersion"), text("kind")) {
        (Some(version), _) => version.starts_with("kustomize.config.k8s.io/"),
        (None, Some(kind)) => kind == "Kustomization",
        (None, None) => matches!(
            file?.rsplit(['/', '\\']).next()?,
            "kustomization.yaml" | "kustomization.yml" | "Kustomization"
        ),
    };
    let message = "this kustomization is left out: kustomize was not applied; convert what \
                   `kubectl kustomize` prints";
    is_one.then(|| Problem::new(ProblemKind::OtherKind, message).on_line(root.line))
}

fn header<'a>(root: &'a Node, key: &str) -> Result<&'a str, Problem> {
    let whole = Path::default();
    if root.entries().is_none() {
        return Err(mismatch(&whole, root, "a manifest, which is a mapping"));
    }
    let missing = || {
        invalid(
            &whole,
            root,
            format!("this is no manifest: it has no `{key}`"),
        )
    };
    let node = root.get(key).ok_or_else(missing)?;
    node.as_text()
        .ok_or_else(|| mismatch(&whole.join(key), node, "text"))
}

fn other_kind(root: &Node, codecs: &[Codec], api_version: &str, kind: &str) -> Problem {
    let name = root.get("metadata.name").and_then(Node::as_text);
    let name = name.map(|name| format!(" {name:?}")).unwrap_or_default();
    let same_name: Vec<_> = (codecs.iter().map(|codec| codec.api))
        .filter(|api| api.kind().eq_ignore_ascii_case(kind))
        .map(|api| match api {
            Api::Kops { kind, .. } => format!("{} {kind}", KopsVersion::GROUP),
            Api::Kubernetes(known) => {
                format!("{} {}", known.collection().api_version(), api.kind())
            }
        })
        .collect();
    let hint = if same_name.is_empty() {
        String::new()
    } else {
        format!("; there is one for {}", same_name.join(" and for "))
    };
    let (api_version, kind) = (api_version.escape_debug(), kind.escape_debug());
    let message =
        format!("{kind}{name} is left out: there is no type for {api_version} {kind}{hint}");
    Problem::new(ProblemKind::OtherKind, message).on_line(root.line)
}
