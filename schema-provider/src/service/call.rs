//! One call: runs the author's code safely, and gathers what the user is told.

use std::any::{Any, TypeId};
use std::panic::{self, AssertUnwindSafe};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::{Duration, Instant};

use schema_runtime::{Schema, Scope};
use serde_json::Value;
use tokio::runtime::Handle;
use tokio_util::sync::CancellationToken;

use super::time_limit::TimeLimit;
use crate::context::Exchange;
use crate::expansion::{blame_stored_state, expand};
use crate::secrets::{self, Masks, Secrets};
use crate::tree::{Node, WireShape};
use crate::{Context, Diagnostic, Result, protocol};

/// How long a cancelled call may take to finish. Dropping it at once could orphan what it made.
pub(crate) const GRACE_PERIOD: Duration = Duration::from_secs(3);

pub(super) type Client = Arc<dyn Any + Send + Sync>;

#[derive(Clone, Default)]
pub(super) enum Configuration {
    #[default]
    Missing,
    /// It depends on something that has yet to be applied.
    Unknown,
    Ready {
        provider: Client,
        secrets: Arc<[Arc<Secrets>]>,
    },
}

pub(crate) struct Call<'a> {
    configuration: Configuration,
    exchange: Arc<Exchange>,
    /// What the paths of diagnostics lead into.
    shape: Option<&'a WireShape>,
    limit: Option<TimeLimit>,
    diagnostics: Vec<protocol::Diagnostic>,
}

impl<'a> Call<'a> {
    pub(super) fn new(
        configuration: Configuration,
        cancellation: CancellationToken,
        masks: Arc<Masks>,
    ) -> Self {
        let exchange = Exchange::new(cancellation, masks);
        if let Configuration::Ready { secrets, .. } = &configuration {
            exchange.notes().secrets.extend_from_slice(secrets);
        }
        Self {
            configuration,
            exchange: Arc::new(exchange),
            shape: None,
            limit: None,
            diagnostics: Vec::new(),
        }
    }

    /// A call of no server.
    #[cfg(feature = "testing")]
    pub(crate) fn detached() -> Self {
        Self::new(
            Configuration::Missing,
            CancellationToken::new(),
            Arc::default(),
        )
    }

