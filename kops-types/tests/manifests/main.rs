//! Reading and writing manifests.

mod all_errors;
mod file_forms;
mod kops_versions;
mod kubectl;
mod limits;
mod messages;
mod reference;
mod rewrite;
mod templates;
mod yaml_writer;

use kops_types::manifest::{Decoded, Document, Manifest, Problem, Reader};

const CLUSTER: &str = include_str!("../../samples/cluster.yaml");
const WEB: &str = include_str!("../../samples/web.yaml");

fn decode(text: &str) -> Result<Decoded<Manifest>, Problem> {
    Document::parse(text.as_bytes())?.manifest()
}

/// The manifests of a stream that needs no warning.
#[track_caller]
fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Manifest> {
    let mut manifests = Vec::new();
    for document in Reader::new(bytes.as_ref()) {
        let decoded = document.unwrap().manifest().unwrap();
        assert_eq!(decoded.warnings, []);
        manifests.push(decoded.value);
    }
    manifests
}

#[track_caller]
fn read(text: &str) -> Manifest {
    let [manifest] = read_all(text).try_into().unwrap();
    manifest
}

#[track_caller]
fn warnings(text: &str) -> Vec<String> {
    let warnings = decode(text).unwrap().warnings;
    warnings.iter().map(Problem::to_string).collect()
}

#[track_caller]
fn error(text: &str) -> String {
    decode(text).unwrap_err().to_string()
}

/// A core Kubernetes manifest whose `body` starts on line 4.
fn object(kind: &str, body: &str) -> String {
    format!("apiVersion: v1\nkind: {kind}\nmetadata: {{name: a}}\n{body}")
}

/// A kops manifest whose `spec` is on line 4.
fn kops(version: &str, kind: &str, spec: &str) -> String {
    format!("apiVersion: kops.k8s.io/{version}\nkind: {kind}\nmetadata: {{name: a}}\nspec: {spec}")
}
