//! Options that are given where a shared struct is used.

use std::collections::BTreeMap;

use schema_runtime::table::{Attribute, Block};
use schema_runtime::{Schema, Scope};
use serde_json::{Value, json};

#[derive(Schema, Clone, Debug, Default, PartialEq)]
struct Container {
    #[schema(length = ..=5)]
    name: Option<String>,
    image: String,
    limits: Option<Limits>,
    #[schema(computed_only)]
    id: Option<String>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
struct Limits {
    cpu: Option<u8>,
    memory: Option<u8>,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
struct Pod {
    #[schema(force_new(deep), within("image", "limits.cpu", in_place))]
    #[schema(within("name", pattern = "^[a-z]+$", required))]
    main: Vec<Container>,
    #[schema(within("limits.cpu", range = 1..=4), within("image", default = "busybox"))]
    named: Option<BTreeMap<String, Container>>,
    plain: Option<Container>,
    #[schema(inline, within("memory", sensitive, range = ..=9))]
    limits: Limits,
}

#[derive(Schema, Clone, Debug, Default, PartialEq)]
struct Job {
    #[schema(within("main.image", "plain.name", force_new))]
    pod: Option<Pod>,
}

schema_runtime::round_trip_tests!(Pod, Job);

fn at(root: Block, path: &str) -> Attribute {
    let (first, rest) = path.split_once('.').unwrap_or((path, ""));
    let attribute = root.attribute(first).unwrap();
    match rest {
        "" => attribute,
        _ => at(attribute.ty().block().unwrap(), rest),
    }
}

fn problems(value: &Value) -> Vec<String> {
    let error = Pod::expand(value).err();
    let problems = error.iter().flat_map(schema_runtime::ExpandError::problems);
    problems.map(|problem| problem.path().to_string()).collect()
}

#[test]
fn validators_replace_the_fields_own_in_that_place_alone() {
    let both =
        |name| json!({ "main": [{ "name": "a" }, { "name": name }], "plain": [{ "name": name }] });
    assert_eq!(problems(&both("toolong")), ["plain[0].name"]);
    assert_eq!(problems(&both("A")), ["main[1].name"]);
    assert_eq!(
        problems(&json!({ "main": [{}], "plain": [{}] })),
        ["main[0].name"]
    );
}

#[test]
fn a_path_leads_through_maps_and_into_inline_structs() {
    let container = json!({ "limits": [{ "cpu": 5, "memory": 50 }] });
    let value = json!({ "named": [{ "key": "a", "value": [container] }], "cpu": 5, "memory": 10 });
    assert_eq!(
        problems(&value),
        ["memory", "named[0].value[0].limits[0].cpu"]
    );
    assert!(!Pod::expand(&value).unwrap_err().to_string().contains("10"));
}

#[test]
fn a_default_holds_in_its_place() {
    let pod =
        Pod::expand(&json!({ "named": [{ "key": "a", "value": [{}] }], "plain": [{}] })).unwrap();
    assert_eq!(pod.named.unwrap()["a"].image, "busybox");
    assert_eq!(pod.plain.unwrap().image, "");
}

#[test]
fn deep_replacement_reaches_all_that_the_user_sets_and_is_not_spared() {
    let root = Pod::schema().block(Scope::Resource);
    let replaces = |path| at(root, path).is_force_new();
    assert!(
        ["main", "main.name", "main.limits", "main.limits.memory"]
            .into_iter()
            .all(replaces)
    );
    assert!(
        !["main.image", "main.limits.cpu", "main.id", "plain.name"]
            .into_iter()
            .any(replaces)
    );
}

#[test]
fn the_outer_place_has_the_last_word() {
    let root = Job::schema().block(Scope::Resource);
    assert!(at(root, "pod.main.image").is_force_new() && at(root, "pod.plain.name").is_force_new());
    assert!(at(root, "pod.main.name").is_required());
    assert!(Job::expand(&json!({ "pod": [{ "main": [{ "name": "A" }] }] })).is_err());
}
