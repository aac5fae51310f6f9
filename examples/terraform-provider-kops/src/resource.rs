//! The life cycle, once for both kinds.

use std::marker::PhantomData;

use schema_provider::{Context, DataSource, Diagnostic, Partial, Resource, Result};
use serde_json::Value;

use crate::objects::to_yaml;
use crate::update::changed_yaml;
use crate::{Kind, Store, empty_text, key};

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
            context.warn(
                Diagnostic::new(format!("`{name}` has no effect"))
                    .detail(detail)
                    .at(name),
            );
        }
        for warning in empty_text::warnings(&config) {
            context.warn(warning);
        }
        to_yaml(&config).map(drop)
    }

    async fn create(context: &Context<Store>, mut planned: K) -> Result<K> {
        let (store, key) = (context.provider(), planned.key()?);
        store.create(&key, &to_yaml(&planned)?)?;
        if let Some(cluster) = key.owner().filter(|cluster| !store.path(cluster).exists()) {
            let warning = Diagnostic::new(format!("The state store has no cluster {cluster}"))
                .detail("kops sees the group only once it does. Refer to the cluster's `name`.");
            context.warn(warning.at("cluster_name"));
        }
        let (id, revision) = planned.computed();
        (*id, *revision) = (Some(key.to_string()), 1);
        Ok(planned)
    }

    async fn read(context: &Context<Store>, prior: K) -> Result<Option<K>> {
        context.provider().refresh(&prior)
    }

    async fn update(context: &Context<Store>, mut prior: K, mut planned: K) -> Result<K> {
        let (store, key) = (context.provider(), planned.key()?);
        let stored = store.document(&key)?.ok_or_else(|| store.absent(&key))?;
        let yaml = changed_yaml(&stored, &prior, &planned);
        store.replace(
            &key,
            &yaml.map_err(|problem| store.unusable(&key, &problem))?,
        )?;
        *planned.computed().1 = prior.computed().1.saturating_add(1);
        Ok(planned)
    }

    async fn delete(context: &Context<Store>, prior: K) -> Result<()> {
        context.provider().remove(&prior.key()?)
    }

    async fn import(context: &Context<Store>, id: &str) -> Result<K> {
        let store = context.provider();
        let object = store.load(K::named(id)?)?;
        let key = object.key()?;
        let file = store.document(&key)?.map(|stored| stored.to_value());
        if key.owner().is_none() && file.is_some_and(|file| !states_authorization(&file)) {
            let detail = format!(
                "It is imported as `rbac {{}}`, which is how kops 1.36 reads it. Earlier releases \
                 read the omission as AlwaysAllow. Find out which the cluster runs, and state it \
                 under spec.authorization in {}. An update does not add it unless you change the \
                 block.",
                store.path(&key).display()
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
        context.provider().load(lookup)
    }
}
