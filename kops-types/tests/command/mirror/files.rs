//! Running it again.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use super::{definition, files_in, mirror_into};

fn kinds(names: &[&str]) -> String {
    let of = |kind: &&str| definition(kind, &json!({"type": "object"})).to_string();
    names.iter().map(of).collect::<Vec<_>>().join("\n---\n")
}

#[test]
fn it_gives_the_same_bytes_and_replaces_only_its_own_files() {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    fs::write(root.join("mine.rs"), "// Mine.\n").unwrap();
    mirror_into(root, &kinds(&["Bee", "Ant"]), &[]).success();
    let first = files_in(root);

    fs::write(root.join("ant.rs"), first["ant.rs"].clone() + "// Edited.").unwrap();
    mirror_into(root, &kinds(&["Ant", "Bee"]), &[]).success();
    assert_eq!(files_in(root), first);

    mirror_into(root, &kinds(&["Ant"]), &[]).success();
    assert_eq!(
        files_in(root).keys().collect::<Vec<_>>(),
        ["ant.rs", "mine.rs", "mod.rs"]
    );
}

#[test]
fn a_file_without_its_second_line_is_kept() {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    mirror_into(root, &kinds(&["Ant"]), &[]).success();
    let edited = format!(
        "{}\n// Edited.\n",
        files_in(root)["ant.rs"].lines().next().unwrap()
    );
    fs::write(root.join("ant.rs"), &edited).unwrap();

    let run = mirror_into(root, &kinds(&["Ant"]), &[]).success();
    assert!(
        run.stderr.contains("ant.rs: kept as you edited it"),
        "{run}"
    );
    mirror_into(root, &kinds(&["Bee"]), &[]).success();
    assert_eq!(files_in(root)["ant.rs"], edited);
}

#[test]
fn a_strangers_file_in_the_way_stops_it() {
    let folder = TempDir::new().unwrap();
    let root = folder.path();
    fs::write(root.join("Cargo.toml"), "[package]\n").unwrap();
    let message = mirror_into(root, &kinds(&["Ant"]), &["--provider", "ants"]).failure();
    assert!(
        message.contains("Cargo.toml: this file was not generated"),
        "{message}"
    );
    assert_eq!(fs::read_dir(root).unwrap().count(), 1);
}

#[test]
fn only_a_module_with_the_name_of_its_folder_is_excused_from_clippy() {
    let folder = TempDir::new().unwrap();
    let root = folder.path().join("ant");
    mirror_into(&root, &kinds(&["Ant", "Bee"]), &[]).success();
    let index = &files_in(&root)["mod.rs"];
    let modules = "#[allow(clippy::module_inception)]\npub mod ant;\npub mod bee;\n";
    assert!(index.ends_with(modules), "{index}");
}
