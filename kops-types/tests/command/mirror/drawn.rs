//! Structural schemas that are drawn from a seed, each with an object that it allows.

use std::{env, fs};

use fastrand::Rng;
use schema_tests::{CustomObjects, Tool};
use serde_json::{Map, Value, json};

use super::built::Built;
use super::definition;

const KINDS: usize = 24;

const KEYS: &str = "name type self Self super gen async fooBar foo_bar foo-bar FooBar 1st $ref a.b \
    _ é option vec default result string box count id provider lifecycle status spec items \
    podCIDRs for true x-y.z/w fields clone value builder dynamic other_fields description elements \
    table shape mirror";

const DESCRIPTIONS: [&str; 6] = [
    "Plain.",
    "    indented();\n\n\tand_tabbed();",
    "```\nunclosed */ /* \"\\",
    "1. one\nlazy\n   - nested\n> quote\n[link]: <x> \u{202e}",
    "${a} %{b} http://example.com/<c> [^d] | e |\n|---|",
    " \n",
];

/// Each with a text that Go finds it in.
const PATTERNS: [(&str, &str); 6] = [
    (r"^[\w-.]+$", "a-b.c"),
    (r"^\Q(\E\d{2,3}{x}$", "(12{x}"),
    (r"(?i)^[[:alpha:]]\pL*$", "aÉ"),
    (r##"^["#[]+$"##, "\"#["),
    (r"\<[a&&b]\>", "x<&>"),
    (r"^(0|[1-9]\d*)(ms|s)\z", "10ms"),
];

struct Drawer {
    random: Rng,
    /// Whether to write what a server refuses in a definition, and `mirror` must survive.
    is_sloppy: bool,
}

impl Drawer {
    fn chance(&mut self, percent: u8) -> bool {
        self.random.u8(..100) < percent
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())].clone()
    }

    fn scalar(&mut self) -> (Value, Value) {
        let (number, (pattern, text)) = (self.random.i32(-9..9), self.pick(&PATTERNS));
        let either = self.pick(&[json!(number), json!("5%")]);
        self.pick(&[
            (json!({"type": "boolean"}), json!(number < 0)),
            (json!({"type": "string"}), json!("")),
            (
                json!({"type": "string", "enum": ["", "a\"", "\u{200b}"]}),
                json!("a\""),
            ),
            (
                json!({"type": "string", "pattern": pattern, "maxLength": 9}),
                json!(text),
            ),
            (
                json!({"type": "string", "minLength": 2, "allOf": [{"maxLength": 2}]}),
                json!("é\n"),
            ),
            (
                json!({"type": "string", "format": "date-time"}),
                json!("2030-01-31T12:00:00.5+02:00"),
            ),
            (
                json!({"type": "string", "format": "byte", "maxLength": 9}),
                json!("aGk="),
            ),
            (
                json!({"type": "integer", "format": "int32", "minimum": number}),
                json!(u32::MAX),
            ),
            (
                json!({"type": "integer", "enum": [number, 99]}),
                json!(number),
            ),
            (
                json!({"type": "integer", "maximum": 0, "exclusiveMaximum": true}),
                json!(i64::MIN / 4),
            ),
            (
                json!({"type": "number", "minimum": -9, "maximum": 1e20}),
                json!(f64::from(number) + 0.5),
            ),
            (json!({"type": "number", "enum": [1, 2.5]}), json!(1)),
            (
                json!({"x-kubernetes-int-or-string": true, "pattern": "%$"}),
                either.clone(),
            ),
            (
                json!({"x-kubernetes-preserve-unknown-fields": true}),
                json!([either, {"a": null}]),
            ),
            (
                json!({"type": "object", "x-kubernetes-preserve-unknown-fields": true}),
                json!({"a": 0}),
            ),
        ])
    }

    fn value(&mut self, depth: usize) -> (Value, Value) {
        let (mut schema, value) = match self.random.u8(..if depth == 0 { 1 } else { 5 }) {
            0 | 1 => self.scalar(),
            2 => self.object(depth - 1),
            3 => self.list(depth - 1),
            _ => {
                let (schema, value) = self.value(depth - 1);
                let map =
                    json!({"type": "object", "additionalProperties": schema, "maxProperties": 3});
                (map, json!({"a.b": value}))
            }
        };
        if self.chance(30) {
            schema["description"] = self.pick(&DESCRIPTIONS).into();
        }
        if self.chance(10) {
            schema["nullable"] = true.into();
        }
        if self.is_sloppy && self.chance(20) {
            let (keyword, extra) = self.pick(&[
                ("pattern", json!("(?!a)")),
                ("default", json!([1, "a"])),
                ("default", json!("x")),
                (
                    "x-kubernetes-validations",
                    json!([{"rule": "self == oldSelf"}]),
                ),
            ]);
            schema[keyword] = extra;
        }
        (schema, value)
    }

    fn list(&mut self, depth: usize) -> (Value, Value) {
        let (mut items, mut item) = self.value(depth);
        let mut list = json!({"type": "array", "minItems": self.random.u8(..2)});
        if items["nullable"].is_null() && self.chance(60) {
            if items["properties"].is_object() && items["oneOf"].is_null() {
                items["properties"]["ref"] = json!({"type": "string", "default": "a"});
                item["ref"] = "b".into();
                list["x-kubernetes-list-type"] = "map".into();
                list["x-kubernetes-list-map-keys"] = json!(["ref"]);
            } else if ["string", "integer", "number"]
                .iter()
                .any(|it| items["type"] == *it)
            {
                list["x-kubernetes-list-type"] = "set".into();
            }
        }
        list["items"] = items;
        (list, json!([item]))
    }

    fn object(&mut self, depth: usize) -> (Value, Value) {
        let (mut properties, mut object) = (Map::new(), Map::new());
        let (mut required, mut plain) = (Vec::new(), Vec::new());
        let mut keys: Vec<_> = KEYS.split(' ').collect();
        self.random.shuffle(&mut keys);
        for key in &keys[..self.random.usize(..7)] {
            let (mut schema, value) = self.value(depth);
            match self.random.u8(..5) {
                0 => required.push(key),
                // A time in a default is planned, and so sent, in UTC.
                1 if !value.to_string().contains("+02:00") => schema["default"] = value.clone(),
                _ => plain.push(key),
            }
            if required.contains(&key) || self.chance(60) {
                object.insert((*key).to_owned(), value);
            }
            properties.insert((*key).to_owned(), schema);
        }
        let mut schema = json!({"type": "object", "properties": properties, "required": required});
        if let [a, b, ..] = plain[..]
            && object.contains_key(*a) != object.contains_key(*b)
        {
            schema[self.pick(&["oneOf", "anyOf"])] = json!([{"required": [a]}, {"required": [b]}]);
        }
        (schema, object.into())
    }

    /// A root may have no status that a user sets, and kubectl takes one with items for a list.
    fn kind(&mut self) -> (Value, Value) {
        let mut drawn = std::iter::repeat_with(|| self.object(4));
        drawn
            .find(|(schema, _)| {
                ["status", "items"]
                    .iter()
                    .all(|it| schema["properties"][it].is_null())
            })
            .unwrap()
    }
}

