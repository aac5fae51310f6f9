//! The documents in files, folders and standard input.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::manifest::{Decoded, Document, Manifest, Problem, ProblemKind, Reader};

use super::console::{Console, Failure};
use super::{cluster, folder, store};

const STANDARD_INPUT: &str = "-";

#[derive(clap::Args)]
pub(crate) struct Files {
    /// YAML or JSON files, folders of them, or kops state stores; none, or `-`, is standard input
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,

    /// Read subfolders too
    #[arg(long, short = 'R')]
    recursive: bool,

    /// The cluster of kops instance groups that name none; by default the only one in the input
    #[arg(long, value_name = "NAME", value_parser = cluster::parse_name)]
    cluster: Option<String>,

    /// Make it an error when part of the input would be left out or misread
    #[arg(long)]
    strict: bool,
}

impl Files {
    pub(crate) fn new(path: Option<PathBuf>, recursive: bool, strict: bool) -> Self {
        let paths = path.into_iter().collect();
        Self {
            paths,
            recursive,
            cluster: None,
            strict,
        }
    }

    /// Visits each manifest that could be read, and reports the rest.
    pub(crate) fn for_each_manifest(
        &self,
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, &Document, Decoded<Manifest>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.for_each_document(console, |console, document| {
            accept(console, document.manifest())
                .map_or(Ok(()), |manifest| visit(console, document, manifest))
        })
    }

    /// Visits each document that parses, and reports the rest.
    pub(crate) fn for_each_document(
        &self,
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, &Document) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.for_each_attempt(console, |console, attempt| match attempt {
            Ok(document) => visit(console, &document),
            Err(message) => {
                console.error(message);
                Ok(())
            }
        })
    }

    /// Visits each document, or what kept one from being read.
    pub(crate) fn for_each_attempt(
        &self,
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, Result<Document, String>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        console.strict = self.strict;
        let mut waiting = cluster::Waiting::default();
        let mut admit = |console: &mut Console, attempt| {
            (waiting.admit(attempt)).map_or(Ok(()), |attempt| visit(console, attempt))
        };
        for path in self.files(console) {
            let (name, input) = open(&path);
            if fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() == 0) {
                console.warn(format_args!("{name}: the file is empty"));
            }
            match input {
                Ok(input) => {
                    let place =
                        store::place_of(&path).filter(|_| path != Path::new(STANDARD_INPUT));
                    for mut attempt in Reader::new(input).file(&name) {
                        if let Ok(document) = &mut attempt {
                            cluster::settle(document, place.as_ref(), self.cluster.as_deref());
                        }
                        admit(console, attempt.map_err(|problem| problem.to_string()))?;
                    }
                }
                Err(error) => admit(console, Err(cannot_read(&name, &error)))?,
            }
        }
        (waiting.release().into_iter()).try_for_each(|attempt| visit(console, attempt))
    }

    fn files(&self, console: &mut Console) -> Vec<PathBuf> {
        if self.paths.is_empty() {
            return vec![STANDARD_INPUT.into()];
        }
        let mut files = Vec::new();
        for path in &self.paths {
            if path.as_os_str() == STANDARD_INPUT || !path.is_dir() {
                files.push(path.clone());
                continue;
            }
            files.extend(folder::files(path, self.recursive, console));
        }
        files
    }
}

/// Reports what reading a document turned up, and gives it back if it may be used.
pub(crate) fn accept<T>(
    console: &mut Console,
    result: Result<Decoded<T>, Problem>,
) -> Option<Decoded<T>> {
    match result {
        Ok(decoded) => {
            let mut is_usable = true;
            for warning in &decoded.warnings {
                if warning.is_harmless() {
                    console.advise(warning);
                } else {
                    is_usable &= console.tolerate([warning]);
                }
            }
            return is_usable.then_some(decoded);
        }
        Err(problem) if problem.kind() == ProblemKind::OtherKind => console.warn(problem),
        Err(problem) => {
            console.error(&problem);
            problem.others().iter().for_each(|it| console.error(it));
        }
    }
    None
}

/// `FILE:LINE`, to begin a message about a whole document.
pub(crate) fn place(document: &Document) -> String {
    format!(
        "{}:{}",
        document.file().unwrap_or_default(),
        document.line()
    )
}

fn cannot_read(name: &str, error: &io::Error) -> String {
    match name.split_once("://") {
        Some(("file", folder)) => format!("{name}: this is a URL; give the path, {folder}"),
        Some(_) => format!(
            "{name}: this is a URL, and only files and folders are read; copy it here first, as \
             with `aws s3 sync`"
        ),
        None => format!("{name}: cannot read: {error}"),
    }
}

fn open(path: &Path) -> (String, io::Result<Box<dyn Read>>) {
    if path.as_os_str() == STANDARD_INPUT {
        return ("<stdin>".into(), Ok(Box::new(io::stdin())));
    }
    let file = File::open(path).map(|file| Box::new(file) as Box<dyn Read>);
    (path.display().to_string(), file)
}
