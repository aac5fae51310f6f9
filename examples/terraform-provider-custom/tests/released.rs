//! State that releases wrote for these definitions. Add a folder for a new release; never change
//! an old one.

#[path = "../src/database.rs"]
mod database;
#[path = "../src/main_kind.rs"]
mod main_kind;
#[path = "../src/option.rs"]
mod option;

use std::fs;

use schema_runtime::{Schema, Value};

fn reopened<T: Schema>(stored: &Value) -> Value {
    T::expand(stored).unwrap().flatten_over(stored)
}

#[test]
fn state_of_every_release_opens_whole() {
    let mut count = 0;
    for release in fs::read_dir("tests/fixtures").unwrap() {
        let state = fs::read(release.unwrap().path().join("terraform.tfstate")).unwrap();
        let state: Value = serde_json::from_slice(&state).unwrap();
        for resource in state["resources"].as_array().unwrap() {
            let reopen = match resource["type"].as_str().unwrap() {
                "custom_database" => reopened::<database::Database>,
                "custom_main" => reopened::<main_kind::Main>,
                _ => reopened::<option::OptionObject>,
            };
            let stored = &resource["instances"][0]["attributes"];
            assert_eq!(reopen(stored), *stored);
            count += 1;
        }
    }
    assert!(count >= 5);
}