    /// Says what the call is about, and hides the sensitive parts of these values from now on.
    pub(super) fn concerns(&mut self, shape: &'a WireShape, values: &[&Node<'_>]) {
        self.shape = Some(shape);
        for value in values {
            self.hide(Secrets::of(shape, value));
        }
    }

    pub(super) fn hide(&self, secrets: Arc<Secrets>) {
        self.exchange.notes().secrets.push(secrets);
    }

    pub(super) fn secrets(&self) -> Vec<Arc<Secrets>> {
        let mut secrets = self.exchange.masks.secrets();
        secrets.extend_from_slice(&self.exchange.notes().secrets);
        secrets
    }

    pub(super) fn masks(&self) -> &Masks {
        &self.exchange.masks
    }

    /// Starts the clock.
    pub(super) fn limit(&mut self, limit: Option<TimeLimit>) {
        if let Some(limit) = limit {
            self.exchange.notes().deadline = Instant::now().checked_add(limit.duration);
            self.limit = Some(limit);
        }
    }

    pub(super) fn expand_stored<T: Schema>(&self, state: &Value) -> Result<T> {
        self.expand(state, Scope::Resource)
            .map_err(|error| blame_stored_state(&error))
    }

    pub(super) fn expand<T: Schema>(&self, value: &Value, scope: Scope) -> Result<T> {
        expand(value, scope, self.shape, &self.exchange)
    }

    pub(super) fn awaits_configuration(&self) -> bool {
        matches!(self.configuration, Configuration::Unknown)
    }

    pub(crate) fn bare_context(&self) -> Context {
        Context::new(Arc::new(()), Arc::clone(&self.exchange))
    }

    pub(super) fn context<P: Send + Sync + 'static>(&self) -> Result<Context<P>> {
        let provider = match &self.configuration {
            Configuration::Ready { provider, .. } => Arc::clone(provider).downcast().ok(),
            Configuration::Missing => None,
            Configuration::Unknown => {
                return Err(Diagnostic::new("The provider's configuration is not known yet").detail(
                    "It depends on values that only an apply gives. Apply those resources first, \
                     with -target, or add them to this block's depends_on.",
                ));
            }
        };
        let provider = provider.ok_or("The provider has not been configured")?;
        Ok(Context::new(provider, Arc::clone(&self.exchange)))
    }

    /// Runs the author's code. A panic becomes an error, and an error loses its secrets.
    pub(super) fn run<T>(&self, code: impl FnOnce() -> Result<T>) -> Result<T> {
        catch_panic(code)
            .flatten()
            .map_err(|error| self.redacted(error))
    }

    /// Drives the author's future until it ends, or has outlasted a cancellation.
    pub(super) fn block_on<T>(&self, future: impl Future<Output = Result<T>>) -> Result<T> {
        let mut result = None;
        let missed = self.drive(pin!(async { result = Some(future.await) }));
        match (result, missed) {
            (Some(Ok(value)), _) => Ok(value),
            (result, Some(limit)) => Err(limit.exceeded(result.and_then(Result::err).as_ref())),
            (Some(error), None) => error,
            (None, None) => Err(Diagnostic::new("The operation was cancelled")),
        }
    }

    /// Gives the limit that was missed, if any. Not generic, or each function of each resource
    /// would get its own copy of the runtime's code.
    fn drive(&self, mut future: Pin<&mut dyn Future<Output = ()>>) -> Option<&TimeLimit> {
        let cancellation = &self.exchange.cancellation;
        let deadline = self.exchange.notes().deadline;
        // In a task of its own, the clock runs even while the author's code blocks.
        let clock = deadline.map(|deadline| {
            let cancellation = cancellation.clone();
            tokio::spawn(async move {
                tokio::time::sleep_until(deadline.into()).await;
                cancellation.cancel();
            })
        });
        Handle::current().block_on(async {
            let ended = cancellation.run_until_cancelled(&mut future).await;
            if ended.is_none() {
                // The caller sees from its result whether it ended in time.
                let _ = tokio::time::timeout(GRACE_PERIOD, future).await;
            }
        });
        clock.inspect(tokio::task::JoinHandle::abort);
        let is_late = deadline.is_some_and(|deadline| deadline <= Instant::now());
        self.limit.as_ref().filter(|_| is_late)
    }

    pub(super) fn take_checkpoint(&mut self, expected: TypeId) -> Option<Value> {
        let (found, state) = self.exchange.notes().checkpoint.take()?;
        if found != expected {
            self.fail(
                Diagnostic::new("The provider recorded a checkpoint of another type")
                    .detail("What it made is not in the state. This is a fault in the provider."),
            );
        }
        (found == expected).then_some(state)
    }

    pub(super) fn redacted(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        let known = self.secrets();
        diagnostic.summary = secrets::redact_these(&known, diagnostic.summary);
        diagnostic.detail = secrets::redact_these(&known, diagnostic.detail);
        diagnostic
    }

    pub(super) fn fail(&mut self, error: Diagnostic) {
        self.report(protocol::Diagnostic::ERROR, error);
    }

    pub(super) fn warn(&mut self, warning: Diagnostic) {
        self.report(protocol::Diagnostic::WARNING, warning);
    }

    pub(super) fn has_failed(&self) -> bool {
        self.diagnostics
            .iter()
            .any(|diagnostic| diagnostic.severity == protocol::Diagnostic::ERROR)
    }

    pub(super) fn finish(mut self) -> Vec<protocol::Diagnostic> {
        let warnings = std::mem::take(&mut self.exchange.notes().warnings);
        for warning in warnings {
            self.warn(self.redacted(warning));
        }
        self.diagnostics
    }

    fn report(&mut self, severity: i32, diagnostic: Diagnostic) {
        let path = self.shape.map(|shape| shape.addressable(&diagnostic.path));
        self.diagnostics.push(protocol::Diagnostic {
            severity,
            summary: diagnostic.summary,
            detail: diagnostic.detail,
            attribute: path.filter(|path| !path.steps().is_empty()).map(Into::into),
        });
    }
}

pub(super) fn catch_panic<T>(code: impl FnOnce() -> T) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(code)).map_err(|payload: Box<dyn Any + Send>| {
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or_else(|| payload.downcast_ref::<&str>().copied());
        Diagnostic::new("The provider panicked").detail(format!(
            "{}\n\nThis is a fault in the provider. TF_LOG=error shows where it happened.",
            message.unwrap_or("It gave no message."),
        ))
    })
}
