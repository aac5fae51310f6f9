//! The files of a state store.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use kops_types::kops::provider::Provider as Settings;
use schema_provider::{Context, Diagnostic, Provider, Result};
use tempfile::NamedTempFile;

use crate::Key;

/// A kops state store in a local folder: the provider's configured client.
#[derive(Debug)]
pub struct Store {
    root: PathBuf,
    /// Keeps a delete from removing an empty folder that a create is about to fill.
    folders: Mutex<()>,
}

impl Provider for Store {
    type Config = Settings;

    async fn configure(context: &Context, settings: Settings) -> Result<Self> {
        for (name, is_set) in [
            ("aws", settings.aws.is_some()),
            ("openstack", settings.openstack.is_some()),
            ("klog", settings.klog.is_some()),
            ("mock", settings.mock),
            ("feature_flags", !settings.feature_flags.is_empty()),
        ] {
            if is_set {
                let detail = "This provider only keeps specs in a folder, and talks to no cloud.";
                context.warn(
                    Diagnostic::new(format!("`{name}` has no effect"))
                        .detail(detail)
                        .at(name),
                );
            }
        }
        match settings.state_store.strip_prefix("file://") {
            Some(folder) if !folder.is_empty() => Ok(Self::new(folder)),
            _ => Err(Diagnostic::new("Unsupported state store")
                .detail("This provider needs a local folder, such as \"file:///srv/kops\".")
                .at("state_store")),
        }
    }
}

impl Store {
    /// The store in this folder, which is made when the first object is.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self {
            root: root.into(),
            folders: Mutex::default(),
        }
    }

    pub(crate) fn path(&self, key: &Key) -> PathBuf {
        self.root.join(key.path())
    }

    pub(crate) fn read(&self, key: &Key) -> Result<Option<Vec<u8>>> {
        let path = self.path(key);
        match fs::read(&path) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(failure("read", &path, &error)),
        }
    }

    /// Writes a file that must not exist yet.
    pub(crate) fn create(&self, key: &Key, content: &str) -> Result<()> {
        let path = self.path(key);
        let _folders = self.lock_folders();
        let staged = path
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| self.stage(content))
            .map_err(|error| failure("create", &path, &error))?;
        match staged.persist_noclobber(&path) {
            Ok(_) => Ok(()),
            Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => {
                let detail = format!(
                    "{} was left as it is. To manage it here, import it with the id \"{key}\".",
                    path.display()
                );
                Err(Diagnostic::new(format!("{key} already exists")).detail(detail))
            }
            Err(refusal) => Err(failure("create", &path, &refusal.error)),
        }
    }

    /// Replaces a file in one step, and keeps its permissions.
    pub(crate) fn replace(&self, key: &Key, content: &str) -> Result<()> {
        let path = self.path(key);
        let replace = || {
            let staged = self.stage(content)?;
            staged
                .as_file()
                .set_permissions(fs::metadata(&path)?.permissions())?;
            staged.persist(&path)?;
            Ok(())
        };
        replace().map_err(|error| failure("write", &path, &error))
    }

    /// Removes a file, and the folders that this leaves empty.
    pub(crate) fn remove(&self, key: &Key) -> Result<()> {
        let path = self.path(key);
        let _folders = self.lock_folders();
        if let Err(error) = fs::remove_file(&path)
            && error.kind() != ErrorKind::NotFound
        {
            return Err(failure("remove", &path, &error));
        }
        for folder in path
            .ancestors()
            .skip(1)
            .take_while(|folder| *folder != self.root)
        {
            // This fails where something else lies in the folder, and that is to stay.
            if fs::remove_dir(folder).is_err() {
                break;
            }
        }
        Ok(())
    }

    /// Writes the content out in full under a temporary name. It lies at the top of the store,
    /// because kops takes every file under `instancegroup` for a group, a half-written one too.
    fn stage(&self, content: &str) -> io::Result<NamedTempFile> {
        let mut file = NamedTempFile::with_prefix_in(".staged-", &self.root)?;
        file.write_all(content.as_bytes())?;
        file.as_file().sync_all()?;
        Ok(file)
    }

    fn lock_folders(&self) -> MutexGuard<'_, ()> {
        self.folders.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn failure(action: &str, path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::new(format!("Cannot {action} {}", path.display())).detail(error.to_string())
}
