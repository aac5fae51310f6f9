//! The calls to the API server.

use std::fmt;

use http::StatusCode;
use kops_types::ImportId;
use kops_types::kubernetes::{Collection, Kind};
use kube::api::{DeleteParams, GetParams, Patch, PatchParams, PostParams, Preconditions};
use kube::core::Request;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use regex_lite::Regex;
use schema_provider::{Context, Diagnostic, Provider, Result};
use serde_json::Value;

use crate::settings::{self, Settings};
use crate::transport::{self, Answer, Transport};
use crate::untyped::Catalog;

/// The name under which the server records what this provider wrote.
pub(crate) const FIELD_MANAGER: &str = "terraform-provider-kubernetes";

/// Ends the message of a create whose outcome is not known.
pub(crate) const MAY_EXIST: &str =
    "The object may exist all the same. Look for it with `kubectl`, and import or delete it.";

/// A client that reads and writes objects as JSON.
pub struct Api {
    transport: Transport,
    ignored_labels: Vec<Regex>,
    ignored_annotations: Vec<Regex>,
    pub(crate) catalog: Catalog,
}

/// One of the two maps in an object's metadata.
#[derive(Clone, Copy, Debug)]
pub(crate) enum KeyMap {
    Labels,
    Annotations,
}

impl fmt::Debug for Api {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Api").finish_non_exhaustive()
    }
}

impl Provider for Api {
    type Config = Settings;

    async fn configure(_: &Context, settings: Settings) -> Result<Self> {
        Ok(Self {
            ignored_labels: settings::patterns(&settings.ignore_labels)?,
            ignored_annotations: settings::patterns(&settings.ignore_annotations)?,
            transport: Transport::new(settings),
            catalog: Catalog::default(),
        })
    }
}

/// Where an object is kept.
pub(crate) struct Location {
    pub(crate) collection: Request,
    pub(crate) name: String,
    /// For messages, as in `Service "default/web"`.
    pub(crate) label: String,
}

impl Location {
    pub(crate) fn of<K: Kind>(object: &K) -> Self {
        Self::new(
            K::DESCRIPTION.collection(),
            object.namespace(),
            object.name(),
        )
    }

    pub(crate) fn new(collection: Collection, namespace: Option<&str>, name: Option<&str>) -> Self {
        let names = [
            collection.api_version(),
            collection.kind(),
            collection.plural(),
        ];
        Self::named(names, namespace, name)
    }

    /// In a collection that is known only at run time.
    pub(crate) fn named(
        [version, kind, plural]: [&str; 3],
        namespace: Option<&str>,
        name: Option<&str>,
    ) -> Self {
        let root = if version.contains('/') { "apis" } else { "api" };
        let scope = namespace.map(|name| format!("/namespaces/{}", encode(name)));
        let scope = scope.unwrap_or_default();
        Self {
            collection: Request::new(format!("/{root}/{version}{scope}/{plural}")),
            name: name.unwrap_or_default().to_owned(),
            label: match name {
                Some(name) => format!("{kind} {:?}", ImportId::new(namespace, name).to_string()),
                None => format!("the {kind}"),
            },
        }
    }

    pub(crate) fn failure(&self, verb: &str, detail: impl Into<String>) -> Diagnostic {
        Diagnostic::new(format!("Cannot {verb} {}", self.label)).detail(detail)
    }

    /// The object that a call gave.
    pub(crate) fn object(&self, verb: &str, outcome: &kube::Result<Answer>) -> Result<Value> {
        match outcome {
            Ok(answer) if answer.status.is_success() => answer
                .object()
                .ok_or_else(|| self.failure(verb, "The server's answer is no JSON object.")),
            _ => Err(self.failure(verb, cause(outcome))),
        }
    }

    /// What [`Api::create`] gives.
    pub(crate) fn created(&self, outcome: &kube::Result<Answer>) -> Result<Option<Value>> {
        let may_exist = match outcome {
            Ok(answer) if answer.status.is_success() => return Ok(answer.object()),
            Ok(answer) => answer.status.is_server_error(),
            Err(error) => transport::may_have_arrived(error),
        };
        let mut detail = cause(outcome);
        if may_exist {
            detail = format!("{detail}\n\n{MAY_EXIST}");
        }
        Err(self.failure("create", detail))
    }
}

pub(crate) fn post_parameters() -> PostParams {
    PostParams {
        field_manager: Some(FIELD_MANAGER.to_owned()),
        ..PostParams::default()
    }
}

pub(crate) fn cause(failed: &kube::Result<Answer>) -> String {
    match failed {
        Ok(answer) => answer.message(),
        Err(error) => transport::explain(error),
    }
}

/// `kube` escapes the name in a path, but takes the rest as it is.
pub(crate) fn encode(segment: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
    utf8_percent_encode(segment, RESERVED).to_string()
}

impl Api {
    /// Sends any request.
    pub(crate) async fn send(&self, request: &http::Request<Vec<u8>>) -> kube::Result<Answer> {
        self.transport.send(request).await
    }

    /// Whether the settings say that this label or annotation is no drift.
    pub(crate) fn ignores(&self, map: KeyMap, key: &str) -> bool {
        let patterns = match map {
            KeyMap::Labels => &self.ignored_labels,
            KeyMap::Annotations => &self.ignored_annotations,
        };
        patterns.iter().any(|pattern| pattern.is_match(key))
    }

    pub(crate) async fn get(&self, at: &Location) -> Result<Option<Value>> {
        let request = at.collection.get(&at.name, &GetParams::default())?;
        match self.send(&request).await {
            Ok(answer) if answer.status == StatusCode::NOT_FOUND => Ok(None),
            outcome => at.object("read", &outcome).map(Some),
        }
    }

    /// `None` if the server made the object, but its answer cannot be read.
    pub(crate) async fn create(&self, at: &Location, object: &Value) -> Result<Option<Value>> {
        let request = (at.collection).create(&post_parameters(), serde_json::to_vec(object)?)?;
        at.created(&self.send(&request).await)
    }

    /// `None` if the object has moved on from the `resourceVersion` in the patch.
    pub(crate) async fn patch_unless_outdated(
        &self,
        at: &Location,
        patch: &Value,
    ) -> Result<Option<Value>> {
        let parameters = PatchParams {
            field_manager: Some(FIELD_MANAGER.to_owned()),
            ..PatchParams::default()
        };
        let request = at
            .collection
            .patch(&at.name, &parameters, &Patch::Merge(patch))?;
        match self.send(&request).await {
            Ok(answer) if answer.status == StatusCode::CONFLICT => Ok(None),
            outcome => at.object("update", &outcome).map(Some),
        }
    }

    /// Starts the deletion of the object with this uid, and spares any later one of its name.
    pub(crate) async fn delete(&self, at: &Location, uid: Option<&str>) -> Result<()> {
        let preconditions = Preconditions {
            uid: uid.map(Into::into),
            resource_version: None,
        };
        // By default, a job or a replication controller would leave its pods behind.
        let parameters = DeleteParams::background().preconditions(preconditions);
        let request = at.collection.delete(&at.name, &parameters)?;
        // A conflict is another uid, or a namespace that is being emptied already.
        let harmless = [StatusCode::NOT_FOUND, StatusCode::CONFLICT];
        match self.send(&request).await {
            Ok(answer) if answer.status.is_success() || harmless.contains(&answer.status) => Ok(()),
            outcome => Err(at.failure("delete", cause(&outcome))),
        }
    }
}
