//! Create, read, update, delete and import, for any kind.

use std::marker::PhantomData;

use kops_types::ImportId;
use kops_types::kubernetes::Kind;
use kops_types::mirror::Mirror;
use schema_provider::{Context, DataSource, Diagnostic, Plan, Resource, Result};
use serde_json::{Value, json};

use crate::api::{Api, Location, MAY_EXIST};
use crate::{Quirks, body, internal_keys, patch, wait};

/// The resource and the data source of a kind.
#[derive(Debug)]
pub struct Objects<Q>(PhantomData<Q>);

impl<K: Kind, Q: Quirks<Kind = K>> Resource for Objects<Q> {
    type Provider = Api;
    type State = K;

    // An update fetches the object itself, and changes only what the plan does.
    const READS_BEFORE_UPDATE: bool = false;

    async fn create(context: &Context<Api>, planned: K) -> Result<K> {
        let at = Location::of(&planned);
        let answer = context.provider().create(&at, &body::<Q>(&planned)).await?;
        let stand_in = identified::<Q>(context.provider(), &planned, answer.as_ref())?;
        let advice = if stand_in.name().is_some() {
            context.checkpoint(&stand_in);
            "It is in state, tainted."
        } else {
            MAY_EXIST
        };
        let unreadable = format!("The server's answer is no JSON object. {advice}");
        let answer = answer.ok_or_else(|| at.failure("create", unreadable))?;
        let created = state::<Q>(context.provider(), answer, planned)?;
        context.checkpoint(&created);
        if !wait::for_creation(context, &created).await? {
            return Ok(created);
        }
        state::<Q>(
            context.provider(),
            existing(context, &created).await?,
            created,
        )
    }

    async fn read(context: &Context<Api>, prior: K) -> Result<Option<K>> {
        let answer = context.provider().get(&Location::of(&prior)).await?;
        answer
            .map(|object| state::<Q>(context.provider(), object, prior))
            .transpose()
    }

    async fn update(context: &Context<Api>, prior: K, planned: K) -> Result<K> {
        let (at, mut object) = (Location::of(&prior), existing(context, &prior).await?);
        let mut patch = patch::between(&body::<Q>(&prior), &body::<Q>(&planned), &object);
        Q::amend_patch(&mut patch, &prior, &planned, &object);
        // A change to a switch or a timeout is none to the server.
        if patch != json!({}) {
            object = context.provider().patch(&at, &patch).await?;
        }
        state::<Q>(context.provider(), object, planned)
    }

    async fn delete(context: &Context<Api>, prior: K) -> Result<()> {
        let object = json!(prior);
        let uid = object["metadata"]["uid"].as_str();
        context
            .provider()
            .delete(&Location::of(&prior), uid)
            .await?;
        wait::for_deletion(context, &prior, uid).await
    }

    async fn import(_: &Context<Api>, text: &str) -> Result<K> {
        let Some(id) = ImportId::parse(text, K::NAMESPACED) else {
            let form = ImportId::new(K::NAMESPACED.then_some("NAMESPACE"), "NAME");
            return Err(Diagnostic::new(format!("Cannot import {text:?}"))
                .detail(format!("The id of a {} has the form {form}.", K::KIND)));
        };
        let metadata = json!({"namespace": id.owner(), "name": id.name()});
        Ok(serde_json::from_value(json!({"metadata": metadata}))?)
    }

    fn validate(_: &Context, config: K) -> Result<()> {
        Q::validate(&config)
    }

    fn plan(plan: &mut Plan<'_, K>) -> Result<()> {
        if plan.has_changes()
            && let Some(prior) = plan.prior()?
        {
            let planned = plan.planned()?;
            Q::plan_update(plan, &prior, planned);
        }
        Ok(())
    }
}

impl<K: Kind, Q: Quirks<Kind = K>> DataSource for Objects<Q> {
    type Provider = Api;
    type State = K;

    async fn read(context: &Context<Api>, lookup: K) -> Result<K> {
        completed::<Q>(existing(context, &lookup).await?, lookup)
    }
}

async fn existing<K: Kind>(context: &Context<Api>, object: &K) -> Result<Value> {
    let at = Location::of(object);
    let answer = context.provider().get(&at).await?;
    answer.ok_or_else(|| Diagnostic::new(format!("{} does not exist", at.label)))
}

/// The state for the server's `object`. `known` is the plan or the prior state.
fn state<Q: Quirks>(api: &Api, mut object: Value, known: Q::Kind) -> Result<Q::Kind> {
    internal_keys::remove(&mut object, &json!(known), |map, key| api.ignores(map, key));
    completed::<Q>(object, known)
}

fn completed<Q: Quirks>(object: Value, known: Q::Kind) -> Result<Q::Kind> {
    let mut found: Q::Kind = serde_json::from_value(object).map_err(|error| {
        let detail = format!(
            "The server holds a value that this provider does not know: {error}. Change it with \
             `kubectl`, or pass `-refresh=false` to replace or destroy the object."
        );
        Location::of(&known).failure("read", detail)
    })?;
    Q::amend_state(&mut found, &known);
    found.restore(known);
    Ok(found)
}

fn body<Q: Quirks>(object: &Q::Kind) -> Value {
    let mut body = body::of(object);
    Q::amend_body(&mut body, object);
    body
}

/// The planned object under the identity that the server gave it, which is enough to delete it.
fn identified<Q: Quirks>(api: &Api, planned: &Q::Kind, answer: Option<&Value>) -> Result<Q::Kind> {
    let mut object = json!(planned);
    for key in ["name", "uid"] {
        if let Some(text) = answer.and_then(|answer| answer["metadata"][key].as_str()) {
            object["metadata"][key] = text.into();
        }
    }
    state::<Q>(api, object, planned.clone())
}
