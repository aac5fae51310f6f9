//! Waiting for the cluster to act on a change.

use std::time::Duration;

use kops_types::kubernetes::Kind;
use schema_provider::{Context, Diagnostic, Result};
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::api::{Api, Location};

const DELETE_TIMEOUT: Duration = Duration::from_mins(5);

/// Waits for all that the kind and the configuration ask of a new object, and says whether that
/// was anything.
pub(crate) async fn for_creation<K: Kind>(context: &Context<Api>, created: &K) -> Result<bool> {
    let (attributes, object) = (created.flatten(), json!(created));
    let mut has_waited = false;
    for wait in K::DESCRIPTION.waits() {
        if !(wait.is_on(&attributes) && wait.applies_to(&object)) {
            continue;
        }
        let at = match wait.watched() {
            Some((collection, name)) => {
                let namespace = created.namespace().or(created.name());
                Location::new(collection, namespace, Some(name))
            }
            None => Location::of(created),
        };
        let timeout = configured(&attributes, "create").unwrap_or(wait.timeout());
        let is_over = |live: Option<&Value>| live.is_some_and(|live| wait.is_over(live));
        let advice = format!(
            "Allow more time in `timeouts`, or set `{} = false`.",
            wait.switch()
        );
        until(context, &at, timeout, is_over, wait.goal(), &advice).await?;
        has_waited = true;
    }
    Ok(has_waited)
}

/// Waits until no object has this name and uid.
pub(crate) async fn for_deletion<K: Kind>(
    context: &Context<Api>,
    deleted: &K,
    uid: Option<&str>,
) -> Result<()> {
    let timeout = configured(&deleted.flatten(), "delete").unwrap_or(DELETE_TIMEOUT);
    let is_another = |live: &Value| uid.is_some_and(|uid| live["metadata"]["uid"] != uid);
    let is_gone = |live: Option<&Value>| live.is_none_or(is_another);
    let advice = "A finalizer may hold it back: see `kubectl describe`.";
    let at = Location::of(deleted);
    until(context, &at, timeout, is_gone, "disappear", advice).await
}

/// Polls one object until `is_done`, the timeout or a cancellation.
async fn until(
    context: &Context<Api>,
    at: &Location,
    timeout: Duration,
    is_done: impl Fn(Option<&Value>) -> bool,
    goal: &str,
    advice: &str,
) -> Result<()> {
    let poll = async {
        let mut pause = Duration::from_millis(50);
        while !is_done(context.provider().get(at).await?.as_ref()) {
            sleep(pause).await;
            pause = Duration::from_secs(2).min(pause * 2);
        }
        Ok(())
    };
    let waiting = format!("waiting for {} to {goal}", at.label);
    tokio::select! {
        result = poll => result,
        () = context.cancelled() => Err(Diagnostic::new(format!("Stopped {waiting}"))),
        () = sleep(timeout) => {
            Err(Diagnostic::new(format!("Timed out after {timeout:?} {waiting}")).detail(advice))
        }
    }
}

/// One of the `timeouts`. A negative one has passed already.
fn configured(attributes: &Value, operation: &str) -> Option<Duration> {
    let given: schema_runtime::Duration =
        attributes["timeouts"][operation].as_str()?.parse().ok()?;
    Some((&given).try_into().unwrap_or_default())
}
