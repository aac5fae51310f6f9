//! Between objects and the files of the store.

use std::fmt::Display;

use kops_types::manifest::{Document, KopsVersion, Problem};
use schema_provider::{Diagnostic, Result};
use schema_runtime::Options;

use crate::store::File;
use crate::{Key, Kind, Store, spelling};

impl Store {
    /// What the store now holds for an object in Terraform's state; `None` if it is gone.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, or holds no object of this kind.
    pub async fn refresh<K: Kind>(&self, prior: &K) -> Result<Option<K>> {
        let key = prior.key()?;
        let Some(file) = self.read(&key).await? else {
            return Ok(None);
        };
        let (stored, _) = self.open(&file, prior.clone())?;
        as_state(stored, prior).map(Some)
    }

    /// The file of an object that must exist.
    pub(crate) async fn fetch(&self, key: &Key) -> Result<File> {
        self.read(key).await?.ok_or_else(|| self.absent(key))
    }

    /// `known` with what its file says, and the whole of that file.
    pub(crate) fn open<K: Kind>(&self, file: &File, mut known: K) -> Result<(K, Document)> {
        let key = known.key()?;
        let broken = |cause: &dyn Display| {
            let detail = format!(
                "{cause}\n\nMend the file, or restore an earlier version of it. If it belongs to a \
                 resource in this state, you can also keep a copy and delete it: an apply then \
                 writes it anew from the configuration, and a destroy goes through."
            );
            self.unusable(&key, &detail)
        };
        if file.content.trim_ascii().is_empty() {
            return Err(broken(&"the file is empty"));
        }
        let document = Document::parse(&file.content).map_err(|problem| broken(&problem))?;
        let manifest = document
            .manifest()
            .map_err(|problem| broken(&problem))?
            .value;
        let other_kind = format!("it holds a manifest of the kind {}", manifest.kind());
        *known.computed().0 = Some(key.to_string());
        let object = known
            .with_stored(manifest)
            .ok_or_else(|| broken(&other_kind))?;
        Ok((object, document))
    }

    fn absent(&self, key: &Key) -> Diagnostic {
        Diagnostic::new(format!("The state store has no {key}"))
            .detail(format!("{} does not exist.", self.location(key)))
    }

    pub(crate) fn unusable(&self, key: &Key, cause: &impl ToString) -> Diagnostic {
        Diagnostic::new(format!("Cannot use {}", self.location(key))).detail(cause.to_string())
    }
}

/// A stored object in the spelling of `prior`, so that the two differ only by drift.
pub(crate) fn as_state<K: Kind>(stored: K, prior: &K) -> Result<K> {
    if stored == *prior {
        return Ok(stored);
    }
    // State from another provider may hold what no file can. All of it is drift then.
    let Some(echo) = echo(prior) else {
        return Ok(stored);
    };
    let mut attributes = stored.flatten();
    spelling::restore(&mut attributes, &echo.flatten(), &prior.flatten());
    Ok(K::expand_with(&attributes, Options::new().partial(true))?)
}

/// The content of a new file. What could not be read again, being too large, is refused.
pub(crate) fn to_yaml(object: &impl Kind) -> Result<String> {
    let unwritable = |problem: Problem| {
        // A store has one version, so the advice to write another leads nowhere here.
        let cause = problem
            .to_string()
            .replace("write another version", "leave it out");
        Diagnostic::new("The state store cannot hold this spec").detail(cause)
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
