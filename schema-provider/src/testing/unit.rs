//! What a test needs to call one of the author's functions itself.

use std::any::TypeId;
use std::sync::Arc;

use schema_runtime::__private::unchecked;
use schema_runtime::{Schema, Scope};
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::failure::passed;
use super::planned::Planned;
use super::{client, wire};
use crate::context::Exchange;
use crate::protocol::calls::PlanRequest;
use crate::service::{Call, planning};
use crate::tree::WireShape;
use crate::{Context, Diagnostic, Plan, Result};

impl<P> Context<P> {
    /// A context of no call, for a unit test. Where no provider is needed, pass `()`.
    pub fn for_test(provider: P) -> Self {
        let exchange = Exchange::new(CancellationToken::new(), Arc::default());
        Self::new(Arc::new(provider), Arc::new(exchange))
    }

    /// The warnings so far, for a test.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        self.call.notes().warnings.clone()
    }

    /// The last [checkpoint](Self::checkpoint), for a test, if it is a `T`.
    pub fn last_checkpoint<T: Schema + 'static>(&self) -> Option<T> {
        let (found, state) = self.call.notes().checkpoint.clone()?;
        T::expand_with(&state, unchecked())
            .ok()
            .filter(|_| found == TypeId::of::<T>())
    }

    /// Cancels a context that [`for_test`](Self::for_test) made, as Ctrl-C would.
    pub fn cancel(&self) {
        self.call.cancellation.cancel();
    }
}

/// Runs one of your `async` functions in a test that has no runtime.
///
/// # Panics
///
/// Inside a Tokio runtime.
pub fn block_on<F: Future>(future: F) -> F::Output {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime
        .expect("a Tokio runtime should start")
        .block_on(future)
}

/// Makes the [`Plan`] of `config` over `prior`, which is null for a create, and lets `adjust` have
/// it. That is usually your [`Resource::plan`](crate::Resource::plan).
///
/// # Errors
///
/// The error of `adjust`, or of an edit that it made.
///
/// # Panics
///
/// If a value does not fit `T`, or Terraform would refuse the plan.
#[track_caller]
pub fn plan<T: Schema>(
    prior: &Value,
    config: &Value,
    adjust: impl FnOnce(&mut Plan<'_, T>) -> Result<()>,
) -> Result<Planned> {
    let shape = WireShape::new(T::schema().block(Scope::Resource));
    let config = wire::configuration(&shape, config);
    let request = PlanRequest {
        prior_state: wire::send(&shape, prior)?,
        config: wire::send(&shape, &config)?,
        ..PlanRequest::default()
    };
    let response = planning::plan_with(&shape, &mut Call::detached(), &request, |call, draft| {
        adjust(&mut Plan::new(draft, call.bare_context()))
    })?;
    let prior = wire::receive(&shape, Some(&request.prior_state))?;
    let planned = client::planned(&shape, &prior, &config, response);
    Ok(passed(T::schema().name(), planned))
}
