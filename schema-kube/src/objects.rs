//! Create, read, update, delete and import, for any kind.

use std::marker::PhantomData;

use kops_types::ImportId;
use kops_types::kubernetes::Kind;
use schema_provider::{Context, Diagnostic, Identified, Plan, Resource, Result, Server};
use serde_json::{Value, json};

use crate::api::{Api, Location, MAY_EXIST};
use crate::identity::{ClusterIdentity, Identity, NamespacedIdentity};
use crate::wait::Operation;
use crate::{Quirks, body, patch, state, wait};

/// How often an update is worked out anew while others keep writing to the object.
const MOST_CONFLICTS: usize = 20;

/// Serves a kind as a resource, under each name in its description, and with its identity.
pub fn add_resource<Q: Quirks>(server: Server<Api>) -> Server<Api> {
    let add: fn(_, &str) -> _ = if const { Q::Kind::DESCRIPTION.collection().is_namespaced() } {
        |server: Server<Api>, name| server.identified_resource::<Objects<Q>>(name)
    } else {
        |server: Server<Api>, name| server.identified_resource::<Objects<Q, ClusterIdentity>>(name)
    };
    let names = Q::Kind::DESCRIPTION.resource_names().iter().copied();
    names.fold(server, add)
}

/// The resource of a kind, whose objects have the identity `I`.
pub(crate) struct Objects<Q, I = NamespacedIdentity>(PhantomData<(Q, I)>);

impl<K: Kind, Q: Quirks<Kind = K>, I: Identity> Resource for Objects<Q, I> {
    type Provider = Api;
    type State = K;

    // An update fetches the object itself, and changes only what the plan does.
    const READS_BEFORE_UPDATE: bool = false;

    async fn create(context: &Context<Api>, planned: K) -> Result<K> {
        let (api, at) = (context.provider(), Location::of(&planned));
        let answer = api.create(&at, &body::to_send::<Q>(&planned)).await?;
        let stand_in = identified::<Q>(&planned, answer.as_ref())?;
        let advice = if stand_in.name().is_some() {
            context.checkpoint(&stand_in);
            "It is in state, tainted."
        } else {
            MAY_EXIST
        };
        let unreadable = format!("The server's answer is no JSON object. {advice}");
        let answer = answer.ok_or_else(|| at.failure("create", unreadable))?;
        settle::<K, Q>(context, Operation::Create, answer, &planned).await
    }

    async fn read(context: &Context<Api>, prior: K) -> Result<Option<K>> {
        let api = context.provider();
        let Some(object) = api.get(&stored_at(&prior)).await? else {
            return Ok(None);
        };
        if uid(&prior).is_none() && id(&prior).is_none() {
            return state::imported::<Q>(api, object, &prior).map(Some);
        }
        state::managed::<K, Q>(api, object, &prior).map(Some)
    }

    async fn update(context: &Context<Api>, prior: K, planned: K) -> Result<K> {
        let (api, at) = (context.provider(), stored_at(&prior));
        let (before, after) = (body::to_send::<Q>(&prior), body::to_send::<Q>(&planned));
        for _ in 0..MOST_CONFLICTS {
            let live = api.get(&at).await?;
            let live = live.ok_or_else(|| at.failure("update", "It does not exist any more."))?;
            let mut patch = patch::between(&before, &after, &live);
            Q::amend_patch(&mut patch, &prior, &planned, &live);
            // A change to a switch or a timeout is none to the server.
            if patch == json!({}) {
                return state::managed::<K, Q>(api, live, &planned);
            }
            if patch::replaces_a_list(&patch) {
                patch["metadata"]["resourceVersion"] = live["metadata"]["resourceVersion"].clone();
            }
            if let Some(object) = api.patch_unless_outdated(&at, &patch).await? {
                return settle::<K, Q>(context, Operation::Update, object, &planned).await;
            }
        }
        Err(at.failure("update", "Another program keeps changing it. Apply again."))
    }

