//! What an author's function can reach beside its arguments.

use std::any::TypeId;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use schema_runtime::{Schema, Scope};
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use crate::Diagnostic;
use crate::secrets::{Masks, Secrets};
use crate::tree::{WireShape, json};

/// The configured provider, warnings and cancellation of one call. A clone refers to the same call.
///
/// Calls that come before the provider is configured get a `Context<()>`.
pub struct Context<P = ()> {
    provider: Arc<P>,
    pub(crate) call: Arc<Exchange>,
}

/// What passes between the server and the author's code during a call.
pub(crate) struct Exchange {
    pub(crate) cancellation: CancellationToken,
    pub(crate) masks: Arc<Masks>,
    notes: Mutex<CallNotes>,
}

#[derive(Default)]
pub(crate) struct CallNotes {
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) checkpoint: Option<(TypeId, Value)>,
    pub(crate) deadline: Option<Instant>,
    /// Those of the provider's configuration, of the call's values, and of every checkpoint.
    pub(crate) secrets: Vec<Arc<Secrets>>,
}

impl Exchange {
    pub(crate) fn new(cancellation: CancellationToken, masks: Arc<Masks>) -> Self {
        Self {
            cancellation,
            masks,
            notes: Mutex::default(),
        }
    }

    pub(crate) fn hide_secrets_of(&self, shape: &WireShape, value: Value) {
        let secrets = Secrets::of(shape, &json::read_what_fits(shape, value).0);
        self.notes().secrets.push(secrets);
    }

    pub(crate) fn notes(&self) -> MutexGuard<'_, CallNotes> {
        self.notes.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<P> Context<P> {
    pub(crate) fn new(provider: Arc<P>, call: Arc<Exchange>) -> Self {
        Self { provider, call }
    }

    /// What [`Provider::configure`](crate::Provider::configure) built.
    pub fn provider(&self) -> &P {
        &self.provider
    }

    /// Shows a warning, whether or not the call succeeds.
    pub fn warn(&self, warning: impl Into<Diagnostic>) {
        let warning = warning.into();
        self.call.notes().warnings.push(warning);
    }

    /// Records the object as [`create`](crate::Resource::create) or
    /// [`update`](crate::Resource::update) has left it so far.
    ///
    /// If the call then fails, panics or is cancelled, Terraform stores the last checkpoint, so
    /// nothing is orphaned. After a create it is tainted, and the next apply replaces it. `state`
    /// must be of the resource's own `State` type. Other calls store no checkpoint.
    ///
    /// In any call, its sensitive values are kept out of messages and logs from here on.
    pub fn checkpoint<T: Schema + 'static>(&self, state: &T) {
        let state = state.flatten();
        let shape = WireShape::new(T::schema().block(Scope::Resource));
        self.call.hide_secrets_of(&shape, state.clone());
        self.call.notes().checkpoint = Some((TypeId::of::<T>(), state));
    }

    /// Keeps a secret out of the messages and logs of every call from here on.
    ///
    /// Use it for one that no sensitive attribute holds, such as a session token.
    pub fn mask(&self, secret: impl AsRef<str>) {
        self.call.masks.add(secret.as_ref());
    }

    /// When the call's [time limit](crate::Timeouts) ends, if it has one.
    pub fn deadline(&self) -> Option<Instant> {
        self.call.notes().deadline
    }

    /// Whether the call should stop: Terraform has asked for that, as it does after Ctrl-C, or the
    /// [deadline](Self::deadline) has passed.
    pub fn is_cancelled(&self) -> bool {
        self.call.cancellation.is_cancelled()
    }

    /// Waits until the call [should stop](Self::is_cancelled).
    ///
    /// The call then has three seconds to return before its future is dropped.
    pub async fn cancelled(&self) {
        self.call.cancellation.cancelled().await;
    }
}

impl<P> Clone for Context<P> {
    fn clone(&self) -> Self {
        Self::new(Arc::clone(&self.provider), Arc::clone(&self.call))
    }
}

impl<P> fmt::Debug for Context<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context")
            .field("is_cancelled", &self.is_cancelled())
            .finish_non_exhaustive()
    }
}
