//! What names an object, apart from its state.

use schema_runtime::Schema;
use serde_json::Value;

use crate::{Context, Resource, Result};

/// A resource whose objects have an identity, by which an `import` block can name them.
///
/// Serve it with [`Server::identified_resource`](crate::Server::identified_resource).
pub trait Identified: Resource {
    /// A struct of scalars and lists of them. An import must give its `required` fields, and
    /// `#[schema(version = N)]` on it is the identity's own version.
    type Identity: Schema;

    /// The identity of an object, which must not change while the object lives.
    fn identity(state: &Self::State) -> Self::Identity;

    /// Turns an identity into enough of a state for [`read`](Resource::read), as
    /// [`import`](Resource::import) does for an id.
    fn import_identity(
        context: &Context<Self::Provider>,
        identity: Self::Identity,
    ) -> impl Future<Output = Result<Self::State>>;

    /// Rewrites an identity of an earlier version, as [`upgrade`](Resource::upgrade) does for state.
    ///
    /// # Errors
    ///
    /// An error fails the run and leaves the stored identity alone.
    fn upgrade_identity(context: &Context, version: u32, identity: &mut Value) -> Result<()> {
        let _ = (context, version, identity);
        Ok(())
    }
}
