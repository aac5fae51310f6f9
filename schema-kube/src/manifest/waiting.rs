//! Waiting for a manifest's kind, its goal and its end. The server enforces the time limits.

use std::sync::Arc;
use std::time::{Duration, Instant};

use schema_provider::{Context, Diagnostic, Result};
use serde_json::Value;
use tokio::time::sleep;

use super::state::matcher;
use super::{Manifest, drift, rollout};
use crate::api::Location;
use crate::untyped::{ServedKind, Shape};
use crate::{Api, ObjectId};

/// A definition that was just applied takes a moment to be served, and another to be published.
/// Waiting longer would only put off the error for a misspelt kind.
const UNTIL_SERVED: Duration = Duration::from_secs(30);
const UNTIL_PUBLISHED: Duration = Duration::from_secs(5);

/// Pauses that grow from a twentieth of a second to a whole one.
struct Pauses<'a>(&'a Context<Api>, Instant);

impl<'a> Pauses<'a> {
    fn start(context: &'a Context<Api>) -> Self {
        Self(context, Instant::now())
    }

    /// Whether to try again.
    async fn pause_within(&self, limit: Duration) -> bool {
        let waited = self.1.elapsed();
        let pause = (waited / 2).clamp(Duration::from_millis(50), Duration::from_secs(1));
        waited < limit
            && tokio::select! {
                () = sleep(pause) => true,
                () = self.0.cancelled() => false,
            }
    }
}

pub(super) async fn for_kind(
    context: &Context<Api>,
    id: &ObjectId,
) -> Result<(ServedKind, Arc<Shape>)> {
    let (api, pauses) = (context.provider(), Pauses::start(context));
    // No definition can add to a group without a dot, such as `apps`.
    let patience = if id.api_version.contains('.') {
        UNTIL_SERVED
    } else {
        Duration::ZERO
    };
    while api.find_kind(id).await?.is_none() && pauses.pause_within(patience).await {}
    let (kind, pauses) = (api.kind(id).await?, Pauses::start(context));
    loop {
        let shape = api.shape(id).await;
        if shape.is_some() || !pauses.pause_within(UNTIL_PUBLISHED).await {
            return Ok((kind, shape.unwrap_or_default()));
        }
    }
}

/// Gives the object once it is as `wait` asks.
pub(super) async fn for_goal(
    context: &Context<Api>,
    at: &Location,
    state: &Manifest,
    mut live: Value,
) -> Result<Value> {
    let pauses = Pauses::start(context);
    loop {
        let lack = lack(state, &live).map_err(|cause| at.failure("wait for", cause))?;
        let Some(lack) = lack else { return Ok(live) };
        if !pauses.pause_within(Duration::MAX).await {
            let summary = format!("Gave up waiting for {}: {lack}", at.label);
            return Err(Diagnostic::new(summary));
        }
        let found = context.provider().get(at).await?;
        live = found.ok_or_else(|| at.failure("wait for", "It has been deleted."))?;
    }
}

pub(super) async fn for_end(context: &Context<Api>, at: &Location, uid: &Value) -> Result<()> {
    let (api, pauses) = (context.provider(), Pauses::start(context));
    while let Some(live) = api
        .get(at)
        .await?
        .filter(|it| it["metadata"]["uid"] == *uid)
    {
        if !pauses.pause_within(Duration::MAX).await {
            let finalizers = &live["metadata"]["finalizers"];
            let cause =
                (finalizers.is_array()).then(|| format!("It has the finalizers {finalizers}."));
            return Err(Diagnostic::new(format!("{} is still there", at.label))
                .detail(cause.unwrap_or_default()));
        }
    }
    Ok(())
}

/// What is not yet as `wait` asks. No value is quoted, since the object may be a secret.
fn lack(state: &Manifest, live: &Value) -> Result<Option<String>, String> {
    let older = state.wait_for.iter().flat_map(|wait| &wait.fields);
    for (path, pattern) in older.chain(state.wait.iter().flat_map(|wait| &wait.fields)) {
        let (pointer, regex) = matcher(path, pattern)?;
        let Some(value) = live.pointer(&pointer).filter(|value| !value.is_null()) else {
            return Ok(Some(format!("`{path}` is not set")));
        };
        match drift::text(value) {
            Some(text) if regex.is_match(&text) => {}
            Some(_) => return Ok(Some(format!("`{path}` does not match `{pattern}`"))),
            None if pattern == "*" => {}
            None => return Err(format!("`{path}` is no scalar. Name a field inside it.")),
        }
    }
    let Some(wait) = &state.wait else {
        return Ok(None);
    };
    for wanted in &wait.conditions {
        let (name, status) = (&wanted.r#type, &wanted.status);
        let mut conditions = live["status"]["conditions"]
            .as_array()
            .into_iter()
            .flatten();
        if !conditions.any(|it| it["type"] == *name && it["status"] == *status) {
            return Ok(Some(format!("the condition {name} is not {status}")));
        }
    }
    if wait.rollout {
        rollout::lack(live)
    } else {
        Ok(None)
    }
}
