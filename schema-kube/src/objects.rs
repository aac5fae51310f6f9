//! Create, read, update, delete and import, for any kind.

use std::marker::PhantomData;

use kops_types::ImportId;
use kops_types::kubernetes::Kind;
use schema_provider::{Context, Diagnostic, Identified, Plan, Resource, Result, Server};
use schema_runtime::Schema;
use serde::Serialize;
use serde_json::{Value, json};

use crate::api::{Api, Location, MAY_EXIST};
use crate::identity::{ClusterIdentity, Identity, NamespacedIdentity};
use crate::served::Served;
use crate::wait::Operation;
use crate::{Quirks, body, custom, patch, state, wait};

/// How often an update is worked out anew while others keep writing to the object.
const MOST_CONFLICTS: usize = 20;

/// Serves a kind as a resource, under each name in its description, and with its identity.
pub fn add_resource<Q: Quirks>(server: Server<Api>) -> Server<Api> {
    let names = Q::Kind::DESCRIPTION.resource_names().iter().copied();
    names.fold(server, add_as::<Q>)
}

pub(crate) fn add_as<S: Served>(server: Server<Api>, name: &str) -> Server<Api> {
    if const { S::NAMESPACED } {
        server.identified_resource::<Objects<S>>(name)
    } else {
        server.identified_resource::<Objects<S, ClusterIdentity>>(name)
    }
}

/// The resource of a kind, whose objects have the identity `I`.
pub(crate) struct Objects<S, I = NamespacedIdentity>(PhantomData<(S, I)>);

impl<K: Schema + Serialize + 'static, S: Served<State = K>, I: Identity> Resource
    for Objects<S, I>
{
    type Provider = Api;
    type State = K;

    // An update fetches the object itself, and changes only what the plan does.
    const READS_BEFORE_UPDATE: bool = false;

    async fn create(context: &Context<Api>, planned: K) -> Result<K> {
        let (api, at) = (context.provider(), S::location(&planned));
        let body = body::to_send::<S>(&planned);
        let answer = if S::description().is_custom() {
            custom::create(api, &at, &body, K::schema()).await?
        } else {
            api.create(&at, &body).await?
        };
        let stand_in = identified::<S>(&planned, answer.as_ref())?;
        let advice = if S::name(&stand_in).is_some() {
            context.checkpoint(&stand_in);
            "It is in state, tainted."
        } else {
            MAY_EXIST
        };
        let unreadable = format!("The server's answer is no JSON object. {advice}");
        let answer = answer.ok_or_else(|| at.failure("create", unreadable))?;
        settle::<S>(context, Operation::Create, answer, &planned).await
    }

    async fn read(context: &Context<Api>, prior: K) -> Result<Option<K>> {
        let Some(object) = context.provider().get(&stored_at::<S>(&prior)).await? else {
            return Ok(None);
        };
        if uid(&prior).is_none() && id(&prior).is_none() {
            return state::imported::<S>(context, object, &prior).map(Some);
        }
        state::managed::<S>(context, object, &prior).map(Some)
    }

    async fn update(context: &Context<Api>, prior: K, planned: K) -> Result<K> {
        let (api, at) = (context.provider(), stored_at::<S>(&prior));
        let (before, after) = (body::to_send::<S>(&prior), body::to_send::<S>(&planned));
        for _ in 0..MOST_CONFLICTS {
            let live = api.get(&at).await?;
            let live = live.ok_or_else(|| at.failure("update", "It does not exist any more."))?;
            let stored = if S::description().is_custom() {
                let changed = custom::changed(&live, [&before, &after], K::schema());
                if changed == live {
                    return state::managed::<S>(context, live, &planned);
                }
                custom::replace_unless_outdated(api, &at, &changed, K::schema()).await?
            } else {
                let mut patch = patch::between(&before, &after, &live);
                S::adjust_patch(&mut patch, [&prior, &planned], &live);
                // A change to a switch or a timeout is none to the server.
                if patch == json!({}) {
                    return state::managed::<S>(context, live, &planned);
                }
                if patch::replaces_a_list(&patch) {
                    let version = live["metadata"]["resourceVersion"].clone();
                    patch["metadata"]["resourceVersion"] = version;
                }
                api.patch_unless_outdated(&at, &patch).await?
            };
            if let Some(object) = stored {
                return settle::<S>(context, Operation::Update, object, &planned).await;
            }
        }
        Err(at.failure("update", "Another program keeps changing it. Apply again."))
    }

    async fn delete(context: &Context<Api>, prior: K) -> Result<()> {
        let (at, uid) = (stored_at::<S>(&prior), uid(&prior));
        context.provider().delete(&at, uid.as_deref()).await?;
        wait::for_deletion::<S>(context, &at, &prior, uid.as_deref()).await
    }

    async fn import(context: &Context<Api>, text: &str) -> Result<K> {
        let Some(id) = ImportId::parse(text, S::NAMESPACED) else {
            let form = ImportId::new(S::NAMESPACED.then_some("NAMESPACE"), "NAME");
            let kind = S::description().collection().kind();
            return Err(Diagnostic::new(format!("Cannot import {text:?}"))
                .detail(format!("The id of a {kind} has the form {form}.")));
        };
        stub::<S>(context, id.owner(), id.name()).await
    }

    fn validate(_: &Context, config: K) -> Result<()> {
        S::check(&config)
    }

    fn plan(plan: &mut Plan<'_, K>) -> Result<()> {
        if plan.has_changes() {
            S::adjust_plan(plan)?;
        }
        Ok(())
    }
}

