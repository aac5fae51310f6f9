//! One request and its answer, repeated only where that can do no harm.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::iter::successors;
use std::time::Duration;

use http::header::RETRY_AFTER;
use http::{Method, Request, StatusCode};
use kube::client::Body;
use kube::{Client, Config};
use serde_json::Value;
use tokio::time::sleep;

const MOST_RETRIES: usize = 10;
const PAUSE_AFTER_LOSS: Duration = Duration::from_secs(1);

pub(crate) struct Transport(Client);

/// What the server said, whatever the status.
pub(crate) struct Answer {
    pub(crate) status: StatusCode,
    retry_after: Option<Duration>,
    body: kube::Result<Vec<u8>>,
}

impl Transport {
    pub(crate) fn new(mut config: Config) -> kube::Result<Self> {
        // It would repeat a POST that timed out, and so make a second object.
        config.default_retry = false;
        Client::try_from(config).map(Self)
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
        let response = self.0.send(request.clone().map(Body::from)).await?;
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
        let body = serde_json::from_slice(self.body.as_ref().ok()?).ok();
        body.filter(Value::is_object)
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

/// The error and then its sources.
pub(crate) fn causes(error: &kube::Error) -> impl Iterator<Item = &(dyn Error + 'static)> {
    successors(Some(error as &dyn Error), |&cause| cause.source())
}
