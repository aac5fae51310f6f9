//! Tokens of service accounts, kept in state or for one run.

use kops_types::kubernetes::{Metadata, ObjectMetadata};
use schema_kube::Api;
use schema_provider::{Context, Diagnostic, EphemeralResource, Resource, Result};
use schema_runtime::Schema;
use serde::{Deserialize, Serialize};
use serde_json::json;

/// A token of a service account. It is made once, and not renewed when it expires.
#[derive(Schema)]
pub(super) struct StoredToken {
    /// The account's namespace and name, with a slash between.
    #[schema(computed_only)]
    id: Option<String>,
    /// The account's name and namespace.
    #[schema(required)]
    metadata: Metadata,
    /// What the token is good for.
    #[schema(computed, force_new(deep))]
    spec: Option<StoredSpec>,
    /// The token.
    #[schema(computed_only, sensitive)]
    token: Option<String>,
}

/// A token of a service account, for one run.
#[derive(Schema)]
pub(super) struct Token {
    /// Which account.
    #[schema(required, nesting = "single")]
    metadata: Account,
    /// What the token is good for.
    #[schema(nesting = "single")]
    spec: Option<Spec>,
    /// The token.
    #[schema(rename = "token", computed_only)]
    text: Option<String>,
    /// When it expires, as in `2030-01-31T12:00:00Z`.
    #[schema(computed_only)]
    expiration_timestamp: Option<String>,
}

#[derive(Schema)]
struct Account {
    /// The account's name.
    #[schema(required, length = 1..)]
    name: String,
    /// Its namespace.
    #[schema(required)]
    namespace: String,
}

/// `hashicorp/kubernetes` nests the blocks of the two in different ways.
#[derive(Default, Schema, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct StoredSpec {
    #[schema(inline)]
    #[serde(flatten)]
    terms: Terms,
    /// An object with which the token ends.
    bound_object_ref: Option<BoundObject>,
}

#[derive(Default, Schema, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Spec {
    #[schema(inline)]
    #[serde(flatten)]
    terms: Terms,
    /// An object with which the token ends.
    #[schema(nesting = "single")]
    bound_object_ref: Option<BoundObject>,
}

#[derive(Default, Schema, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Terms {
    /// Who is to accept it: the API server unless set.
    #[schema(computed)]
    audiences: Option<Vec<String>>,
    /// How long it should last. The server may choose less.
    #[schema(computed, range = 600..)]
    expiration_seconds: Option<i64>,
}

#[derive(Default, Schema, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct BoundObject {
    /// The object's group and version.
    api_version: String,
    /// Its kind: `Pod`, `Secret` or `Node`.
    kind: String,
    /// Its name.
    name: String,
    /// Its uid.
    uid: String,
}

#[derive(Deserialize)]
struct Issued<S> {
    spec: S,
    status: Status,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    token: String,
    expiration_timestamp: Option<String>,
}

async fn issue<S>(api: &Api, namespace: &str, name: &str, spec: Option<&S>) -> Result<Issued<S>>
where
    S: Serialize + for<'de> Deserialize<'de>,
{
    let namespace = if namespace.is_empty() {
        "default"
    } else {
        namespace
    };
    let path = [
        "api",
        "v1",
        "namespaces",
        namespace,
        "serviceaccounts",
        name,
        "token",
    ];
    let request =
        json!({"apiVersion": "authentication.k8s.io/v1", "kind": "TokenRequest", "spec": spec});
    // A parser's message might quote the token.
    Issued::deserialize(api.post_path(&path, &request).await?)
        .map_err(|_| Diagnostic::new("The server's answer holds no token"))
}

impl Resource for StoredToken {
    type Provider = Api;
    type State = Self;

    const READS_BEFORE_UPDATE: bool = false;

    async fn create(context: &Context<Api>, planned: Self) -> Result<Self> {
        let namespace = planned.metadata.namespace().unwrap_or_default();
        let name = planned.metadata.name().ok_or_else(|| {
            Diagnostic::new("A token needs the name of a service account").at("metadata.name")
        })?;
        let issued = issue(context.provider(), namespace, name, planned.spec.as_ref()).await?;
        Ok(Self {
            id: Some(format!("{namespace}/{name}")),
            spec: Some(issued.spec),
            token: Some(issued.status.token),
            ..planned
        })
    }

    async fn read(_: &Context<Api>, prior: Self) -> Result<Option<Self>> {
        Ok(Some(prior))
    }

    async fn update(_: &Context<Api>, _: Self, planned: Self) -> Result<Self> {
        Ok(planned)
    }

    async fn delete(_: &Context<Api>, _: Self) -> Result<()> {
        Ok(())
    }
}

impl EphemeralResource for Token {
    type Provider = Api;
    type State = Self;

    async fn open(context: &Context<Api>, config: Self) -> Result<Self> {
        let Account { name, namespace } = &config.metadata;
        let issued = issue(context.provider(), namespace, name, config.spec.as_ref()).await?;
        Ok(Self {
            spec: config.spec.and(Some(issued.spec)),
            text: Some(issued.status.token),
            expiration_timestamp: issued.status.expiration_timestamp,
            metadata: config.metadata,
        })
    }
}