    async fn delete(context: &Context<Api>, prior: K) -> Result<()> {
        let (at, uid) = (stored_at(&prior), uid(&prior));
        context.provider().delete(&at, uid.as_deref()).await?;
        wait::for_deletion(context, &at, &prior, uid.as_deref()).await
    }

    async fn import(_: &Context<Api>, text: &str) -> Result<K> {
        let Some(id) = ImportId::parse(text, K::NAMESPACED) else {
            let form = ImportId::new(K::NAMESPACED.then_some("NAMESPACE"), "NAME");
            return Err(Diagnostic::new(format!("Cannot import {text:?}"))
                .detail(format!("The id of a {} has the form {form}.", K::KIND)));
        };
        stub(id.owner(), id.name())
    }

    fn validate(_: &Context, config: K) -> Result<()> {
        Q::validate(&config)
    }

    fn plan(plan: &mut Plan<'_, K>) -> Result<()> {
        if !plan.has_changes() {
            return Ok(());
        }
        match plan.prior()? {
            Some(prior) => {
                let planned = plan.planned()?;
                Q::plan_update(plan, &prior, planned);
            }
            None => Q::plan_create(plan),
        }
        Ok(())
    }
}

impl<K: Kind, Q: Quirks<Kind = K>, I: Identity> Identified for Objects<Q, I> {
    type Identity = I;

    fn identity(state: &K) -> I {
        let name = state.name().unwrap_or_default();
        I::new(K::DESCRIPTION.collection(), state.namespace(), name)
    }

    async fn import_identity(_: &Context<Api>, identity: I) -> Result<K> {
        let (namespace, name) = identity.place(K::DESCRIPTION.collection())?;
        stub(namespace, name)
    }
}

/// The state of an object that was just written, once its waits are over.
async fn settle<K: Kind, Q: Quirks<Kind = K>>(
    context: &Context<Api>,
    operation: Operation,
    answer: Value,
    planned: &K,
) -> Result<K> {
    let api = context.provider();
    if K::DESCRIPTION.waits().is_empty() {
        return state::managed::<K, Q>(api, answer, planned);
    }
    let written = state::managed::<K, Q>(api, answer.clone(), planned)?;
    context.checkpoint(&written);
    match wait::after_write(context, operation, &written, &answer).await? {
        Some(later) => state::managed::<K, Q>(api, later, planned),
        None => Ok(written),
    }
}

fn stub<K: Kind>(namespace: Option<&str>, name: &str) -> Result<K> {
    let metadata = json!({"namespace": namespace, "name": name});
    Ok(K::deserialize(&json!({"metadata": metadata}))?)
}

/// `hashicorp/kubernetes` may store a generated name in the id alone.
fn stored_at<K: Kind>(state: &K) -> Location {
    let id = state.name().is_none().then(|| id(state)).flatten();
    let id = id
        .as_ref()
        .and_then(|id| ImportId::parse(id, K::NAMESPACED));
    let name = state.name().or(id.map(ImportId::name));
    Location::new(K::DESCRIPTION.collection(), state.namespace(), name)
}

fn id<K: Kind>(state: &K) -> Option<String> {
    state.flatten()["id"].as_str().map(str::to_owned)
}

/// Every object that the server has given has one.
pub(crate) fn uid<K: Kind>(object: &K) -> Option<String> {
    let uid = json!(object)["metadata"]["uid"].take();
    uid.as_str().map(str::to_owned)
}

/// The planned object under the identity that the server gave it, which is enough to delete it.
fn identified<Q: Quirks>(planned: &Q::Kind, answer: Option<&Value>) -> Result<Q::Kind> {
    let mut object = json!(planned);
    for key in ["name", "uid"] {
        if let Some(text) = answer.and_then(|answer| answer["metadata"][key].as_str()) {
            object["metadata"][key] = text.into();
        }
    }
    state::plain::<Q>(&object, planned)
}
