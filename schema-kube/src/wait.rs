//! Waiting for the cluster to act on a change.

use std::time::{Duration, Instant};

use schema_provider::{Context, Diagnostic, Result};
use schema_runtime::{Schema, Scope, Table};
use serde_json::Value;
use tokio::time::sleep;

use crate::api::{Api, Location};
use crate::reasons;
use crate::served::Served;

/// How long the server may take over the look at which the time is up.
const LAST_LOOK: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Operation {
    Create,
    Update,
    Delete,
}

/// What one look at an object says.
#[derive(PartialEq)]
pub(crate) enum Progress {
    Pending,
    Over,
    Failed,
}

/// One wait, and how to speak of it.
pub(crate) struct Vigil<'a> {
    /// Completes "waiting for the object to …".
    goal: &'a str,
    timeout: Duration,
    /// What the user can do when the time is up.
    advice: Vec<String>,
}

/// Waits for all that the kind and the configuration ask of an object that the server has just
/// answered with. Gives what the object has become, if it was looked at again.
pub(crate) async fn after_write<S: Served>(
    context: &Context<Api>,
    operation: Operation,
    written: &S::State,
    answer: &Value,
) -> Result<Option<Value>> {
    let attributes = written.flatten();
    let mut latest = None;
    for wait in S::description().waits() {
        let is_due = operation == Operation::Create || wait.follows_updates();
        if !(is_due && wait.is_on(&attributes) && wait.applies_to(answer)) {
            continue;
        }
        let at = match wait.watched() {
            Some((collection, name)) => {
                let namespace = S::namespace(written).or(S::name(written));
                Location::new(collection, namespace, Some(name))
            }
            None if wait.is_over(&attributes, Some(answer)) => continue,
            None => S::location(written),
        };
        let mut vigil = Vigil::new(
            wait.goal(),
            wait.timeout(),
            operation,
            S::State::schema(),
            &attributes,
        );
        let off = |switch| format!("To go on without waiting, set `{switch} = {}`.", wait.off());
        vigil.advice.extend(wait.switch().map(off));
        let progress = |live: Option<&Value>| match live {
            _ if wait.is_over(&attributes, live) => Progress::Over,
            Some(live) if wait.has_failed(live) => Progress::Failed,
            None if wait.watched().is_none() => Progress::Failed,
            _ => Progress::Pending,
        };
        let seen = vigil.keep(context, &at, &progress).await?;
        if wait.watched().is_none() {
            latest = seen;
        }
    }
    Ok(latest)
}

/// Waits until no object has this name and uid, if the kind asks for that.
pub(crate) async fn for_deletion<S: Served>(
    context: &Context<Api>,
    at: &Location,
    deleted: &S::State,
    uid: Option<&str>,
) -> Result<()> {
    let Some(timeout) = S::description().deletion_wait() else {
        return Ok(());
    };
    let progress = |live: Option<&Value>| match live {
        Some(live) if uid.is_none_or(|uid| live["metadata"]["uid"] == uid) => Progress::Pending,
        _ => Progress::Over,
    };
    let vigil = Vigil::new(
        "disappear",
        timeout,
        Operation::Delete,
        S::State::schema(),
        &deleted.flatten(),
    );
    vigil.keep(context, at, &progress).await.map(drop)
}

impl<'a> Vigil<'a> {
    /// It lasts for `timeout`, unless the `timeouts` of the resource say otherwise.
    pub(crate) fn new(
        goal: &'a str,
        timeout: Duration,
        operation: Operation,
        resource: &'static Table,
        attributes: &Value,
    ) -> Self {
        let key = match operation {
            Operation::Create => "create",
            Operation::Update => "update",
            Operation::Delete => "delete",
        };
        let timeouts = resource.block(Scope::Resource).attribute("timeouts");
        let setting = timeouts.and_then(|timeouts| timeouts.ty().block()?.attribute(key));
        let advice = setting.map(|_| format!("Allow more time with `timeouts.{key}`."));
        let given = attributes["timeouts"][key].as_str();
        let given = given.and_then(|text| text.parse::<schema_runtime::Duration>().ok());
        Self {
            goal,
            // A negative one has passed already.
            timeout: given.map_or(timeout, |given| (&given).try_into().unwrap_or_default()),
            advice: Vec::from_iter(advice),
        }
    }

    /// Polls one object until the wait is over, and gives it as it then was.
    pub(crate) async fn keep(
        self,
        context: &Context<Api>,
        at: &Location,
        progress: &dyn Fn(Option<&Value>) -> Progress,
    ) -> Result<Option<Value>> {
        let (api, mut live) = (context.provider(), None);
        let poll = async {
            let (start, mut pause) = (Instant::now(), Duration::from_millis(20));
            loop {
                live = api.get(at).await?;
                let left = self.timeout.saturating_sub(start.elapsed());
                match progress(live.as_ref()) {
                    Progress::Pending if !left.is_zero() => sleep(pause.min(left)).await,
                    end => return Ok::<_, Diagnostic>(end),
                }
                pause = Duration::from_secs(2).min(pause * 2);
            }
        };
        let (label, goal) = (&at.label, self.goal);
        let end = tokio::select! {
            end = poll => end?,
            () = sleep(self.timeout.saturating_add(LAST_LOOK)) => Progress::Pending,
            () = context.cancelled() => {
                return Err(Diagnostic::new(format!("Stopped waiting for {label} to {goal}")));
            }
        };
        let (summary, advice) = match end {
            Progress::Over => return Ok(live),
            Progress::Failed if live.is_none() => (
                format!("{label} was deleted before it could {goal}"),
                Vec::new(),
            ),
            Progress::Failed => (format!("{label} failed to {goal}"), Vec::new()),
            Progress::Pending => (
                format!(
                    "Timed out after {:?} waiting for {label} to {goal}",
                    self.timeout
                ),
                self.advice,
            ),
        };
        let reasons = match &live {
            Some(live) => reasons::of(api, live).await,
            None => Vec::new(),
        };
        let reasons: Vec<_> = reasons.iter().map(|line| format!("- {line}")).collect();
        let detail = format!("{}\n\n{}", reasons.join("\n"), advice.join(" "));
        Err(Diagnostic::new(summary).detail(detail.trim()))
    }
}
