//! Terraform names, API names and the values of enums.

use schema_runtime::table::{Format, Type, Variant};
use schema_runtime::{Schema, Scope};
use schema_tests::showcase::{Enums, Names, Owner};
use serde::Serialize;
use serde_json::json;

use crate::both_paths::{expanded, flattened};

fn names<T: Schema>() -> Vec<(&'static str, String)> {
    let attributes = T::schema().block(Scope::Resource).attributes();
    attributes
        .map(|attribute| (attribute.name(), attribute.api_path().join(".")))
        .collect()
}

fn values<T: Schema>(name: &str) -> Vec<&'static str> {
    match T::schema()
        .block(Scope::Resource)
        .attribute(name)
        .unwrap()
        .ty()
    {
        Type::String(Format::Enum(listed)) => {
            listed.variants().iter().map(Variant::value).collect()
        }
        other => panic!("{other} is no enum"),
    }
}

#[test]
fn terraform_name_is_the_rust_name_and_api_name_is_serdes() {
    let expected = [
        ("type", "type"),
        ("max_surge", "maxSurge"),
        ("image_pull_secret", "imagePullSecrets"),
        ("machine_type", "machineType"),
        ("pod_cidr", "podCIDR"),
        ("ttl", "TTL"),
        ("wait_until_bound", "waitUntilBound"),
        ("owner_name", "ownerName"),
    ];
    assert_eq!(
        names::<Names>(),
        expected.map(|(name, api)| (name, api.to_owned()))
    );
}

#[test]
fn without_serde_the_api_name_is_the_rust_name() {
    #[derive(Schema)]
    struct Volume {
        #[schema(rename = "size")]
        size_gb: u32,
        tls: Vec<String>,
        #[schema(inline)]
        owner: Owner,
    }
    let expected = [
        ("size", "size_gb"),
        ("tls", "tls"),
        ("owner_name", "ownerName"),
    ];
    assert_eq!(
        names::<Volume>(),
        expected.map(|(name, api)| (name, api.to_owned()))
    );
}

#[test]
fn inline_struct_that_serde_does_not_flatten_nests_in_the_api() {
    #[derive(Schema, Serialize)]
    #[serde(rename_all = "camelCase")]
    struct Volume {
        #[schema(inline)]
        owned_by: Owner,
    }
    assert_eq!(
        names::<Volume>(),
        [("owner_name", "ownedBy.ownerName".to_owned())]
    );
}

#[test]
fn every_case_convention_agrees_with_serde() {
    macro_rules! check {
        ($($case:literal),*) => {$({
            #[derive(Schema, Serialize, Default)]
            #[serde(rename_all = $case)]
            enum Kind {
                #[default]
                HTTPGet2Twice,
            }
            #[derive(Schema, Serialize, Default)]
            #[serde(rename_all = $case)]
            struct Probe {
                enable_l7_proxy: Kind,
            }
            let key = &names::<Probe>()[0].1;
            let value = values::<Probe>("enable_l7_proxy")[0];
            assert_eq!(json!({ key: value }), json!(Probe::default()), $case);
        })*};
    }
    check!(
        "lowercase",
        "UPPERCASE",
        "PascalCase",
        "camelCase",
        "snake_case"
    );
    check!("SCREAMING_SNAKE_CASE", "kebab-case", "SCREAMING-KEBAB-CASE");
}

#[test]
fn schema_spells_an_enum_before_serde_does() {
    #[derive(Schema, Serialize)]
    #[serde(rename_all = "UPPERCASE")]
    #[schema(rename_all = "snake_case")]
    enum Policy {
        OnFailure,
        #[serde(rename = "no")]
        #[schema(rename = "not_ever")]
        Never,
    }
    #[derive(Schema)]
    struct Job {
        policy: Option<Policy>,
    }
    assert_eq!(values::<Job>("policy"), ["on_failure", "not_ever"]);
    assert_eq!(values::<Enums>("open"), ["least-waste", "rnd"]);
}

#[test]
fn renamed_inline_and_keyword_fields_go_both_ways_and_skipped_ones_neither() {
    let given = json!({ "type": "a", "image_pull_secret": ["b"], "owner_name": "c" });
    let mut names: Names = expanded(given);
    assert_eq!(names.r#type.as_deref(), Some("a"));
    assert_eq!(names.image_pull_secrets, ["b"]);
    assert_eq!(names.owner.owner_name.as_deref(), Some("c"));

    names.cache = vec![1];
    let flat = flattened(&names);
    assert_eq!(
        (&flat["owner_name"], flat.get("owner"), flat.get("cache")),
        (&json!("c"), None, None)
    );
    assert!(expanded::<Names>(flat).cache.is_empty());
}

#[test]
fn name_that_is_reserved_at_the_root_is_allowed_in_a_block() {
    #[derive(Schema, Debug, PartialEq)]
    struct Loop {
        for_each: Option<String>,
        count: Option<u8>,
    }
    #[derive(Schema, Debug, PartialEq)]
    struct Job {
        repeat: Option<Loop>,
    }
    let given = json!({ "repeat": [{ "for_each": "a", "count": 2 }] });
    assert_eq!(flattened(&expanded::<Job>(given.clone())), given);
}

#[test]
fn a_name_of_any_length_is_told_from_one_that_differs_in_a_single_letter() {
    #[derive(Schema)]
    #[allow(clippy::struct_excessive_bools)]
    struct Lengths {
        abc: bool,
        abcdefgh: bool,
        abcdefghi_abcdef: bool,
        abcdefghi_abcdefghi_abcdefghi_ab: bool,
        abcdefghi_abcdefghi_abcdefghi_abcdefghi_abcd: bool,
        abcdefghi_abcdefghi_abcdefghi_abcdefghi_abcdefghi_abcdefghi_abcdefghi: bool,
    }
    let block = Lengths::schema().block(schema_runtime::Scope::Resource);
    assert!(block.attribute("").is_none());
    for name in block
        .attributes()
        .map(schema_runtime::table::Attribute::name)
    {
        assert_eq!(block.attribute(name).unwrap().name(), name);
        for position in 0..name.len() {
            let mut other = name.to_owned();
            other.replace_range(position..=position, "z");
            assert!(block.attribute(&other).is_none(), "{other}");
        }
    }
}
