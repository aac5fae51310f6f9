//! Waiting for the cluster to act on a change.

use std::time::Duration;

use schema_provider::{Context, Diagnostic, Result};
use serde_json::Value;
use tokio::time::sleep;

use crate::api::{Api, Location};

/// Something that must come true before a new object counts as created.
pub(crate) struct Wait {
    /// The object to watch.
    pub(crate) at: Location,
    pub(crate) is_ready: fn(&Value) -> bool,
    /// Completes "waiting for the object to …".
    pub(crate) goal: &'static str,
    /// The attribute that turns this wait off.
    pub(crate) switch: &'static str,
    pub(crate) timeout: Duration,
}

impl Wait {
    pub(crate) async fn finish(&self, context: &Context<Api>) -> Result<()> {
        let Self {
            at, goal, switch, ..
        } = self;
        let is_ready = |object: Option<&Value>| object.is_some_and(self.is_ready);
        let advice = format!("Allow more time in `timeouts`, or set `{switch} = false`.");
        until(context, at, self.timeout, is_ready, goal, &advice).await
    }
}

/// Polls one object until `is_done`, the timeout or a cancellation.
pub(crate) async fn until(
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

/// The configured timeout, or else so many minutes. A negative one has passed already.
pub(crate) fn timeout(configured: Option<&schema_runtime::Duration>, minutes: u64) -> Duration {
    configured.map_or(Duration::from_mins(minutes), |given| {
        given.try_into().unwrap_or_default()
    })
}
