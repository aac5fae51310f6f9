//! The files of a state store, wherever it lies.

mod folder;
mod s3;

use std::path::PathBuf;

use kops_types::kops::provider::Provider as Settings;
use schema_provider::{Context, Diagnostic, Provider, Result};

use self::folder::Folder;
use self::s3::Bucket;
use crate::Key;

/// A kops state store, in a bucket or a local folder: the provider's configured client.
#[derive(Debug)]
pub struct Store(Backend);

#[derive(Debug)]
enum Backend {
    Folder(Folder),
    Bucket(Box<Bucket>),
}

/// A file as it was read, which a later write can make its condition.
pub(crate) struct File {
    pub(crate) content: Vec<u8>,
    etag: Option<String>,
}

/// Why a write did not succeed.
pub(crate) enum WriteError {
    /// The condition does not hold: the file exists, or is no longer the one that was read.
    Conflict,
    /// Nothing was written.
    Refused(Diagnostic),
    /// The answer is missing, so the file may have been written.
    Unanswered(Diagnostic),
}

impl From<Diagnostic> for WriteError {
    fn from(error: Diagnostic) -> Self {
        Self::Refused(error)
    }
}

impl Provider for Store {
    type Config = Settings;

    async fn configure(context: &Context, settings: Settings) -> Result<Self> {
        for (name, is_set) in [
            ("openstack", settings.openstack.is_some()),
            ("klog", settings.klog.is_some()),
            ("mock", settings.mock),
            ("feature_flags", !settings.feature_flags.is_empty()),
        ] {
            if is_set {
                let reason = "This provider only keeps specs in the state store, and runs no kops.";
                context.warn(without_effect(name, reason));
            }
        }
        match settings.state_store.split_once("://") {
            Some(("s3", location)) => {
                let aws = settings.aws.unwrap_or_default();
                let bucket = Bucket::new(context, location, &aws).await?;
                Ok(Self(Backend::Bucket(Box::new(bucket))))
            }
            Some(("file", folder)) if !folder.is_empty() => {
                if settings.aws.is_some() {
                    context.warn(without_effect("aws", "The state store is a local folder."));
                }
                Ok(Self::new(folder))
            }
            _ => Err(Diagnostic::new("Unsupported state store")
                .detail(
                    "This provider serves \"s3://BUCKET/PREFIX\" and \"file:///FOLDER\". For \
                     another service that speaks S3, write s3:// and set S3_ENDPOINT.",
                )
                .at("state_store")),
        }
    }
}

pub(crate) fn without_effect(attribute: &str, reason: &str) -> Diagnostic {
    let warning = Diagnostic::new(format!("`{attribute}` has no effect"));
    warning.detail(reason).at(attribute)
}

impl Store {
    /// The store in this folder, which is made when the first object is.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self(Backend::Folder(Folder::new(root.into())))
    }

    /// Whether machines can read it, so that it may belong to a running cluster.
    pub(crate) fn is_remote(&self) -> bool {
        matches!(self.0, Backend::Bucket(_))
    }

    /// The file's path or URL, for messages.
    pub(crate) fn location(&self, key: &Key) -> String {
        match &self.0 {
            Backend::Folder(folder) => folder.path(key).display().to_string(),
            Backend::Bucket(bucket) => bucket.location(key),
        }
    }

    pub(crate) async fn read(&self, key: &Key) -> Result<Option<File>> {
        match &self.0 {
            Backend::Folder(folder) => folder.read(key),
            Backend::Bucket(bucket) => bucket.read(key).await,
        }
    }

    /// Writes a file in one step, provided that it still is `expected`, or still absent.
    pub(crate) async fn write(
        context: &Context<Self>,
        key: &Key,
        expected: Option<&File>,
        content: String,
    ) -> Result<(), WriteError> {
        match (&context.provider().0, expected) {
            (Backend::Folder(folder), None) => folder.create(key, &content),
            (Backend::Folder(folder), Some(old)) => folder.replace(key, old, &content),
            (Backend::Bucket(bucket), _) => bucket.write(context, key, expected, content).await,
        }
    }

    pub(crate) async fn remove(&self, key: &Key) -> Result<()> {
        match &self.0 {
            Backend::Folder(folder) => folder.remove(key),
            Backend::Bucket(bucket) => bucket.remove(key).await,
        }
    }
}
