//! Create, read, update and delete of any fragment, by server-side apply.

use std::marker::PhantomData;

use schema_kube::{Api, ObjectId};
use schema_provider::{Context, Diagnostic, Plan, Resource, Result};
use schema_runtime::Schema;
use serde_json::{Value, json};

use super::ownership::{Claim, Observed};

/// Some fields of one object.
pub(super) trait Fragment: Schema + 'static {
    /// Whether an update changes the id.
    const HAS_VOLATILE_ID: bool = false;

    fn target(&self) -> ObjectId;

    fn id(&self) -> String {
        self.target().to_string()
    }

    fn claim(&mut self) -> &mut Claim;

    /// An object of just these fields.
    fn fields(&self, live: &Value) -> Result<Value>;

    /// Takes its former fields out of `live`, if `fields` builds on that.
    fn withdraw(&self, _live: &mut Value) {}

    /// What the manager goes on setting once the fragment is destroyed.
    fn remainder(&self, _live: &Value) -> Value {
        json!({})
    }

    /// Takes the server's values.
    fn observe(&mut self, found: &Observed<'_>) -> Result<()>;
}

pub(super) struct Fragments<F>(PhantomData<F>);

impl<F: Fragment> Resource for Fragments<F> {
    type Provider = Api;
    type State = F;

    const READS_BEFORE_UPDATE: bool = false;

    async fn create(context: &Context<Api>, planned: F) -> Result<F> {
        write(context.provider(), |_| {}, planned).await
    }

    async fn read(context: &Context<Api>, mut prior: F) -> Result<Option<F>> {
        let target = prior.target();
        match context.provider().fetch(&target).await? {
            Some(live) => {
                let found = Observed::new(&live, prior.claim());
                prior.observe(&found)?;
            }
            None => context.warn(missing(&target)),
        }
        Ok(Some(prior))
    }

    async fn update(context: &Context<Api>, mut prior: F, planned: F) -> Result<F> {
        let replaced = &mut prior;
        let withdraw = move |live: &mut Value| replaced.withdraw(live);
        let mut applied = write(context.provider(), withdraw, planned).await?;
        // As long as the former manager shares the fields, nothing could change or remove them.
        if prior.claim().field_manager != applied.claim().field_manager {
            let (target, former) = (prior.target(), prior.claim().owner());
            context.provider().apply(&target, json!({}), former).await?;
        }
        Ok(applied)
    }

    async fn delete(context: &Context<Api>, mut prior: F) -> Result<()> {
        let (api, target) = (context.provider(), prior.target());
        if let Some(live) = api.fetch(&target).await? {
            let fields = prior.remainder(&live);
            api.apply(&target, fields, prior.claim().owner()).await?;
        }
        Ok(())
    }

    fn plan(plan: &mut Plan<'_, F>) -> Result<()> {
        if F::HAS_VOLATILE_ID && plan.has_changes() {
            plan.set_unknown("id");
        }
        Ok(())
    }
}

async fn write<F: Fragment>(
    api: &Api,
    withdraw: impl FnOnce(&mut Value),
    mut planned: F,
) -> Result<F> {
    let target = planned.target();
    // The server would make an object of these fields alone.
    let mut live = api.fetch(&target).await?.ok_or_else(|| missing(&target))?;
    withdraw(&mut live);
    let fields = planned.fields(&live)?;
    api.apply(&target, fields, planned.claim().owner()).await?;
    planned.claim().id = Some(planned.id());
    Ok(planned)
}

fn missing(target: &ObjectId) -> Diagnostic {
    Diagnostic::new(format!("The object \"{target}\" does not exist"))
        .detail("This resource only changes an object. Create that first, or remove this resource.")
        .at("metadata")
}
