//! One request and its answer, repeated only where that can do no harm.

use std::error::Error;
use std::fmt;
use std::io::{self, ErrorKind};
use std::iter::successors;
use std::time::{Duration, SystemTime};

use http::header::RETRY_AFTER;
use http::{Method, Request, StatusCode};
use kube::Client;
use kube::client::{AuthError, Body};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::sync::Mutex;
use tokio::time::sleep;

use crate::connection;
use crate::settings::Settings;

const MOST_RETRIES: usize = 10;
const PAUSE_AFTER_LOSS: Duration = Duration::from_secs(1);

/// It connects at the first request, so a plan may come before its cluster or its kubeconfig.
pub(crate) struct Transport {
    settings: Settings,
    client: Mutex<Option<Client>>,
}

/// Why the settings lead to no server.
#[derive(Debug)]
struct Unusable(String);

impl fmt::Display for Unusable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Unusable {}

/// What the server said, whatever the status.
pub(crate) struct Answer {
    pub(crate) status: StatusCode,
    retry_after: Option<Duration>,
    body: kube::Result<Vec<u8>>,
}

impl Transport {
    pub(crate) fn new(settings: Settings) -> Self {
        let client = Mutex::default();
        Self { settings, client }
    }

    async fn client(&self) -> kube::Result<Client> {
        // A certificate that a plugin printed cannot be renewed inside its client.
        let is_valid = |client: &&Client| {
            (client.valid_until()).is_none_or(|end| SystemTime::now() < SystemTime::from(end))
        };
        let mut held = self.client.lock().await;
        if let Some(client) = held.as_ref().filter(is_valid) {
            return Ok(client.clone());
        }
        let unusable = |reason: String| kube::Error::Service(Unusable(reason).into());
        let mut config = connection::resolve(&self.settings)
            .map_err(|error| unusable(format!("{}. {}", error.summary(), error.detail_text())))?;
        // It would repeat a POST that timed out, and so make a second object.
        config.default_retry = false;
        let client = Client::try_from(config).map_err(|error| match error {
            kube::Error::Auth(_) => error,
            _ => unusable(format!(
                "The certificates or the credentials cannot be used: {error}"
            )),
        })?;
        Ok(held.insert(client).clone())
    }

    pub(crate) async fn send(&self, request: &Request<Vec<u8>>) -> kube::Result<Answer> {
        for _ in 0..MOST_RETRIES {
            let outcome = self.send_once(request).await;
            match pause_before_retry(request.method(), &outcome) {
                Some(pause) => sleep(pause).await,
                None => return outcome,
            }
        }
        self.send_once(request).await
    }

    async fn send_once(&self, request: &Request<Vec<u8>>) -> kube::Result<Answer> {
        let client = self.client().await?;
        let response = client.send(request.clone().map(Body::from)).await?;
        let seconds = (response.headers().get(RETRY_AFTER))
            .and_then(|header| header.to_str().ok()?.parse().ok());
        Ok(Answer {
            status: response.status(),
            retry_after: seconds.map(Duration::from_secs),
            body: response.into_body().collect_bytes().await.map(Vec::from),
        })
    }
}

impl Answer {
    /// The body, if that is a whole JSON object.
    pub(crate) fn object(&self) -> Option<Value> {
        self.parse().filter(Value::is_object)
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(self.body.as_ref().ok()?).ok()
    }

    /// Why the server refused.
    pub(crate) fn message(&self) -> String {
        if let Some(message) = self.object().unwrap_or_default()["message"].as_str() {
            return message.to_owned();
        }
        let text = String::from_utf8_lossy(self.body.as_deref().unwrap_or_default());
        format!("The server answered {}. {}", self.status, text.trim())
    }
}

fn pause_before_retry(method: &Method, outcome: &kube::Result<Answer>) -> Option<Duration> {
    match outcome {
        Err(error)
        | Ok(Answer {
            body: Err(error), ..
        }) => (method == Method::GET && is_lost_connection(error)).then_some(PAUSE_AFTER_LOSS),
        // The server goes on with a request that it has stopped waiting for.
        Ok(answer) if method == Method::POST && answer.status == StatusCode::GATEWAY_TIMEOUT => {
            None
        }
        Ok(answer) => answer.retry_after.filter(|_| {
            answer.status.is_server_error() || answer.status == StatusCode::TOO_MANY_REQUESTS
        }),
    }
}

fn is_lost_connection(error: &kube::Error) -> bool {
    causes(error).any(|cause| {
        let kind = cause.downcast_ref().map(io::Error::kind);
        matches!(
            kind,
            Some(ErrorKind::ConnectionReset | ErrorKind::BrokenPipe | ErrorKind::UnexpectedEof)
        ) || (cause.downcast_ref()).is_some_and(hyper::Error::is_incomplete_message)
    })
}

/// Whether the request may have reached the server before this went wrong.
pub(crate) fn may_have_arrived(error: &kube::Error) -> bool {
    causes(error).any(<dyn Error>::is::<hyper::Error>)
}

/// Why a request got no answer.
pub(crate) fn explain(error: &kube::Error) -> String {
    let login = match error {
        kube::Error::Auth(cause) => Some(cause),
        _ => causes(error).find_map(|cause| cause.downcast_ref()),
    };
    // `kube` would quote a plugin's output, which may hold credentials.
    let plugin = "The program that `exec` or the kubeconfig names for credentials";
    match (login, causes(error).last().unwrap_or(error)) {
        (Some(AuthError::AuthExecStart(cause)), _) => format!("{plugin} cannot start: {cause}"),
        (Some(AuthError::AuthExecRun { out, .. }), _) => {
            let complaint = String::from_utf8_lossy(&out.stderr);
            format!("{plugin} ended with {}. {}", out.status, complaint.trim())
        }
        (Some(AuthError::AuthExecParse(_)), _) => format!("{plugin} printed no ExecCredential."),
        (Some(cause), _) => format!("The credentials cannot be used: {cause}"),
        (None, root) if root.is::<Unusable>() => root.to_string(),
        (None, root) => format!("The API server gave no answer: {root}"),
    }
}

/// The error and then its sources.
fn causes(error: &kube::Error) -> impl Iterator<Item = &(dyn Error + 'static)> {
    successors(Some(error as &dyn Error), |&cause| cause.source())
}
