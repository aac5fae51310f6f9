//! What the server says of its kinds, fetched once for each group and version.

use std::collections::HashMap;
use std::sync::Arc;

use http::{Request, StatusCode};
use schema_provider::{Diagnostic, Result};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

use super::openapi::Document;
use super::{ObjectId, Shape};
use crate::api::{Api, Location, cause, encode};

/// The locks are held while fetching, so that calls which start together fetch once. A kind that
/// is missing is asked for again, since its definition may have been applied since.
#[derive(Default)]
pub(crate) struct Catalog {
    kinds: Mutex<HashMap<String, Vec<ServedKind>>>,
    documents: Mutex<HashMap<String, Document>>,
}

#[derive(Clone, Deserialize)]
pub(crate) struct ServedKind {
    pub(crate) kind: String,
    #[serde(rename = "name")]
    plural: String,
    #[serde(default)]
    pub(crate) namespaced: bool,
}

#[derive(Deserialize)]
struct Discovery {
    resources: Option<Vec<ServedKind>>,
}

impl ServedKind {
    /// The namespace that holds the object, if its kind has them.
    pub(crate) fn namespace<'a>(&self, id: &'a ObjectId) -> Option<&'a str> {
        let named = Some(&*id.namespace).filter(|name| !name.is_empty());
        self.namespaced.then(|| named.unwrap_or("default"))
    }

    pub(crate) fn location(&self, id: &ObjectId) -> Location {
        let names = [&*id.api_version, &self.kind, &self.plural];
        let name = Some(&*id.name).filter(|name| !name.is_empty());
        Location::named(names, self.namespace(id), name)
    }
}

impl Api {
    /// The kind of `id`, unless the server has none such.
    pub(crate) async fn find_kind(&self, id: &ObjectId) -> Result<Option<ServedKind>> {
        let find = |kinds: &[ServedKind]| {
            let mut whole = kinds.iter().filter(|it| !it.plural.contains('/'));
            whole
                .find(|it| it.kind.eq_ignore_ascii_case(&id.kind))
                .cloned()
        };
        let mut known = self.catalog.kinds.lock().await;
        let kinds = known.entry(id.api_version.clone()).or_default();
        if find(kinds).is_none() {
            let found: Option<Discovery> = self.describe("", &id.api_version).await?;
            *kinds = found.and_then(|it| it.resources).unwrap_or_default();
        }
        Ok(find(kinds))
    }

    pub(crate) async fn kind(&self, id: &ObjectId) -> Result<ServedKind> {
        self.find_kind(id).await?.ok_or_else(|| {
            let (kind, version) = (&id.kind, &id.api_version);
            Diagnostic::new(format!("The cluster has no kind {kind:?} in {version:?}")).detail(
                "`kubectl api-resources` lists those that it has. If this configuration installs \
                 the definition, name that in `depends_on`.",
            )
        })
    }

    /// The shape of the kind of `id`, if the server publishes one.
    pub(crate) async fn shape(&self, id: &ObjectId) -> Option<Arc<Shape>> {
        let mut known = self.catalog.documents.lock().await;
        let document = known.entry(id.api_version.clone()).or_default();
        if let Some(shape) = document.shape(&id.kind) {
            return Some(shape);
        }
        // An aggregated server need not publish any, and its objects work without.
        *document = self.describe("/openapi/v3", &id.api_version).await.ok()??;
        document.shape(&id.kind)
    }

    async fn describe<T: DeserializeOwned>(&self, root: &str, version: &str) -> Result<Option<T>> {
        let path = match version.split_once('/') {
            Some((group, version)) => format!("{root}/apis/{}/{}", encode(group), encode(version)),
            None => format!("{root}/api/{}", encode(version)),
        };
        let refuse = |detail: String| {
            Diagnostic::new(format!("Cannot find out the kinds of {version:?}")).detail(detail)
        };
        match self.send(&Request::get(path).body(Vec::new())?).await {
            Ok(answer) if answer.status == StatusCode::NOT_FOUND => Ok(None),
            Ok(answer) if answer.status.is_success() => (answer.parse().map(Some))
                .ok_or_else(|| refuse("The server's answer is no list of them.".into())),
            outcome => Err(refuse(cause(&outcome))),
        }
    }
}
