//! The life cycle, once for both kinds.

use std::marker::PhantomData;

use kops_types::manifest::{Document, KopsVersion, Problem};
use schema_provider::{Context, DataSource, Diagnostic, Resource, Result};
use schema_runtime::Options;

use crate::{Key, Kind, Store, spelling};

/// Serves one [`Kind`] as a resource and as a data source.
#[derive(Debug)]
pub struct Specs<K>(PhantomData<K>);

impl<K: Kind> Resource for Specs<K> {
    type Provider = Store;
    type State = K;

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
        config.key()?;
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
        let yaml = stored.rewrite(&planned.clone().into());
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
        context.provider().load(K::named(id)?)
    }
}

impl<K: Kind> DataSource for Specs<K> {
    type Provider = Store;
    type State = K;

    async fn read(context: &Context<Store>, lookup: K) -> Result<K> {
        context.provider().load(lookup)
    }
}

/// Objects, where `store` has files.
impl Store {
    /// What the store now holds for an object in Terraform's state; `None` if it is gone.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or holds no object of this kind.
    pub fn refresh<K: Kind>(&self, prior: &K) -> Result<Option<K>> {
        let Some(stored) = self.find(prior.clone())? else {
            return Ok(None);
        };
        // State from another provider may hold what no file can. All of it is drift then.
        let Some(echo) = echo(prior) else {
            return Ok(Some(stored));
        };
        let mut attributes = stored.flatten();
        spelling::restore(&mut attributes, &echo.flatten(), &prior.flatten());
        Ok(Some(K::expand_with(
            &attributes,
            Options::new().partial(true),
        )?))
    }

    fn load<K: Kind>(&self, named: K) -> Result<K> {
        let key = named.key()?;
        self.find(named)?.ok_or_else(|| self.absent(&key))
    }

    fn find<K: Kind>(&self, mut known: K) -> Result<Option<K>> {
        let key = known.key()?;
        let Some(document) = self.document(&key)? else {
            return Ok(None);
        };
        let manifest = document
            .manifest()
            .map_err(|problem| self.unusable(&key, &problem))?
            .value;
        let other_kind = format!("it holds a manifest of the kind {}", manifest.kind());
        *known.computed().0 = Some(key.to_string());
        known
            .with_stored(manifest)
            .map(Some)
            .ok_or_else(|| self.unusable(&key, &other_kind))
    }

    fn document(&self, key: &Key) -> Result<Option<Document>> {
        let document = self.read(key)?.map(|bytes| Document::parse(&bytes));
        document
            .transpose()
            .map_err(|problem| self.unusable(key, &problem))
    }

    fn absent(&self, key: &Key) -> Diagnostic {
        Diagnostic::new(format!("The state store has no {key}"))
            .detail(format!("{} does not exist.", self.path(key).display()))
    }

    fn unusable(&self, key: &Key, cause: &impl ToString) -> Diagnostic {
        Diagnostic::new(format!("Cannot use {}", self.path(key).display()))
            .detail(cause.to_string())
    }
}

fn to_yaml(object: &impl Kind) -> Result<String> {
    let unwritable = |problem: Problem| {
        Diagnostic::new("The state store cannot hold this spec").detail(problem.to_string())
    };
    object
        .clone()
        .into()
        .to_yaml(KopsVersion::V1Alpha2)
        .map_err(unwritable)
}

/// The object as it comes back from a file.
fn echo<K: Kind>(object: &K) -> Option<K> {
    let document = Document::parse(to_yaml(object).ok()?.as_bytes()).ok()?;
    object.clone().with_stored(document.manifest().ok()?.value)
}
