//! Recordings of the real providers, in the folder that `REFERENCE_DATA` names.

use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;

/// The path of a file or folder of the reference data, which must exist.
pub fn path(relative: impl AsRef<Path>) -> PathBuf {
    let root = env::var_os("REFERENCE_DATA").expect("set REFERENCE_DATA to the reference data");
    let path = Path::new(&root).join(relative);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// The content of a file.
pub fn text(relative: impl AsRef<Path>) -> String {
    let path = path(relative);
    fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The content of a JSON file.
pub fn json(relative: impl AsRef<Path>) -> Value {
    parse(&text(&relative), relative.as_ref())
}

/// The content of a file that holds one JSON value a line.
pub fn json_lines(relative: impl AsRef<Path>) -> Vec<Value> {
    let text = text(&relative);
    text.lines()
        .map(|line| parse(line, relative.as_ref()))
        .collect()
}

/// The paths of what a folder holds, sorted. The other functions here take them as they are.
pub fn entries(relative: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(path(relative)).expect("a readable folder");
    let mut paths: Vec<_> = entries
        .map(|entry| entry.expect("an entry").path())
        .collect();
    paths.sort();
    paths
}

fn parse(json: &str, file: &Path) -> Value {
    serde_json::from_str(json).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}
