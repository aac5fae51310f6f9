//! Data sources for the cluster as a whole.

use schema_kube::{Api, ObjectId};
use schema_provider::{Context, DataSource, Result};
use schema_runtime::Schema;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

/// The names of all namespaces.
#[derive(Schema)]
pub(super) struct Namespaces {
    /// A hash of the names.
    id: String,
    /// The names, sorted.
    namespaces: Vec<String>,
}

impl DataSource for Namespaces {
    type Provider = Api;
    type State = Self;

    async fn read(context: &Context<Api>, _: Self) -> Result<Self> {
        let kind = ObjectId::new("v1", "Namespace", "", "");
        let namespaces = names(&context.provider().list(&kind, "").await?);
        let id = hash(&namespaces);
        Ok(Self { id, namespaces })
    }
}

pub(super) fn names(objects: &[Value]) -> Vec<String> {
    let names = objects
        .iter()
        .filter_map(|it| it["metadata"]["name"].as_str());
    names.map(str::to_owned).collect()
}

pub(super) fn hash(names: &[String]) -> String {
    let digits = Sha256::digest(names.concat())
        .into_iter()
        .map(|byte| format!("{byte:02x}"));
    digits.collect::<Vec<_>>().concat()
}

/// The release of the API server.
#[derive(Default, Schema, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[expect(clippy::struct_field_names, reason = "they are the names in Terraform")]
pub(super) struct Version {
    /// The same as `version`.
    id: String,
    /// The version, as in `1.34.3`.
    #[schema(rename = "version")]
    number: String,
    /// Its first part.
    major: String,
    /// Its second part.
    minor: String,
    /// The tag, as in `v1.34.3`.
    git_version: String,
    /// The commit.
    git_commit: String,
    /// Whether the checkout was `clean` or `dirty`.
    git_tree_state: String,
    /// When it was built.
    build_date: String,
    /// The release of Go that built it.
    go_version: String,
    /// The compiler that built it.
    compiler: String,
    /// The system and the processor, as in `linux/amd64`.
    platform: String,
}

impl DataSource for Version {
    type Provider = Api;
    type State = Self;

    async fn read(context: &Context<Api>, _: Self) -> Result<Self> {
        let mut found = Self::deserialize(context.provider().get_path(&["version"]).await?)?;
        found
            .git_version
            .trim_start_matches('v')
            .clone_into(&mut found.number);
        found.id.clone_from(&found.number);
        Ok(found)
    }
}
