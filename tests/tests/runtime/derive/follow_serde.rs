//! The option `serde`, and `transparent`.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use schema_runtime::table::{Attribute, Type};
use schema_runtime::{Schema, Scope};
use serde::{Deserialize, Serialize};
use serde_json::json;

type MaybeText = Option<String>;

#[derive(Schema, Serialize, Deserialize, Debug, PartialEq)]
#[schema(serde)]
#[serde(rename_all = "camelCase")]
struct Database {
    #[serde(alias = "title")]
    name: Name,
    owner: MaybeText,
    level: Level,
    #[serde(default)]
    replicas: u8,
    engine: Option<Engine>,
    #[serde(skip)]
    connection: Option<std::time::Instant>,
    #[serde(skip)]
    #[schema(computed_only)]
    id: Option<String>,
    #[serde(flatten)]
    settings: BTreeMap<String, String>,
}

#[derive(Schema, Serialize, Deserialize, Debug, PartialEq)]
#[schema(serde)]
#[serde(transparent)]
struct Name {
    text: String,
}

#[derive(Schema, Serialize, Deserialize, Debug, PartialEq)]
#[schema(serde)]
#[serde(rename_all = "lowercase")]
enum Level {
    #[serde(alias = "warning")]
    Warn,
    #[serde(skip)]
    Internal,
    #[serde(other)]
    Unknown,
}

#[derive(Schema, Serialize, Deserialize, Debug, PartialEq)]
#[schema(serde)]
enum Engine {
    Postgres,
    #[serde(untagged)]
    Other(String),
}

schema_runtime::round_trip_tests!(Database);

#[test]
fn what_serde_demands_is_required_and_what_it_skips_is_left_out() {
    let attributes = Database::schema().block(Scope::Resource).attributes();
    let names = |keep: fn(Attribute) -> bool| {
        let kept = attributes.clone().filter(|it| keep(*it));
        kept.map(Attribute::name).collect::<Vec<_>>()
    };
    assert_eq!(names(Attribute::is_required), ["name", "level"]);
    assert_eq!(
        names(Attribute::is_optional),
        ["owner", "replicas", "engine", "settings"]
    );
    assert_eq!(names(Attribute::is_computed_only), ["id"]);
    let error = Database::expand(&json!({ "level": "warn" })).unwrap_err();
    assert_eq!(error.to_string(), "name: this is required; set it");
}

#[test]
fn expand_reads_what_serde_reads() {
    for value in [
        json!({ "name": "a", "level": "warn", "engine": "Postgres" }),
        json!({ "title": "a", "level": "warning", "engine": "MySQL" }),
        json!({ "name": "a", "level": "trace", "owner": "" }),
    ] {
        let by_serde = Database::deserialize(&value).unwrap();
        assert_eq!(Database::expand(&value).unwrap(), by_serde);
    }
}

#[test]
fn an_alias_and_an_unlisted_value_keep_their_spelling() {
    for level in ["warning", "trace"] {
        let prior = json!({ "name": "a", "level": level });
        let database = Database::expand(&prior).unwrap();
        assert_ne!(database.flatten()["level"], level);
        assert_eq!(database.flatten_over(&prior)["level"], level);
    }
}

#[test]
fn a_skipped_variant_has_no_form() {
    let mut database = Database::expand(&json!({ "name": "a", "level": "warn" })).unwrap();
    database.level = Level::Internal;
    assert_eq!(
        database.try_flatten().unwrap_err().path().to_string(),
        "level"
    );
    assert!(Database::expand(&database.flatten()).is_err());
}

#[test]
fn without_the_option_serde_changes_no_type() {
    #[derive(Schema, Deserialize, Default)]
    #[serde(transparent)]
    struct Name {
        text: String,
    }
    #[derive(Schema, Deserialize)]
    struct Table {
        name: Name,
        #[serde(skip)]
        note: String,
    }
    let attributes = Table::schema().block(Scope::Resource).attributes();
    let seen: Vec<_> = attributes
        .map(|it| (it.is_block(), it.is_required()))
        .collect();
    assert_eq!(seen, [(true, false), (false, false)]);
}

#[test]
fn a_transparent_struct_is_its_field() {
    #[derive(Schema, Debug, PartialEq)]
    #[schema(transparent)]
    struct Id<T> {
        number: u16,
        #[schema(skip)]
        of: PhantomData<T>,
    }
    #[derive(Schema)]
    struct Row {
        ids: Vec<Id<std::fs::File>>,
    }
    let ids = Row::schema()
        .block(Scope::Resource)
        .attribute("ids")
        .unwrap();
    assert!(matches!(ids.ty(), Type::List(item) if matches!(item.ty(), Type::Number(_))));
    let state = json!({ "ids": [1, 2] });
    assert_eq!(Row::expand(&state).unwrap().flatten(), state);
}
