//! Values that last for one run.

use std::time::Duration;

use schema_runtime::Schema;

use crate::{Context, Provider, Result};

/// Something that Terraform opens for one run and never stores, such as a token.
///
/// The struct is written as for a resource, with its results `computed_only`. Once
/// [`open`](Self::open) has returned them, their texts are kept out of every message and log, as
/// sensitive values are.
pub trait EphemeralResource: 'static {
    /// The provider that serves it.
    type Provider: Provider;

    /// Its arguments and results.
    type State: Schema;

    /// Makes or fetches it. What the user set stays as it was written.
    fn open(
        context: &Context<Self::Provider>,
        config: Self::State,
    ) -> impl Future<Output = Result<Self::State>>;

    /// How soon [`renew`](Self::renew) must follow the call that gave `state`, if at all.
    fn renew_after(state: &Self::State) -> Option<Duration> {
        let _ = state;
        None
    }

    /// Extends its life. The result goes only to the next `renew` or `close`: the configuration
    /// keeps the values that `open` gave.
    fn renew(
        context: &Context<Self::Provider>,
        state: Self::State,
    ) -> impl Future<Output = Result<Self::State>> {
        let _ = context;
        async { Ok(state) }
    }

    /// Gives it up, when the run no longer needs it.
    fn close(
        context: &Context<Self::Provider>,
        state: Self::State,
    ) -> impl Future<Output = Result<()>> {
        let _ = (context, state);
        async { Ok(()) }
    }
}
