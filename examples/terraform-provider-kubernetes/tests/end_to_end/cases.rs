//! Configurations of every typed resource, each with a change to it.
//!
//! A case in `cases/` has a `resource`, its `config`, and as its `change` a new value for each of
//! some JSON pointers, where null removes. The first case of a kind also runs under the kind's
//! other names, unless it stands `alone`. `NAME` is the case's name, and by default the object's.
//!
//! The README accounts for each path at which a case's object `differs` under the real provider,
//! and for each case whose object is `misread` by it, so that its own plan is never empty.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use kops_types::catalog;
use kops_types::manifest::Reader;
use serde_json::{Value, json};

pub(crate) struct Case {
    pub(crate) resource: String,
    pub(crate) name: String,
    /// Before and after the change.
    pub(crate) configs: [Value; 2],
    pub(crate) differences: Vec<String>,
    pub(crate) is_misread: bool,
}

pub(crate) fn all() -> Vec<Case> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/end_to_end/cases");
    let files = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let (mut cases, mut kinds) = (Vec::new(), BTreeSet::new());
    for file in files.collect::<BTreeSet<_>>() {
        let text = fs::read(file).unwrap();
        let list = Reader::new(&text[..]).next().unwrap().unwrap().to_value();
        for case in list.as_array().unwrap() {
            let resource = format!("kubernetes_{}", case["resource"].as_str().unwrap());
            let kind = catalog::find(&resource).unwrap().kind().unwrap();
            let is_first = kinds.insert(kind.resource_name()) && case["alone"] != true;
            let own = [resource.as_str()];
            let names = if is_first {
                kind.resource_names()
            } else {
                &own
            };
            for resource in names {
                cases.push(Case::new(resource, format!("case-{}", cases.len()), case));
            }
        }
    }
    cases
}

impl Case {
    fn new(resource: &str, name: String, case: &Value) -> Self {
        let case: Value = case.to_string().replace("NAME", &name).parse().unwrap();
        let mut before = case["config"].clone();
        if before["metadata"]["name"].is_null() && before["metadata"]["generate_name"].is_null() {
            before["metadata"]["name"] = json!(name);
        }
        let mut after = before.clone();
        for (pointer, value) in case["change"].as_object().unwrap() {
            let (parent, key) = pointer.rsplit_once('/').unwrap();
            match (after.pointer_mut(parent).expect(pointer), key.parse()) {
                (Value::Array(items), Ok(index)) => {
                    let new = Some(value.clone()).filter(|it| !it.is_null());
                    items.splice(index..items.len().min(index + 1), new);
                }
                (Value::Object(fields), _) if value.is_null() => drop(fields.remove(key)),
                (fields, _) => fields[key] = value.clone(),
            }
        }
        Self {
            resource: resource.to_owned(),
            name,
            configs: [before, after],
            differences: serde_json::from_value(case["differs"].clone()).unwrap_or_default(),
            is_misread: case["misread"] == true,
        }
    }
}

/// A `.tf.json` file of them all, at step 0 or 1.
pub(crate) fn root_module(cases: &[Case], step: usize) -> String {
    let mut root = json!({});
    for case in cases {
        root["resource"][&case.resource][&case.name] = case.configs[step].clone();
    }
    format!("{root:#}")
}

#[test]
fn every_kind_that_the_server_keeps_has_a_case() {
    let covered: BTreeSet<_> = all().into_iter().map(|case| case.resource).collect();
    let kinds = catalog::resources().filter_map(catalog::Entry::kind);
    let names = kinds.flat_map(|kind| kind.resource_names().iter().copied());
    let left: BTreeSet<_> = names.filter(|name| !covered.contains(*name)).collect();
    // The test of the waits covers it.
    assert_eq!(left, ["kubernetes_certificate_signing_request_v1"].into());
}
