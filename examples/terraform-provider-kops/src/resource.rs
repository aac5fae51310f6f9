//! The life cycle, once for both kinds.

use std::marker::PhantomData;

use schema_provider::{Context, DataSource, Diagnostic, Partial, Plan, Resource, Result};
use serde_json::Value;

use crate::objects::{as_state, to_yaml};
use crate::store::{WriteError, without_effect};
use crate::update::changed_yaml;
use crate::{Kind, Store, checks, conflict, empty_text, key};

/// Serves one [`Kind`] as a resource and as a data source.
#[derive(Debug)]
pub struct Specs<K>(PhantomData<K>);

impl<K: Kind> Resource for Specs<K> {
    type Provider = Store;
    type State = K;

    fn validate_partial(_: &Context, config: Partial<'_>) -> Result<()> {
        for attribute in K::KEY_ATTRIBUTES {
            if let Some(name) = config.get::<String>(attribute)?.value() {
                key::checked(&name, attribute)?;
            }
        }
        Ok(())
    }

    fn validate(context: &Context, config: K) -> Result<()> {
        for name in config.idle_attributes() {
            let detail = "This provider only keeps specs in the state store. kops itself manages \
                          keys, secrets and cloud resources.";
            context.warn(without_effect(name, detail));
        }
        // A check of kops's says better what to write than the file format can.
        to_yaml(&config)
            .map(drop)
            .map_err(|unwritable| checks::refusal(&config.violations()).unwrap_or(unwritable))
    }

    fn plan(plan: &mut Plan<'_, K>) -> Result<()> {
        let planned = plan.planned()?;
        empty_text::warn(plan, planned.as_ref())?;
        checks::judge(plan, planned.as_ref())
    }

    fn upgrade(_: &Context, _: u32, state: &mut Value) -> Result<()> {
        if !state["cloud_provider"].is_string() {
            return Ok(());
        }
        let detail = "An early release of the Go provider wrote it, for a schema that has changed \
                      since. The store holds all that is needed: take the kops resources out with \
                      `state rm`, and let `kops-types hcl --import` write them anew from a copy of \
                      the store. See docs/migrating-from-go.md.";
        Err(Diagnostic::new("This state is too old to be upgraded").detail(detail))
    }

    async fn create(context: &Context<Store>, mut planned: K) -> Result<K> {
        let (store, key) = (context.provider(), planned.key()?);
        let yaml = to_yaml(&planned)?;
        let (id, revision) = planned.computed();
        (*id, *revision) = (Some(key.to_string()), 1);
        match Store::write(context, &key, None, yaml).await {
            Ok(()) => {}
            Err(WriteError::Conflict) => {
                let detail = format!(
                    "{} was left as it is. To manage it here, import it with the id \"{key}\".",
                    store.location(&key)
                );
                return Err(Diagnostic::new(format!("{key} already exists")).detail(detail));
            }
            Err(WriteError::Refused(error)) => return Err(error),
            Err(WriteError::Unanswered(error)) => {
                // The next refresh tells whether the file is there.
                context.checkpoint(&planned);
                return Err(error);
            }
        }
        if let Some(cluster) = key.owner()
            && matches!(store.read(&cluster).await, Ok(None))
        {
            let warning = Diagnostic::new(format!("The state store has no cluster {cluster}"))
                .detail("kops sees the group only once it does. Refer to the cluster's `name`.");
            context.warn(warning.at("cluster_name"));
        }
        Ok(planned)
    }

    async fn read(context: &Context<Store>, prior: K) -> Result<Option<K>> {
        context.provider().refresh(&prior).await
    }

    async fn update(context: &Context<Store>, mut prior: K, mut planned: K) -> Result<K> {
        let (store, key) = (context.provider(), planned.key()?);
        let lost_race = |what: &str| {
            Diagnostic::new(format!("Someone else changed {key}")).detail(format!(
                "{what} changed after the plan was made, and {} was left as it is. Plan again to \
                 see that change.",
                store.location(&key)
            ))
        };
        let file = store.fetch(&key).await?;
        let (stored, document) = store.open(&file, prior.clone())?;
        if let Some(path) = conflict::find(&prior, &as_state(stored, &prior)?, &planned) {
            return Err(lost_race(&format!("`{path}`")).at(path));
        }
        let yaml = changed_yaml(&document, &prior, &planned);
        let yaml = yaml.map_err(|problem| store.unusable(&key, &problem))?;
        let written = Store::write(context, &key, Some(&file), yaml).await;
        written.map_err(|error| match error {
            WriteError::Conflict => lost_race("The file"),
            WriteError::Refused(error) | WriteError::Unanswered(error) => error,
        })?;
        *planned.computed().1 = prior.computed().1.saturating_add(1);
        Ok(planned)
    }

    async fn delete(context: &Context<Store>, prior: K) -> Result<()> {
        let (store, key) = (context.provider(), prior.key()?);
        store.remove(&key).await?;
        if store.is_remote() {
            let detail = "Unlike the Go provider, this one deletes nothing in the cloud, and kops \
                          finds machines only through their spec. If any still run, restore the \
                          file and use `kops delete`.";
            context.warn(Diagnostic::new("Only the spec was removed").detail(detail));
        }
        Ok(())
    }

    async fn import(context: &Context<Store>, id: &str) -> Result<K> {
        let (store, named) = (context.provider(), K::named(id)?);
        let key = named.key()?;
        let (object, document) = store.open(&store.fetch(&key).await?, named)?;
        if key.owner().is_none() && !states_authorization(&document.to_value()) {
            let detail = format!(
                "It is imported as `rbac {{}}`, which is how kops 1.36 reads it. Earlier releases \
                 read the omission as AlwaysAllow. Find out which the cluster runs, and state it \
                 under spec.authorization in {}. An update does not add it unless you change the \
                 block.",
                store.location(&key)
            );
            let warning = Diagnostic::new(format!("{key} states no authorization"));
            context.warn(warning.detail(detail).at("authorization"));
        }
        Ok(object)
    }
}

fn states_authorization(file: &Value) -> bool {
    let stated = &file["spec"]["authorization"];
    !stated["rbac"].is_null() || !stated["alwaysAllow"].is_null()
}

impl<K: Kind> DataSource for Specs<K> {
    type Provider = Store;
    type State = K;

    async fn read(context: &Context<Store>, lookup: K) -> Result<K> {
        let store = context.provider();
        let file = store.fetch(&lookup.key()?).await?;
        Ok(store.open(&file, lookup)?.0)
    }
}
