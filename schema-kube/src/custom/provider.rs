//! A provider that is a list of custom resources.

#[cfg(feature = "command")]
use kops_types::command::CustomKind;
use kops_types::kubernetes::Kind;
use kube::core::Resource;
use kube::core::object::{HasSpec, HasStatus};
use schema_provider::Server;

use super::operator::{NoStatus, Operated, Part, Scope};
use crate::served::Served;
use crate::{Api, Lookup, Plain, add_resource, objects};

/// A provider of custom resources, each as a resource and a data source.
///
/// `kops-types mirror --provider NAME` writes one from definitions. An operator serves its own type:
///
/// ```no_run
/// use kube::CustomResource;
/// use schema_kube::CustomProvider;
/// use schema_runtime::Schema;
/// use schemars::JsonSchema;
/// use serde::{Deserialize, Serialize};
///
/// #[derive(CustomResource, Schema, Clone, Debug, Serialize, Deserialize, JsonSchema)]
/// #[kube(group = "example.com", version = "v1", kind = "Backup", namespaced)]
/// struct BackupSpec {
///     #[schema(required)]
///     volume: String,
/// }
///
/// let provider = CustomProvider::new("example.com/demo/backups");
/// provider.custom_resource::<Backup>("backups_backup").into_server().serve();
/// ```
#[derive(Debug)]
#[must_use = "a provider does nothing until it is run"]
pub struct CustomProvider {
    pub(super) server: Server<Api>,
    #[cfg(feature = "command")]
    pub(super) kinds: Vec<CustomKind>,
}

impl CustomProvider {
    /// A provider at this address; see [`Server::new`].
    pub fn new(address: impl Into<String>) -> Self {
        Self {
            server: Server::new(address),
            #[cfg(feature = "command")]
            kinds: Vec::new(),
        }
    }

    /// Serves a kind under the names in its description.
    pub fn kind<K: Kind>(mut self) -> Self {
        let names = K::DESCRIPTION.data_source_names().iter().copied();
        let server = add_resource::<Plain<K>>(self.server);
        self.server = names.fold(server, Server::data_source::<Lookup<Plain<K>>>);
        self.convert::<Plain<K>>(K::DESCRIPTION.resource_name())
    }

    /// Serves the type that `#[derive(CustomResource)]` makes of a spec, which also derives `Schema`.
    pub fn custom_resource<K>(self, name: &str) -> Self
    where
        K: Resource<DynamicType = (), Scope: Scope> + HasSpec<Spec: Part> + 'static,
    {
        self.operated::<K, NoStatus>(name)
    }

    /// As [`custom_resource`](Self::custom_resource), and shows the status, which derives `Schema`
    /// too.
    pub fn custom_resource_with_status<K>(self, name: &str) -> Self
    where
        K: Resource<DynamicType = (), Scope: Scope> + HasSpec<Spec: Part> + 'static,
        K: HasStatus<Status: Part>,
    {
        self.operated::<K, K::Status>(name)
    }

    /// The server, to add more to it or to test it.
    pub fn into_server(self) -> Server<Api> {
        self.server
    }

    fn operated<K, Status: Part>(mut self, name: &str) -> Self
    where
        K: Resource<DynamicType = (), Scope: Scope> + HasSpec<Spec: Part> + 'static,
    {
        let server = objects::add_as::<Operated<K, Status>>(self.server, name);
        self.server = server.data_source::<Operated<K, Status>>(name);
        self.convert::<Operated<K, Status>>(name)
    }

    /// Has `hcl` convert its objects.
    #[cfg_attr(not(feature = "command"), expect(unused))]
    fn convert<S: Served>(mut self, name: &str) -> Self {
        #[cfg(feature = "command")]
        (self.kinds).push(CustomKind::new::<S::State>(S::description(), name));
        self
    }
}