/// Lists of objects, to beyond the depth at which they become JSON text.
fn deep_kind() -> (Value, Value) {
    let leaf = (json!({"type": "string"}), json!("a"));
    (0..15).fold(leaf, |(schema, value), _| {
        let list = json!({"type": "array", "items": schema});
        (
            json!({"type": "object", "properties": {"a": list}}),
            json!({"a": [value]}),
        )
    })
}

/// `PROPERTY_SEED` draws others.
#[test]
#[ignore = "builds a provider, and needs OpenTofu and an API server"]
fn drawn_schemas_compile_pass_their_round_trips_and_store_their_objects() {
    let seed = env::var("PROPERTY_SEED").map_or(0, |it| it.parse().unwrap());
    let mut drawer = Drawer {
        random: Rng::with_seed(seed),
        is_sloppy: false,
    };
    let (mut all, mut installed, mut objects) = (Vec::new(), Vec::new(), Vec::new());
    for index in 0..KINDS {
        drawer.is_sloppy = index % 3 == 2;
        let (schema, mut object) = if index == 0 {
            deep_kind()
        } else {
            drawer.kind()
        };
        let kind = format!("Drawn{index}");
        all.push(definition(&kind, &schema).to_string());
        if !drawer.is_sloppy {
            installed.extend(all.last().cloned());
            (object["apiVersion"], object["kind"]) = ("example.com/v1".into(), kind.into());
            object["metadata"] = json!({"name": "a"});
            objects.push(object.to_string());
        }
    }
    let [all, installed, objects] = [all, installed, objects].map(|it| it.join("\n---\n"));
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, all).unwrap();

    let provider = Built::new("drawn", file.path());
    let configuration = provider
        .run(&["hcl", "--strict"], &objects)
        .success()
        .stdout;
    let stored = CustomObjects::new(&installed, &objects);
    stored.assert_created_by(provider.workspace(Tool::OpenTofu, &configuration));
}
