//! A state store in a local folder.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use schema_provider::{Diagnostic, Result};
use tempfile::NamedTempFile;

use super::{File, WriteError};
use crate::Key;

#[derive(Debug)]
pub(super) struct Folder {
    root: PathBuf,
    writers: Mutex<()>,
}

impl Folder {
    pub(super) fn new(root: PathBuf) -> Self {
        Self {
            root,
            writers: Mutex::default(),
        }
    }

    pub(super) fn path(&self, key: &Key) -> PathBuf {
        self.root.join(key.path())
    }

    pub(super) fn read(&self, key: &Key) -> Result<Option<File>> {
        let path = self.path(key);
        match fs::read(&path) {
            Ok(content) => Ok(Some(File {
                content,
                etag: None,
            })),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(failure("read", &path, &error)),
        }
    }

    pub(super) fn create(&self, key: &Key, content: &str) -> Result<(), WriteError> {
        let path = self.path(key);
        let create = || {
            fs::create_dir_all(&self.root)?;
            let staged = self.stage(content)?;
            let _lock = self.lock();
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            Ok(staged.persist_noclobber(&path))
        };
        match create().map_err(|error| failure("create", &path, &error))? {
            Ok(_) => Ok(()),
            Err(refusal) if refusal.error.kind() == ErrorKind::AlreadyExists => {
                Err(WriteError::Conflict)
            }
            Err(refusal) => Err(failure("create", &path, &refusal.error).into()),
        }
    }

    /// The file keeps its permissions.
    pub(super) fn replace(&self, key: &Key, old: &File, content: &str) -> Result<(), WriteError> {
        let path = self.path(key);
        let unwritten = |error| failure("write", &path, &error);
        let staged = self.stage(content).map_err(unwritten)?;
        let _lock = self.lock();
        if self.read(key)?.is_none_or(|now| now.content != old.content) {
            return Err(WriteError::Conflict);
        }
        let replace = || {
            let permissions = fs::metadata(&path)?.permissions();
            staged.as_file().set_permissions(permissions)?;
            staged.persist(&path)?;
            Ok(())
        };
        Ok(replace().map_err(unwritten)?)
    }

    /// Removes a file, and the folders that this leaves empty.
    pub(super) fn remove(&self, key: &Key) -> Result<()> {
        let path = self.path(key);
        let _lock = self.lock();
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

    /// Keeps other writers from coming between a comparison and its write, and from removing an
    /// empty folder that is about to be filled. Where the system cannot lock a folder, as on
    /// Windows, only those of this process are kept out.
    fn lock(&self) -> (MutexGuard<'_, ()>, io::Result<fs::File>) {
        let threads = self.writers.lock().unwrap_or_else(PoisonError::into_inner);
        let processes = fs::File::open(&self.root).and_then(|root| root.lock().map(|()| root));
        (threads, processes)
    }
}

fn failure(action: &str, path: &Path, error: &io::Error) -> Diagnostic {
    Diagnostic::new(format!("Cannot {action} {}", path.display())).detail(error.to_string())
}
