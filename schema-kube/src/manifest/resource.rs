//! Create, read, update, delete and import of a manifest.

use std::time::Duration;

use schema_provider::{Context, Diagnostic, Identified, Partial, Plan, Resource, Result};
use schema_runtime::Dynamic;
use serde_json::{Value, json};

use super::{Manifest, drift, planning, waiting};
use crate::untyped::{Sending, ServedKind, Shape};
use crate::{Api, ObjectId};

/// What changes with every write, or would fill the state. `hashicorp/kubernetes` drops the same.
const BOOKKEEPING: [&str; 6] = [
    "creationTimestamp",
    "generation",
    "managedFields",
    "resourceVersion",
    "selfLink",
    "uid",
];

impl Resource for Manifest {
    type Provider = Api;
    type State = Self;

    const READS_BEFORE_UPDATE: bool = false;
    const TIMEOUT: Option<Duration> = Some(Duration::from_mins(10));

    async fn create(context: &Context<Api>, planned: Self) -> Result<Self> {
        let id = planned.id();
        let (kind, shape) = waiting::for_kind(context, &id).await?;
        check_scope(&kind, &id)?;
        let at = kind.location(&id);
        if context.provider().get(&at).await?.is_some() {
            let advice = format!("It already exists. Import it, with the id \"{id}\".");
            return Err(at.failure("create", advice));
        }
        let fields = shape.to_server(planned.manifest.value());
        write(context, &kind, &shape, fields, planned).await
    }

    async fn read(context: &Context<Api>, mut prior: Self) -> Result<Option<Self>> {
        let (api, id) = (context.provider(), prior.id());
        let Some(kind) = api.find_kind(&id).await? else {
            let summary = format!(
                "The cluster has no kind {:?} in {:?}",
                id.kind, id.api_version
            );
            context.warn(Diagnostic::new(summary).detail(
                "The object counts as gone. If it lives on under another `apiVersion`, import that.",
            ));
            return Ok(None);
        };
        let Some(live) = api.get(&kind.location(&id)).await? else {
            return Ok(None);
        };
        let shape = api.shape(&id).await.unwrap_or_default();
        let object = to_state(&shape, live.clone());

        // Drift goes into `manifest`, where the plan shows it beside the configuration.
        let (written, live) = (prior.manifest.value(), drift::with_string_data(live));
        let mut exempt = prior.computed();
        exempt.extend(BOOKKEEPING.map(|key| format!("/metadata/{key}")));
        let mut observed = drift::observe(written, &live, None, &exempt);
        if observed != *written {
            // Only the server can tell a change from its own way to store `cpu = 0.5`.
            let fields = to_apply(&shape, &prior, written, &live);
            let trial = api.apply_as(&kind, &id, fields, prior.owner(), Sending::OnTrial);
            match trial.await.map(drift::with_string_data) {
                Ok(expected) => observed = drift::observe(written, &live, Some(&expected), &exempt),
                // Credentials that only read, as for a plan, may not even try.
                Err(_) if prior.object.as_ref() == Some(&object) => observed = written.clone(),
                Err(_) => {}
            }
        }
        if observed != *written {
            prior.manifest = observed.into();
        }
        prior.object = Some(object);
        Ok(Some(prior))
    }

    async fn update(context: &Context<Api>, prior: Self, planned: Self) -> Result<Self> {
        let id = planned.id();
        let (kind, shape) = waiting::for_kind(context, &id).await?;
        let fields = match context.provider().get(&kind.location(&id)).await? {
            Some(live) => {
                let live = drift::with_string_data(live);
                to_apply(&shape, &planned, prior.manifest.value(), &live)
            }
            None => shape.to_server(planned.manifest.value()),
        };
        write(context, &kind, &shape, fields, planned).await
    }

    async fn delete(context: &Context<Api>, prior: Self) -> Result<()> {
        let (api, id) = (context.provider(), prior.id());
        let Some(live) = api.fetch(&id).await? else {
            return Ok(());
        };
        let (at, uid) = (api.kind(&id).await?.location(&id), &live["metadata"]["uid"]);
        api.delete(&at, uid.as_str()).await?;
        waiting::for_end(context, &at, uid).await
    }

    async fn import(context: &Context<Api>, id: &str) -> Result<Self> {
        Self::import_identity(context, id.parse()?).await
    }

    fn validate_partial(_: &Context, config: Partial<'_>) -> Result<()> {
        planning::validate(config)
    }

    fn plan(plan: &mut Plan<'_, Self>) -> Result<()> {
        planning::adjust(plan)
    }
}

impl Identified for Manifest {
    type Identity = ObjectId;

    fn identity(state: &Self) -> ObjectId {
        state.id()
    }

    async fn import_identity(context: &Context<Api>, id: ObjectId) -> Result<Self> {
        let kind = context.provider().kind(&id).await?;
        let metadata = json!({"name": id.name, "namespace": kind.namespace(&id)});
        let object = json!({"apiVersion": id.api_version, "kind": kind.kind, "metadata": metadata});
        Ok(Self {
            object: Some(object.into()),
            ..Self::default()
        })
    }
}

fn check_scope(kind: &ServedKind, id: &ObjectId) -> Result<()> {
    let advice = match (kind.namespaced, id.namespace.is_empty()) {
        (true, true) => "Its kind needs a namespace. Set `metadata.namespace`.",
        (false, false) => "Its kind is cluster-wide. Remove `metadata.namespace`.",
        _ => return Ok(()),
    };
    let summary = format!("Cannot create {} {:?}", id.kind, id.name);
    Err(Diagnostic::new(summary).detail(advice).at("manifest"))
}

/// The fields to send for `state`. A computed one that is written as `before` keeps its live value,
/// since sending the old one would fight whoever changed it.
fn to_apply(shape: &Shape, state: &Manifest, before: &Value, live: &Value) -> Value {
    let mut fields = state.manifest.value().clone();
    for pointer in state.computed() {
        if let Some(written) = fields.pointer_mut(&pointer) {
            let [before, live] =
                [before, live].map(|it| it.pointer(&pointer).unwrap_or(&Value::Null));
            drift::follow_unchanged(written, before, live);
        }
    }
    shape.to_server(&fields)
}

async fn write(
    context: &Context<Api>,
    kind: &ServedKind,
    shape: &Shape,
    fields: Value,
    mut state: Manifest,
) -> Result<Manifest> {
    let (api, id) = (context.provider(), state.id());
    let applying = api.apply_as(kind, &id, fields, state.owner(), Sending::ForReal);
    let mut live = applying.await?;
    if state.wait.is_some() || state.wait_for.is_some() {
        state.object = Some(to_state(shape, live.clone()));
        context.checkpoint(&state);
        live = waiting::for_goal(context, &kind.location(&id), &state, live).await?;
    }
    state.object = Some(to_state(shape, live));
    Ok(state)
}

fn to_state(shape: &Shape, mut object: Value) -> Dynamic {
    if let Some(Value::Object(metadata)) = object.get_mut("metadata") {
        metadata.retain(|key, _| !BOOKKEEPING.contains(&key.as_str()));
    }
    shape.to_terraform_without_status(object)
}
