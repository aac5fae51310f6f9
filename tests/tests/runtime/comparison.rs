//! The comparison with recorded values overlooks what Go cannot tell, and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use schema_runtime::{Quantity, Schema, Scope};
use schema_tests::Comparison;
use serde_json::{Value, json};

#[derive(Schema)]
struct Sample {
    set: BTreeSet<String>,
    list: Vec<Inner>,
    sizes: BTreeMap<String, Quantity>,
    held: Inner,
    optional: Option<Inner>,
}

#[derive(Default, Schema)]
struct Inner {
    plain: bool,
    flag: Option<bool>,
}

/// Where the two values of `pair` differ, which must not depend on their order.
fn differs_at(comparison: &Comparison, pair: &Value) -> Option<String> {
    let path = |left, right| Some(comparison.difference(left, right)?.path);
    assert_eq!(path(&pair[0], &pair[1]), path(&pair[1], &pair[0]));
    path(&pair[0], &pair[1])
}

#[test]
fn attributes_differ_only_in_meaning() {
    let comparison = Comparison::attributes(Sample::schema().block(Scope::Resource));
    for (pair, path) in [
        (json!([{"set": [], "sizes": {}, "list": null}, {}]), None),
        (json!([{"set": ["a", "b"]}, {"set": ["b", "a"]}]), None),
        (
            json!([{"set": ["a", "a"]}, {"set": ["b", "a"]}]),
            Some("set"),
        ),
        (
            json!([{"sizes": {"a": "1Ki"}}, {"sizes": {"a": "1024"}}]),
            None,
        ),
        (
            json!([{"sizes": {"a": "1Ki"}}, {"sizes": {"a": "1k"}}]),
            Some("sizes.a"),
        ),
        (json!([{"optional": [{}]}, {}]), Some("optional")),
        (
            json!([{"list": [{}, {"flag": false}]}, {"list": [{}, {}]}]),
            Some("list[1].flag"),
        ),
    ] {
        assert_eq!(differs_at(&comparison, &pair).as_deref(), path, "{pair}");
    }
}

#[test]
fn api_struct_may_be_missing_only_if_it_is_held_by_value_and_zero() {
    let comparison = Comparison::api(Sample::schema().block(Scope::Resource));
    for (pair, path) in [
        (json!([{"held": {"plain": false}}, {}]), None),
        (
            json!([{"held": {"flag": false}}, {"held": {}}]),
            Some("held.flag"),
        ),
        (json!([{"optional": {}}, {"held": {}}]), Some("optional")),
    ] {
        assert_eq!(differs_at(&comparison, &pair).as_deref(), path, "{pair}");
    }
}
