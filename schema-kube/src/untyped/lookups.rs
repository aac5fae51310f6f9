//! Data sources for objects of any kind.

use kube::api::ListParams;
use schema_provider::{Context, DataSource, Result};
use schema_runtime::{Dynamic, Schema};

use super::{ObjectId, Shape};
use crate::Api;

/// One object of any kind.
#[derive(Debug, Schema)]
pub struct AnyObject {
    /// The group and the version, as in `apps/v1`.
    #[schema(lookup)]
    api_version: String,
    /// The kind, as in `Deployment`.
    #[schema(lookup)]
    kind: String,
    /// Which object.
    #[schema(required)]
    metadata: Name,
    /// The object with its status, or null if there is none.
    #[schema(lookup(optional))]
    object: Option<Dynamic>,
}

#[derive(Debug, Default, Schema)]
struct Name {
    /// The object's name.
    #[schema(lookup, length = 1..)]
    name: String,
    /// Its namespace, if its kind has them: `default` unless set.
    #[schema(lookup(optional))]
    namespace: String,
}

impl DataSource for AnyObject {
    type Provider = Api;
    type State = Self;

    async fn read(context: &Context<Api>, lookup: Self) -> Result<Self> {
        let (api, Name { name, namespace }) = (context.provider(), &lookup.metadata);
        let id = ObjectId::new(&lookup.api_version, &lookup.kind, namespace, name);
        let found = api.get(&api.kind(&id).await?.location(&id)).await?;
        let shape = api.shape(&id).await.unwrap_or_default();
        let object = found.map(|object| shape.to_terraform(object));
        Ok(Self { object, ..lookup })
    }
}

/// The objects of any one kind.
#[derive(Debug, Schema)]
pub struct AnyObjects {
    /// The group and the version, as in `apps/v1`.
    #[schema(lookup)]
    api_version: String,
    /// The kind, as in `Deployment`.
    #[schema(lookup)]
    kind: String,
    /// The namespace, if the kind has them: `default` unless set.
    #[schema(lookup(optional))]
    namespace: String,
    /// Chooses by labels, as in `app=web,tier!=test`.
    #[schema(lookup(optional))]
    label_selector: String,
    /// Chooses by fields, as in `status.phase=Running`.
    #[schema(lookup(optional))]
    field_selector: String,
    /// The most objects to give.
    #[schema(lookup(optional))]
    limit: u32,
    /// The objects, each with its status.
    #[schema(lookup(optional))]
    objects: Option<Dynamic>,
}

impl DataSource for AnyObjects {
    type Provider = Api;
    type State = Self;

    async fn read(context: &Context<Api>, lookup: Self) -> Result<Self> {
        let api = context.provider();
        let id = ObjectId::new(&lookup.api_version, &lookup.kind, &lookup.namespace, "");
        let choice = (ListParams::default().limit(lookup.limit))
            .labels(&lookup.label_selector)
            .fields(&lookup.field_selector);
        let found = api.list_by(&id, &choice).await?;
        let shape: &Shape = &api.shape(&id).await.unwrap_or_default();
        let (values, types): (Vec<_>, Vec<_>) = found.into_iter().map(|it| shape.typed(it)).unzip();
        let objects = Dynamic::with_type(values.into(), &serde_json::json!(["tuple", types]));
        Ok(Self { objects, ..lookup })
    }
}
