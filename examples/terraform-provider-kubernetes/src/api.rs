//! The provider's configuration, and its calls to the API server.

use std::env;
use std::error::Error;
use std::path::PathBuf;

use kops_types::kubernetes::Object;
use kube::api::{DeleteParams, GetParams, Patch, PatchParams, PostParams, Preconditions};
use kube::config::{KubeConfigOptions, Kubeconfig};
use kube::core::Request;
use kube::{Client, Config};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use schema_provider::{Context, Diagnostic, Provider, Result};
use schema_runtime::Schema;
use serde_json::Value;

/// How to reach the cluster.
#[derive(Schema)]
pub(crate) struct Settings {
    /// The kubeconfig file. `KUBE_CONFIG_PATH` unless set.
    config_path: Option<String>,
    /// The context to use. `KUBE_CTX` unless set, or else the file's current one.
    config_context: Option<String>,
}

/// A client that reads and writes objects as JSON.
pub(crate) struct Api(Client);

impl Provider for Api {
    type Config = Settings;

    async fn configure(_: &Context, settings: Settings) -> Result<Self> {
        let setting = |given: Option<String>, variable| {
            given
                .or_else(|| env::var(variable).ok())
                .filter(|text| !text.is_empty())
        };
        // Guessing would change whichever cluster `kubectl` happens to point at.
        let path = setting(settings.config_path, "KUBE_CONFIG_PATH").ok_or_else(|| {
            Diagnostic::new("No cluster is configured")
                .detail("Set `config_path` or KUBE_CONFIG_PATH to a kubeconfig file.")
        })?;
        let options = KubeConfigOptions {
            context: setting(settings.config_context, "KUBE_CTX"),
            ..KubeConfigOptions::default()
        };
        let config = Config::from_custom_kubeconfig(read_kubeconfig(&path)?, &options).await?;
        Ok(Self(Client::try_from(config)?))
    }
}

fn read_kubeconfig(path: &str) -> Result<Kubeconfig> {
    let file = match path.strip_prefix("~/").zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => PathBuf::from(path),
    };
    Kubeconfig::read_from(file).map_err(|error| {
        // A parser's message may quote the file, and so its credentials.
        let cause = error
            .source()
            .and_then(|cause| cause.downcast_ref::<std::io::Error>());
        let cause = cause.map_or("it is no valid kubeconfig".to_owned(), ToString::to_string);
        Diagnostic::new("Cannot read the kubeconfig").detail(format!("{path}: {cause}"))
    })
}

/// Where an object is kept.
pub(crate) struct Location {
    collection: Request,
    name: String,
    /// For messages, as in `Service "default/web"`.
    pub(crate) label: String,
}

impl Location {
    pub(crate) fn of<K: Object>(object: &K) -> Self {
        let root = if K::API_VERSION.contains('/') {
            "apis"
        } else {
            "api"
        };
        let scope = object
            .namespace()
            .map(|name| format!("/namespaces/{}", encode(name)));
        let scope = scope.unwrap_or_default();
        Self {
            collection: Request::new(format!("/{root}/{}{scope}/{}", K::API_VERSION, K::PLURAL)),
            name: object.name().unwrap_or_default().to_owned(),
            label: match object.import_id() {
                Some(id) => format!("{} {id:?}", K::KIND),
                None => format!("the {}", K::KIND),
            },
        }
    }

    fn failure(&self, verb: &str, error: &kube::Error) -> Diagnostic {
        let detail = match error {
            kube::Error::Api(status) => status.message.clone(),
            other => {
                let causes = std::iter::successors(other.source(), |&cause| cause.source());
                let root = causes.last().unwrap_or(other);
                format!("The API server gave no answer: {root}")
            }
        };
        Diagnostic::new(format!("Cannot {verb} {}", self.label)).detail(detail)
    }
}

/// `kube` escapes the name in a path, but takes the rest as it is.
fn encode(segment: &str) -> String {
    const RESERVED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');
    utf8_percent_encode(segment, RESERVED).to_string()
}

impl Api {
    pub(crate) async fn get(&self, at: &Location) -> Result<Option<Value>> {
        let request = at.collection.get(&at.name, &GetParams::default())?;
        match self.0.request(request).await {
            Err(kube::Error::Api(status)) if status.is_not_found() => Ok(None),
            answer => answer.map_err(|error| at.failure("read", &error)),
        }
    }

    pub(crate) async fn create(&self, at: &Location, object: &Value) -> Result<Value> {
        let request = at
            .collection
            .create(&PostParams::default(), serde_json::to_vec(object)?)?;
        self.0
            .request(request)
            .await
            .map_err(|error| at.failure("create", &error))
    }

    pub(crate) async fn patch(&self, at: &Location, patch: &Value) -> Result<Value> {
        let request =
            at.collection
                .patch(&at.name, &PatchParams::default(), &Patch::Merge(patch))?;
        self.0
            .request(request)
            .await
            .map_err(|error| at.failure("update", &error))
    }

    /// Starts the deletion of the object with this uid, and spares any later one of its name.
    pub(crate) async fn delete(&self, at: &Location, uid: Option<&str>) -> Result<()> {
        let preconditions = Preconditions {
            uid: uid.map(Into::into),
            resource_version: None,
        };
        let parameters = DeleteParams::default().preconditions(preconditions);
        match self
            .0
            .request_text(at.collection.delete(&at.name, &parameters)?)
            .await
        {
            // A conflict is another uid, or a namespace that is being emptied already.
            Err(kube::Error::Api(status)) if status.is_not_found() || status.is_conflict() => {
                Ok(())
            }
            answer => answer
                .map(drop)
                .map_err(|error| at.failure("delete", &error)),
        }
    }
}
