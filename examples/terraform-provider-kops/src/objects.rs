//! Between objects and the files of the store.

use kops_types::manifest::{Document, KopsVersion, Problem};
use schema_provider::{Diagnostic, Result};
use schema_runtime::Options;

use crate::{Key, Kind, Store, spelling};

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
        if stored == *prior {
            return Ok(Some(stored));
        }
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

    pub(crate) fn load<K: Kind>(&self, named: K) -> Result<K> {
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

    pub(crate) fn document(&self, key: &Key) -> Result<Option<Document>> {
        let document = self.read(key)?.map(|bytes| Document::parse(&bytes));
        document
            .transpose()
            .map_err(|problem| self.unusable(key, &problem))
    }

    pub(crate) fn absent(&self, key: &Key) -> Diagnostic {
        Diagnostic::new(format!("The state store has no {key}"))
            .detail(format!("{} does not exist.", self.path(key).display()))
    }

    pub(crate) fn unusable(&self, key: &Key, cause: &impl ToString) -> Diagnostic {
        Diagnostic::new(format!("Cannot use {}", self.path(key).display()))
            .detail(cause.to_string())
    }
}

/// The content of a new file. What could not be read again, being too large, is refused.
pub(crate) fn to_yaml(object: &impl Kind) -> Result<String> {
    let unwritable = |problem: Problem| {
        Diagnostic::new("The state store cannot hold this spec").detail(problem.to_string())
    };
    let yaml = object.clone().into().to_yaml(KopsVersion::V1Alpha2);
    let yaml = yaml.map_err(unwritable)?;
    Document::parse(yaml.as_bytes()).map_err(unwritable)?;
    Ok(yaml)
}

/// The object as it comes back from a file.
fn echo<K: Kind>(object: &K) -> Option<K> {
    let yaml = object.clone().into().to_yaml(KopsVersion::V1Alpha2).ok()?;
    let document = Document::parse(yaml.as_bytes()).ok()?;
    object.clone().with_stored(document.manifest().ok()?.value)
}
