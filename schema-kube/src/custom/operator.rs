//! The type that `#[derive(CustomResource)]` makes, as a resource.

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::sync::{Mutex, PoisonError};

use kops_types::ImportId;
use kops_types::kubernetes::{
    ClusterMetadata, Collection, DeleteTimeout, Description, Metadata, ObjectMetadata,
};
use kube::core::object::HasSpec;
use kube::core::{ClusterResourceScope, NamespaceResourceScope, Resource};
use schema_provider::{Context, DataSource, Result};
use schema_runtime::Schema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::served::Served;
use crate::{Api, lookup, objects};

/// A struct that derives `Schema`, `Serialize` and `Deserialize`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be served",
    note = "derive `Schema`, `Serialize` and `Deserialize` on the spec, and on any status"
)]
pub trait Part: Schema + Serialize + DeserializeOwned + 'static {}

impl<T: Schema + Serialize + DeserializeOwned + 'static> Part for T {}

/// One of the two scopes that a custom resource can have.
pub trait Scope {
    type Metadata: ObjectMetadata + Part;
}

impl Scope for NamespaceResourceScope {
    type Metadata = Metadata;
}

impl Scope for ClusterResourceScope {
    type Metadata = ClusterMetadata;
}

/// A custom resource.
#[derive(Schema, Serialize, Deserialize)]
pub(super) struct CustomObject<M, Spec, Status> {
    /// The name, after the namespace and a `/` if it has one.
    #[schema(computed_only)]
    #[serde(skip)]
    id: Option<String>,
    /// The name, labels and annotations.
    #[schema(required, output)]
    metadata: M,
    #[schema(required, nesting = "attribute")]
    spec: Option<Spec>,
    #[schema(computed_only, volatile, nesting = "attribute")]
    status: Option<Status>,
    /// How long to wait for the object's finalizers.
    #[schema(resource_only, nesting = "single")]
    #[serde(skip)]
    timeouts: Option<DeleteTimeout>,
}

/// The status of a kind that has none, which is always null.
#[derive(Schema, Serialize, Deserialize)]
pub(super) struct NoStatus {}

/// An operator's types need not be comparable.
impl<M: Part, Spec: Part, Status: Part> PartialEq for CustomObject<M, Spec, Status> {
    fn eq(&self, other: &Self) -> bool {
        json!(self) == json!(other)
    }
}

/// The resource and the data source of `K`.
pub(super) struct Operated<K, Status>(PhantomData<(K, Status)>);

impl<K, Status: Part> Served for Operated<K, Status>
where
    K: Resource<DynamicType = (), Scope: Scope> + HasSpec<Spec: Part> + 'static,
{
    type State = CustomObject<<K::Scope as Scope>::Metadata, K::Spec, Status>;

    const NAMESPACED: bool = <K::Scope as Scope>::Metadata::NAMESPACED;

    fn description() -> Description {
        let names = [K::api_version(&()), K::kind(&()), K::plural(&())];
        let [api_version, kind, plural] = names.map(|name| interned(&name));
        let collection = if Self::NAMESPACED {
            Collection::namespaced(api_version, kind, plural)
        } else {
            Collection::cluster_wide(api_version, kind, plural)
        };
        // The provider gives the resource its name.
        Description::custom(collection, &[""])
    }

    fn namespace(state: &Self::State) -> Option<&str> {
        state.metadata.namespace()
    }

    fn name(state: &Self::State) -> Option<&str> {
        state.metadata.name()
    }

    fn set_id(state: &mut Self::State) {
        let id = |name| ImportId::new(Self::namespace(state), name).to_string();
        state.id = Self::name(state).map(id);
    }

    fn complete(found: &mut Self::State, known: &Self::State) {
        Self::set_id(found);
        found.timeouts.clone_from(&known.timeouts);
    }
}

impl<K, Status: Part> DataSource for Operated<K, Status>
where
    K: Resource<DynamicType = (), Scope: Scope> + HasSpec<Spec: Part> + 'static,
{
    type Provider = Api;
    type State = CustomObject<<K::Scope as Scope>::Metadata, K::Spec, Status>;

    async fn read(
        context: &Context<Api>,
        lookup: <Self as DataSource>::State,
    ) -> Result<<Self as DataSource>::State> {
        Ok(lookup::look_up::<Self>(context, lookup).await?.0)
    }

    fn exists(found: &<Self as DataSource>::State) -> bool {
        objects::uid(found).is_some()
    }
}

/// A copy that lives as long as the program, of which each text has one.
fn interned(text: &str) -> &'static str {
    static TEXTS: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut texts = TEXTS.lock().unwrap_or_else(PoisonError::into_inner);
    texts.get(text).copied().unwrap_or_else(|| {
        let copy = &*text.to_owned().leak();
        texts.insert(copy);
        copy
    })
}
