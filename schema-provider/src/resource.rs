//! The traits that an author implements.

use std::time::Duration;

use schema_runtime::Schema;
use serde_json::Value;

use crate::{Context, Diagnostic, Partial, Plan, Result};

pub(crate) const NO_IMPORT: &str = "This resource type does not support import";

/// A configured client, which every other call reaches through [`Context::provider`].
///
/// ```
/// use schema_provider::{Context, Provider, Result};
/// use schema_runtime::Schema;
///
/// #[derive(Schema)]
/// struct Settings {
///     #[schema(required)]
///     endpoint: String,
/// }
///
/// struct Client {
///     endpoint: String,
/// }
///
/// impl Provider for Client {
///     type Config = Settings;
///
///     async fn configure(_: &Context, settings: Settings) -> Result<Self> {
///         Ok(Client { endpoint: settings.endpoint })
///     }
/// }
/// ```
pub trait Provider: Sized + Send + Sync + 'static {
    /// The contents of the `provider` block.
    type Config: Schema;

    /// Builds the client. It is not called while the configuration holds an unknown value.
    fn configure(context: &Context, config: Self::Config) -> impl Future<Output = Result<Self>>;
}

/// Something that Terraform creates, reads, updates and deletes.
///
/// Implement it on the derived struct itself, as in the [crate's example](crate), or on a marker
/// type when the struct is foreign or one implementation serves many structs.
///
/// Return what the API holds. The user's spelling, order, and null or empty are restored for
/// you. Each call has a thread of its own, so it may block and need not be `Send`.
pub trait Resource: 'static {
    /// The provider that serves it.
    type Provider: Provider;

    /// Its attributes.
    type State: Schema;

    /// Whether [`read`](Self::read) runs before an update, when the API may hold a block that the
    /// state does not. [`update`](Self::update) then finds that block in both its arguments.
    ///
    /// Turn it off to save the request only if `update` sends nothing but what differs between the
    /// two. One that writes the whole object would delete those blocks.
    const READS_BEFORE_UPDATE: bool = true;

    /// How long each of the four operations may take, unless the user's `timeouts` block says
    /// otherwise. The call is then [cancelled](Context::cancelled), and fails.
    ///
    /// A field `timeouts: Option<Timeouts>` is [that block](crate::Timeouts), and is enforced with
    /// or without this default. With it, the field may also be a struct of your own that has only
    /// some of the four durations.
    const TIMEOUT: Option<Duration> = None;

    /// Creates the object. In `planned`, the computed fields that the user left out are unset.
    ///
    /// A creation of several steps should call [`Context::checkpoint`] once the object exists.
    fn create(
        context: &Context<Self::Provider>,
        planned: Self::State,
    ) -> impl Future<Output = Result<Self::State>>;

    /// Fetches the object, or gives `None` if it is gone.
    fn read(
        context: &Context<Self::Provider>,
        prior: Self::State,
    ) -> impl Future<Output = Result<Option<Self::State>>>;

    /// Changes the object in place. After an error, Terraform keeps the last
    /// [checkpoint](Context::checkpoint), or else the prior state.
    ///
    /// In `planned`, computed fields hold their prior values, and `volatile` ones are unset.
    /// Blocks that the API holds and the state leaves out are filled in, so `planned` can be
    /// written whole. If the API also holds keys that the struct lacks, see
    /// [`apply_change`](crate::apply_change).
    fn update(
        context: &Context<Self::Provider>,
        prior: Self::State,
        planned: Self::State,
    ) -> impl Future<Output = Result<Self::State>>;

    /// Deletes the object. One that is gone already should be no error.
    fn delete(
        context: &Context<Self::Provider>,
        prior: Self::State,
    ) -> impl Future<Output = Result<()>>;

    /// Turns an import id into enough of a state for [`read`](Self::read), which follows.
    ///
    /// A field that is left as `#[derive(Default)]` makes it takes the schema's `default`.
    fn import(
        context: &Context<Self::Provider>,
        id: &str,
    ) -> impl Future<Output = Result<Self::State>> {
        let _ = (context, id);
        async { Err(Diagnostic::new(NO_IMPORT)) }
    }

    /// Checks a configuration that is wholly known and has passed the schema's validators.
    ///
    /// # Errors
    ///
    /// An error refuses the configuration; [`Context::warn`] lets it through.
    fn validate(context: &Context, config: Self::State) -> Result<()> {
        let _ = (context, config);
        Ok(())
    }

    /// Checks what is known of a configuration that has passed the schema's validators.
    ///
    /// It always runs, before [`validate`](Self::validate), which must wait for apply if anything
    /// is unknown. A check that needs only a few attributes belongs here.
    ///
    /// # Errors
    ///
    /// An error refuses the configuration; [`Context::warn`] lets it through.
    fn validate_partial(context: &Context, config: Partial<'_>) -> Result<()> {
        let _ = (context, config);
        Ok(())
    }

    /// Adjusts the plan that the schema gave. It runs for every plan but a destroy.
    ///
    /// Terraform plans again during apply, and what was known the first time must not change.
    ///
    /// # Errors
    ///
    /// An error fails the plan.
    fn plan(plan: &mut Plan<'_, Self::State>) -> Result<()> {
        let _ = plan;
        Ok(())
    }

    /// Rewrites state that was stored under an earlier `version`, once, whatever the gap.
    ///
    /// The upgrade by shape runs afterwards, so this need only do what that cannot.
    ///
    /// # Errors
    ///
    /// An error fails the run and leaves the stored state alone.
    fn upgrade(context: &Context, version: u32, state: &mut Value) -> Result<()> {
        let _ = (context, version, state);
        Ok(())
    }
}

/// Something that Terraform only reads.
///
/// The struct of a resource serves as it is: its `lookup` fields are the arguments, and all
/// others are computed.
///
/// ```
/// # use schema_provider::{Context, DataSource, Provider, Result};
/// # use schema_runtime::Schema;
/// # #[derive(Schema)]
/// # struct Machine {}
/// # impl Provider for Machine {
/// #     type Config = Self;
/// #     async fn configure(_: &Context, config: Self) -> Result<Self> { Ok(config) }
/// # }
/// #[derive(Schema)]
/// struct Variable {
///     #[schema(lookup)]
///     name: String,
///     value: String,
/// }
///
/// impl DataSource for Variable {
///     type Provider = Machine;
///     type State = Self;
///
///     async fn read(_: &Context<Machine>, lookup: Self) -> Result<Self> {
///         Ok(Self { value: std::env::var(&lookup.name)?, ..lookup })
///     }
/// }
/// ```
pub trait DataSource: 'static {
    /// The provider that serves it.
    type Provider: Provider;

    /// Its attributes.
    type State: Schema;

    /// Fetches the object that the `lookup` fields name. A missing object is an error, unless
    /// [`exists`](Self::exists) says otherwise.
    fn read(
        context: &Context<Self::Provider>,
        lookup: Self::State,
    ) -> impl Future<Output = Result<Self::State>>;

    /// Whether what [`read`](Self::read) gave is an object, for a data source that may find none.
    ///
    /// If not, each computed attribute that `read` left as it came is null, and not its zero.
    fn exists(found: &Self::State) -> bool {
        let _ = found;
        true
    }
}
