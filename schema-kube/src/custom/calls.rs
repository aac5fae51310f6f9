//! Writing a custom resource, whose definition may be new or another than the struct's.

use std::time::{Duration, Instant};

use http::{Request, StatusCode};
use schema_provider::{Diagnostic, Result};
use schema_runtime::Table;
use serde_json::Value;
use tokio::time::sleep;

use super::guide::Guide;
use crate::api::{Api, Location, post_parameters};
use crate::ownership::items;
use crate::transport::Answer;

/// A server takes a moment to serve a definition that the same apply has made.
const PATIENCE: Duration = Duration::from_secs(15);
const PAUSE: Duration = Duration::from_millis(250);

/// As [`Api::create`].
pub(crate) async fn create(
    api: &Api,
    at: &Location,
    object: &Value,
    table: &'static Table,
) -> Result<Option<Value>> {
    let request = (at.collection).create(&post_parameters(), serde_json::to_vec(object)?)?;
    let (request, start) = (strict(request)?, Instant::now());
    loop {
        match api.send(&request).await {
            Ok(answer) if lacks_kind(&answer) && start.elapsed() < PATIENCE => sleep(PAUSE).await,
            Ok(answer) if lacks_kind(&answer) => {
                let detail = format!(
                    "The cluster does not serve {} in {}. Install its definition; if this \
                     configuration does, name that resource in `depends_on`.",
                    object["kind"], object["apiVersion"]
                );
                return Err(at.failure("create", detail));
            }
            outcome => return (at.created(&outcome)).map_err(|it| placed(it, &outcome, table)),
        }
    }
}

/// `None` if the object has moved on from its `resourceVersion`. A merge patch could write no null.
pub(crate) async fn replace_unless_outdated(
    api: &Api,
    at: &Location,
    object: &Value,
    table: &'static Table,
) -> Result<Option<Value>> {
    let body = serde_json::to_vec(object)?;
    let request = at.collection.replace(&at.name, &post_parameters(), body)?;
    match api.send(&strict(request)?).await {
        Ok(answer) if answer.status == StatusCode::CONFLICT => Ok(None),
        outcome => match at.object("update", &outcome) {
            Ok(object) => Ok(Some(object)),
            Err(error) => Err(placed(error, &outcome, table)),
        },
    }
}

/// Has the server refuse a field that its definition lacks, where it would drop it.
fn strict(mut request: Request<Vec<u8>>) -> Result<Request<Vec<u8>>> {
    *request.uri_mut() = format!("{}&fieldValidation=Strict", request.uri()).parse()?;
    Ok(request)
}

/// A missing namespace has the same status, and is named in the details.
fn lacks_kind(answer: &Answer) -> bool {
    answer.status == StatusCode::NOT_FOUND
        && answer.object().unwrap_or_default()["details"]["name"].is_null()
}

/// Points at the attribute of the first field that the server has refused.
fn placed(error: Diagnostic, outcome: &kube::Result<Answer>, table: &'static Table) -> Diagnostic {
    let status = (outcome.as_ref().ok().and_then(Answer::object)).unwrap_or_default();
    let causes = items(&status["details"]["causes"]).iter();
    let fields = causes.filter_map(|cause| cause["field"].as_str());
    let mut paths = fields.map(|field| Guide::of(table).attribute_path(field));
    match paths.find(|path| !path.is_empty()) {
        // The tools show the lines of a block, but not those inside an attribute's value.
        Some(path) => {
            let path = path.trim_start_matches('.');
            let detail = format!("{}\n\nSee the attribute {path}.", error.detail_text());
            error.detail(detail).at(path)
        }
        None => error,
    }
}
