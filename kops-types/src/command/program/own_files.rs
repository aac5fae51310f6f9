//! The files that `mirror` wrote, among those of its user.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::command::console::{Console, Failure};

const ORIGIN: &str = "Written by `kops-types mirror`.";
const PERMIT: &str = "Its next run replaces this file. To keep your edits, delete this line.";

#[derive(PartialEq)]
enum Owner {
    Command,
    /// Who has taken a generated file over.
    Editor,
    Stranger,
}

pub(super) struct OwnFiles<'a> {
    root: &'a Path,
    /// Where the modules of an earlier run may be.
    sources: PathBuf,
}

impl<'a> OwnFiles<'a> {
    /// Makes the folders, unless one of the files would replace a stranger's.
    pub(super) fn new(
        root: &'a Path,
        sources: &str,
        files: &[(String, String)],
    ) -> Result<Self, Failure> {
        for path in files.iter().map(|(name, _)| root.join(name)) {
            if owner(&path)? == Owner::Stranger {
                return Err(Failure::not_generated(&path));
            }
        }
        let sources = root.join(sources);
        fs::create_dir_all(&sources).map_err(|error| Failure::unwritable(&sources, &error))?;
        Ok(Self { root, sources })
    }

    /// Writes the files, and removes the modules of kinds that are gone.
    pub(super) fn write(
        &self,
        files: &[(String, String)],
        console: &mut Console,
    ) -> Result<(), Failure> {
        let paths: Vec<_> = files.iter().map(|(name, _)| self.root.join(name)).collect();
        for (path, (name, text)) in paths.iter().zip(files) {
            if owner(path)? == Owner::Editor {
                console.advise(format_args!("{}: kept as you edited it", path.display()));
                continue;
            }
            let mark = if name == "Cargo.toml" { "#" } else { "//" };
            fs::write(path, format!("{mark} {ORIGIN}\n{mark} {PERMIT}\n\n{text}"))
                .map_err(|error| Failure::unwritable(path, &error))?;
        }
        let unwritable = |error| Failure::unwritable(&self.sources, &error);
        for entry in fs::read_dir(&self.sources).map_err(unwritable)? {
            let path = entry.map_err(unwritable)?.path();
            let is_module = path.is_file() && path.extension().is_some_and(|it| it == "rs");
            if is_module && !paths.contains(&path) && owner(&path)? == Owner::Command {
                fs::remove_file(&path).map_err(unwritable)?;
            }
        }
        Ok(())
    }
}

fn owner(path: &Path) -> Result<Owner, Failure> {
    let bytes = match fs::read(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Owner::Command),
        Err(error) => return Err(Failure::unwritable(path, &error)),
    };
    let text = String::from_utf8_lossy(&bytes);
    let mut lines = text.lines();
    Ok(
        match [ORIGIN, PERMIT].map(|it| lines.next().is_some_and(|line| line.ends_with(it))) {
            [true, true] => Owner::Command,
            [true, false] => Owner::Editor,
            [false, _] => Owner::Stranger,
        },
    )
}
