//! A state store in a bucket of S3, or of a server that speaks it.

mod access;
mod connection;
mod credentials;
mod failure;

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicBool, Ordering};

use kops_types::kops::provider::Aws;
use object_store::path::Path;
use object_store::{
    Attribute, Attributes, Error, ObjectStore, ObjectStoreExt, PutMode, PutOptions, PutPayload,
    UpdateVersion,
};
use schema_provider::{Context, Diagnostic, Result};
use tokio::sync::OnceCell;

use self::access::Access;
use self::connection::Connection;
use self::failure::Failure;
use super::{File, Store, WriteError};
use crate::Key;

/// Tells a write that is repeated, after its answer was lost, from a rival's of the same content.
const WRITE_ID: Attribute = Attribute::Metadata(std::borrow::Cow::Borrowed("write-id"));

#[derive(Debug)]
pub(super) struct Bucket {
    name: String,
    prefix: Path,
    connection: Connection,
    encrypts_by_default: OnceCell<bool>,
    cannot_encrypt: AtomicBool,
}

impl Bucket {
    /// `location` is `BUCKET` or `BUCKET/PREFIX`.
    pub(super) async fn new(context: &Context, location: &str, aws: &Aws) -> Result<Self> {
        let (name, prefix) = location.split_once('/').unwrap_or((location, ""));
        // kops reads the location as a URL, and cleans its path.
        let parts: Vec<_> = prefix
            .split('/')
            .filter(|part| !["", "."].contains(part))
            .collect();
        let prefix = Path::from_url_path(parts.join("/")).ok();
        let Some(prefix) = prefix.filter(|_| is_name(name) && !location.contains(['?', '#']))
        else {
            let detail = "Write \"s3://BUCKET\" or \"s3://BUCKET/PREFIX\", without `..`, a user, \
                          a port or a query. Another server goes in S3_ENDPOINT.";
            return Err(Diagnostic::new("Invalid state store")
                .detail(detail)
                .at("state_store"));
        };
        Ok(Self {
            name: name.to_owned(),
            prefix,
            connection: Connection::new(name, Access::new(context, aws).await?)?,
            encrypts_by_default: OnceCell::new(),
            cannot_encrypt: AtomicBool::new(false),
        })
    }

    fn path(&self, key: &Key) -> Path {
        let file = Path::from(key.path());
        self.prefix.parts().chain(file.parts()).collect()
    }

    pub(super) fn location(&self, key: &Key) -> String {
        format!("s3://{}/{}", self.name, self.path(key))
    }

    pub(super) async fn read(&self, key: &Key) -> Result<Option<File>> {
        let read = async {
            let found = self.connection.reader().await?.get(&self.path(key)).await?;
            let etag = found.meta.e_tag.clone();
            let content = found.bytes().await?.into();
            Ok::<_, Failure>(File { content, etag })
        };
        match read.await {
            Ok(file) => Ok(Some(file)),
            // A missing bucket or a wrong endpoint is a 404 too, and must not empty the state.
            Err(failure) if failure.is("NoSuchKey") => Ok(None),
            Err(failure) => Err(failure.explain("read", &self.location(key))),
        }
    }

    pub(super) async fn write(
        &self,
        context: &Context<Store>,
        key: &Key,
        expected: Option<&File>,
        content: String,
    ) -> Result<(), WriteError> {
        let mode = match expected {
            Some(file) => PutMode::Update(UpdateVersion {
                e_tag: file.etag.clone(),
                version: None,
            }),
            // Some servers ignore the condition. And a file that is there after a write without
            // an answer can now be taken for ours.
            None if self.read(key).await?.is_some() => return Err(WriteError::Conflict),
            None => PutMode::Create,
        };
        let explain = |failure: Failure| failure.explain("write", &self.location(key));
        let id = format!("{:016x}", RandomState::new().hash_one(()));
        let options = PutOptions {
            mode,
            attributes: Attributes::from_iter([(WRITE_ID, id.clone())]),
            ..PutOptions::default()
        };
        let (path, payload) = (self.path(key), PutPayload::from(content));

        let mut encrypts = self.asks_for_encryption().await.map_err(explain)?;
        loop {
            let writer = self.connection.writer(encrypts).await.map_err(explain)?;
            let failure = match writer
                .put_opts(&path, payload.clone(), options.clone())
                .await
            {
                Ok(_) => break,
                Err(Error::AlreadyExists { .. } | Error::Precondition { .. }) => {
                    match self.write_id(&path).await {
                        Ok(Some(last)) if last == id => break,
                        Err(failure) if !failure.is("NoSuchKey") => {
                            return Err(explain(failure).into());
                        }
                        _ => return Err(WriteError::Conflict),
                    }
                }
                Err(error) => Failure::from(error),
            };
            match failure.code.as_deref() {
                Some("NotImplemented") if encrypts => encrypts = false,
                _ if failure.is_refusal => return Err(explain(failure).into()),
                _ => return Err(WriteError::Unanswered(explain(failure))),
            }
        }
        if !encrypts
            && self.encrypts_by_default.get() == Some(&false)
            && !self.cannot_encrypt.swap(true, Ordering::Relaxed)
        {
            let detail = "The bucket has no default encryption, and the server does not implement \
                          AES256, which kops asks for then. Give the server a KMS, or kops's own \
                          writes will fail.";
            context.warn(Diagnostic::new("The specs are stored unencrypted").detail(detail));
        }
        Ok(())
    }

    /// kops asks for AES256 unless the bucket has a rule, which may be a stronger one.
    async fn asks_for_encryption(&self) -> Result<bool, Failure> {
        let ask = || self.connection.encrypts_by_default();
        let has_rule = *self.encrypts_by_default.get_or_try_init(ask).await?;
        Ok(!has_rule && !self.cannot_encrypt.load(Ordering::Relaxed))
    }

    async fn write_id(&self, path: &Path) -> Result<Option<String>, Failure> {
        let found = self.connection.reader().await?.get(path).await?;
        Ok(found
            .attributes
            .get(&WRITE_ID)
            .map(|id| id.as_ref().to_owned()))
    }

    pub(super) async fn remove(&self, key: &Key) -> Result<()> {
        let remove = async {
            let client = self.connection.reader().await?;
            Ok::<_, Failure>(client.delete(&self.path(key)).await?)
        };
        match remove.await {
            Err(failure) if !failure.is("NoSuchKey") => {
                Err(failure.explain("remove", &self.location(key)))
            }
            _ => Ok(()),
        }
    }
}

/// Whether a bucket or a region can stand in a URL as it is.
fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphanumeric())
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
}
