//! The files that a folder stands for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::console::Console;

/// The YAML and JSON files in order of name, those of subfolders after the folder's own.
pub(crate) fn files(folder: &Path, recursive: bool, console: &mut Console) -> Vec<PathBuf> {
    let (name, mut walk) = (folder.display(), Walk::default());
    let subfolders = walk.enter(folder);
    let own = walk.files.len();
    for subfolder in subfolders {
        walk.descend(&subfolder);
        if !recursive && walk.files.len() > own {
            walk.files.truncate(own);
            console.warn(format_args!(
                "{}: this subfolder is left out; add --recursive to read it",
                subfolder.display()
            ));
        }
    }
    for (path, error) in &walk.unreadable {
        let message = format!("{}: cannot read: {error}", path.display());
        if recursive || path == folder {
            console.error(message);
        } else {
            console.warn(message);
        }
    }
    if walk.files.is_empty() && walk.unreadable.iter().all(|(path, _)| path != folder) {
        let depth = if recursive { "" } else { "directly " };
        console.error(format_args!(
            "{name}: no .yaml, .yml or .json file is {depth}in this folder"
        ));
    }
    walk.files
}

#[derive(Default)]
struct Walk {
    files: Vec<PathBuf>,
    unreadable: Vec<(PathBuf, io::Error)>,
    /// By their real paths, since a link may lead back to one.
    entered: HashSet<PathBuf>,
}

impl Walk {
    fn descend(&mut self, folder: &Path) {
        for subfolder in self.enter(folder) {
            self.descend(&subfolder);
        }
    }

    /// Takes the folder's own files, and gives its subfolders but for hidden ones such as `.git`.
    fn enter(&mut self, folder: &Path) -> Vec<PathBuf> {
        let entries = self.entries(folder).unwrap_or_else(|error| {
            self.unreadable.push((folder.to_owned(), error));
            Vec::new()
        });
        let (mut subfolders, files): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|path| path.is_dir());
        self.files
            .extend(files.into_iter().filter(|path| is_document(path)));
        subfolders.retain(|path| !is_hidden(path));
        subfolders
    }

    fn entries(&mut self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if !self.entered.insert(folder.canonicalize()?) {
            return Ok(Vec::new());
        }
        let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        Ok(paths)
    }
}

fn is_document(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    matches!(extension.to_str(), Some("yaml" | "yml" | "json"))
}

fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    name.as_encoded_bytes().starts_with(b".")
}
