//! Create, read, update, delete and import, for any kind.

use std::marker::PhantomData;

use kops_types::ImportId;
use kops_types::kubernetes::Kind;
use schema_provider::{Context, DataSource, Diagnostic, Plan, Resource, Result};
use serde_json::{Value, json};

use crate::api::{Api, Location, MAY_EXIST};
use crate::{internal_keys, patch, quirks, wait};

/// The resource and the data source of the kind `K`.
pub(crate) struct Objects<K>(PhantomData<K>);

impl<K: Kind> Resource for Objects<K> {
    type Provider = Api;
    type State = K;

    // An update fetches the object itself, and changes only what the plan does.
    const READS_BEFORE_UPDATE: bool = false;

    async fn create(context: &Context<Api>, planned: K) -> Result<K> {
        let at = Location::of(&planned);
        let answer = context.provider().create(&at, &body(&planned)).await?;
        let stand_in = identified(&planned, answer.as_ref())?;
        let advice = if stand_in.name().is_some() {
            context.checkpoint(&stand_in);
            "It is in state, tainted."
        } else {
            MAY_EXIST
        };
        let unreadable = format!("The server's answer is no JSON object. {advice}");
        let answer = answer.ok_or_else(|| at.failure("create", unreadable))?;
        let created = state(answer, planned)?;
        context.checkpoint(&created);
        if !wait::for_creation(context, &created).await? {
            return Ok(created);
        }
        state(existing(context, &created).await?, created)
    }

    async fn read(context: &Context<Api>, prior: K) -> Result<Option<K>> {
        let answer = context.provider().get(&Location::of(&prior)).await?;
        answer.map(|object| state(object, prior)).transpose()
    }

    async fn update(context: &Context<Api>, prior: K, planned: K) -> Result<K> {
        let (at, mut object) = (Location::of(&prior), existing(context, &prior).await?);
        let mut patch = patch::between(&body(&prior), &body(&planned), &object);
        (quirks::of().amend_patch)(&mut patch, &prior, &planned, &object);
        // A change to a switch or a timeout is none to the server.
        if patch != json!({}) {
            object = context.provider().patch(&at, &patch).await?;
        }
        state(object, planned)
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
        (quirks::of().validate)(&config)
    }

    fn plan(plan: &mut Plan<'_, K>) -> Result<()> {
        if plan.has_changes()
            && let Some(prior) = plan.prior()?
        {
            let planned = plan.planned()?;
            (quirks::of().plan_update)(plan, &prior, planned);
        }
        Ok(())
    }
}

impl<K: Kind> DataSource for Objects<K> {
    type Provider = Api;
    type State = K;

    async fn read(context: &Context<Api>, lookup: K) -> Result<K> {
        completed(existing(context, &lookup).await?, lookup)
    }
}

async fn existing<K: Kind>(context: &Context<Api>, object: &K) -> Result<Value> {
    let at = Location::of(object);
    let answer = context.provider().get(&at).await?;
    answer.ok_or_else(|| Diagnostic::new(format!("{} does not exist", at.label)))
}

/// The state for the server's `object`. `known` is the plan or the prior state.
fn state<K: Kind>(mut object: Value, known: K) -> Result<K> {
    internal_keys::remove(&mut object, &json!(known));
    completed(object, known)
}

fn completed<K: Kind>(object: Value, known: K) -> Result<K> {
    let mut found: K = serde_json::from_value(object).map_err(|error| {
        let detail = format!(
            "The server holds a value that this provider does not know: {error}. Change it with \
             `kubectl`, or pass `-refresh=false` to replace or destroy the object."
        );
        Location::of(&known).failure("read", detail)
    })?;
    (quirks::of().amend_state)(&mut found, &known);
    found.restore(known);
    Ok(found)
}

fn body<K: Kind>(object: &K) -> Value {
    (quirks::of().body)(object)
}

/// The planned object under the identity that the server gave it, which is enough to delete it.
fn identified<K: Kind>(planned: &K, answer: Option<&Value>) -> Result<K> {
    let mut object = json!(planned);
    for key in ["name", "uid"] {
        if let Some(text) = answer.and_then(|answer| answer["metadata"][key].as_str()) {
            object["metadata"][key] = text.into();
        }
    }
    state(object, planned.clone())
}
