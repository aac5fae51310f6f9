//! The files that a folder stands for.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::console::Console;
use super::file_name::{is_hidden, is_named_as_document};
use super::store;

const NO_SPEC: &str = "the cluster's spec is missing; copy its whole folder from the store";
const STRAY: &str =
    "left out, since kops keeps no such file in a cluster's folder; name it to read it";

/// The YAML and JSON files in order of name, those of subfolders after the folder's own. The
/// specs of a kops state store are its own.
pub(crate) fn files(folder: &Path, recursive: bool, console: &mut Console) -> Vec<PathBuf> {
    let (name, mut walk) = (folder.display(), Walk::default());
    let mut subfolders = walk.enter(folder);
    for cluster in subfolders.extract_if(.., |it| store::is_cluster_folder(it)) {
        walk.descend(&cluster);
    }
    let own = (walk.files.len(), walk.oddities.len());
    for subfolder in subfolders {
        walk.descend(&subfolder);
        if !recursive && walk.files.len() > own.0 {
            walk.files.truncate(own.0);
            walk.oddities.truncate(own.1);
            console.warn(format_args!(
                "{}: this subfolder is left out; add --recursive to read it",
                subfolder.display()
            ));
        }
    }
    for (path, message) in &walk.oddities {
        console.warn(format_args!("{}: {message}", path.display()));
    }
    for (path, error) in &walk.unreadable {
        let message = format!("{}: cannot read: {error}", path.display());
        if recursive || path == folder || path.ends_with(store::GROUPS_FOLDER) {
            console.error(message);
        } else {
            console.warn(message);
        }
    }
    if walk.files.is_empty() && walk.unreadable.iter().all(|(path, _)| path != folder) {
        let depth = if recursive { "" } else { "directly " };
        console.error(format_args!(
            "{name}: no .yaml, .yml or .json file is {depth}in this folder, and it is no kops \
             state store"
        ));
    }
    walk.files
}

#[derive(Default)]
struct Walk {
    files: Vec<PathBuf>,
    unreadable: Vec<(PathBuf, io::Error)>,
    oddities: Vec<(PathBuf, &'static str)>,
    /// By their real paths, since a link may lead back to one.
    entered: HashSet<PathBuf>,
}

impl Walk {
    fn descend(&mut self, folder: &Path) {
        for subfolder in self.enter(folder) {
            self.descend(&subfolder);
        }
    }

    /// Takes the folder's own files, and gives the subfolders that may hold more.
    fn enter(&mut self, folder: &Path) -> Vec<PathBuf> {
        let entries = self.entries(folder).unwrap_or_else(|error| {
            self.unreadable.push((folder.to_owned(), error));
            Vec::new()
        });
        if !entries.is_empty() && store::is_cluster_folder(folder) {
            self.enter_cluster(folder, entries);
            return Vec::new();
        }
        let (subfolders, mut files): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|path| path.is_dir());
        if !store::is_groups_folder(folder) {
            files.retain(|path| is_named_as_document(path));
        }
        self.files.extend(files);
        subfolders
    }

    fn enter_cluster(&mut self, folder: &Path, entries: Vec<PathBuf>) {
        match store::cluster_file(folder) {
            spec if spec.exists() => self.files.push(spec),
            spec => self.oddities.push((spec, NO_SPEC)),
        }
        let strays = entries.into_iter().filter(|it| is_named_as_document(it));
        self.oddities.extend(strays.map(|path| (path, STRAY)));
        let groups = folder.join(store::GROUPS_FOLDER);
        if groups.exists() {
            self.enter(&groups);
        }
    }

    /// Those that are not hidden, and none the second time.
    fn entries(&mut self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if !self.entered.insert(folder.canonicalize()?) {
            return Ok(Vec::new());
        }
        let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
        paths.retain(|path| !is_hidden(path));
        paths.sort();
        Ok(paths)
    }
}