impl<K: Schema + Serialize + 'static, S: Served<State = K>, I: Identity> Identified
    for Objects<S, I>
{
    type Identity = I;

    fn identity(state: &K) -> I {
        let name = S::name(state).unwrap_or_default();
        I::new(S::description().collection(), S::namespace(state), name)
    }

    async fn import_identity(context: &Context<Api>, identity: I) -> Result<K> {
        let (namespace, name) = identity.place(S::description().collection())?;
        stub::<S>(context, namespace, name).await
    }
}

/// The state of an object that was just written, once its waits are over.
async fn settle<S: Served>(
    context: &Context<Api>,
    operation: Operation,
    answer: Value,
    planned: &S::State,
) -> Result<S::State> {
    if S::description().waits().is_empty() {
        return state::managed::<S>(context, answer, planned);
    }
    let written = state::managed::<S>(context, answer.clone(), planned)?;
    context.checkpoint(&written);
    match wait::after_write::<S>(context, operation, &written, &answer).await? {
        Some(later) => state::managed::<S>(context, later, planned),
        None => Ok(written),
    }
}

/// What an import reads over.
async fn stub<S: Served>(
    context: &Context<Api>,
    namespace: Option<&str>,
    name: &str,
) -> Result<S::State> {
    let metadata = json!({"namespace": namespace, "name": name});
    let stub = serde_json::from_value(json!({"metadata": metadata}))?;
    // Over a null, an empty list would be read as none, which a custom resource tells apart.
    if S::description().is_custom()
        && let Some(object) = context.provider().get(&S::location(&stub)).await?
    {
        return state::imported::<S>(context, object, &stub);
    }
    Ok(stub)
}

/// `hashicorp/kubernetes` may store a generated name in the id alone.
fn stored_at<S: Served>(state: &S::State) -> Location {
    let id = S::name(state).is_none().then(|| id(state)).flatten();
    let id = id
        .as_ref()
        .and_then(|id| ImportId::parse(id, S::NAMESPACED));
    let name = S::name(state).or(id.map(ImportId::name));
    Location::new(S::description().collection(), S::namespace(state), name)
}

fn id(state: &impl Schema) -> Option<String> {
    state.flatten()["id"].as_str().map(str::to_owned)
}

/// Every object that the server has given has one.
pub(crate) fn uid(object: &impl Serialize) -> Option<String> {
    let uid = json!(object)["metadata"]["uid"].take();
    uid.as_str().map(str::to_owned)
}

/// The planned object under the identity that the server gave it, which is enough to delete it.
fn identified<S: Served>(planned: &S::State, answer: Option<&Value>) -> Result<S::State> {
    let mut object = json!(planned);
    for key in ["name", "uid"] {
        if let Some(text) = answer.and_then(|answer| answer["metadata"][key].as_str()) {
            object["metadata"][key] = text.into();
        }
    }
    state::plain::<S>(&mut object, planned)
}
