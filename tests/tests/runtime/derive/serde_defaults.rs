//! An unset field takes the value that serde would give it.

use std::collections::BTreeMap;

use schema_runtime::hcl::{Address, Resource};
use schema_runtime::{Schema, Scope};
use serde::{Deserialize, Serialize};
use serde_json::json;

#[derive(Schema, Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(default)]
struct Volume {
    encrypted: bool,
    class: String,
    zones: Vec<String>,
    labels: BTreeMap<String, String>,
    iops: Option<u32>,
    tier: Tier,
    backup: Option<Backup>,
    #[serde(default)]
    own_zero: u8,
    #[serde(default = "seven")]
    own_function: u8,
    #[schema(default = 9)]
    declared: u8,
    #[schema(text, example = "192.0.2.1")]
    portal: std::net::Ipv4Addr,
    #[schema(skip)]
    hidden: u8,
}

/// Has no `Default` of its own.
#[derive(Schema, Serialize, Deserialize, Clone, Debug, PartialEq)]
enum Tier {
    Hot,
    Cold,
}

#[derive(Schema, Serialize, Deserialize, Clone, Debug, PartialEq)]
#[serde(default = "Backup::weekly")]
struct Backup {
    days: u8,
}

impl Backup {
    fn weekly() -> Self {
        Self { days: 7 }
    }
}

fn seven() -> u8 {
    7
}

impl Default for Volume {
    fn default() -> Self {
        Self {
            encrypted: true,
            class: "fast".into(),
            zones: vec!["a".into()],
            labels: [("team".into(), "db".into())].into(),
            iops: Some(3000),
            tier: Tier::Cold,
            backup: None,
            own_zero: 1,
            own_function: 1,
            declared: 1,
            portal: [10, 0, 0, 1].into(),
            hidden: 5,
        }
    }
}

schema_runtime::round_trip_tests!(Volume);

#[test]
fn nothing_set_gives_what_serde_gives() {
    let by_serde: Volume = serde_json::from_value(json!({ "declared": 9 })).unwrap();
    assert!(by_serde.encrypted);
    assert_eq!(Volume::expand(&json!({})).unwrap(), by_serde);
    assert_eq!(Volume::expand_json(b"{}").unwrap(), by_serde);
    let nulls = json!({ "encrypted": null, "class": null, "iops": null, "portal": null });
    assert_eq!(Volume::expand(&nulls).unwrap(), by_serde);
    let backup = Volume::expand(&json!({ "backup": [{}] })).unwrap().backup;
    assert_eq!(backup, Some(Backup::weekly()));
}

#[test]
fn a_zero_that_is_written_overrides_the_default() {
    let zeros = json!({ "encrypted": false, "class": "", "zones": [], "labels": {}, "iops": 0 });
    let from_text = Volume::expand_json(zeros.to_string().as_bytes());
    for volume in [Volume::expand(&zeros).unwrap(), from_text.unwrap()] {
        assert!(!volume.encrypted);
        assert_eq!((volume.class.as_str(), volume.iops), ("", Some(0)));
        assert!(volume.zones.is_empty() && volume.labels.is_empty());
    }
}

#[test]
fn the_default_stays_null_over_a_null_prior_and_a_zero_does_not() {
    let mut volume = Volume::expand(&json!({})).unwrap();
    let state = volume.flatten_over(&json!({}));
    for name in [
        "encrypted",
        "class",
        "zones",
        "iops",
        "own_function",
        "portal",
    ] {
        assert_eq!(state[name], json!(null), "{name}");
    }
    (volume.encrypted, volume.zones) = (false, Vec::new());
    let state = volume.flatten_over(&json!({}));
    assert_eq!(
        (&state["encrypted"], &state["zones"]),
        (&json!(false), &json!([]))
    );
}

#[test]
fn no_flag_changes() {
    let block = Volume::schema().block(Scope::Resource);
    for attribute in block.attributes().filter(|it| it.name() != "declared") {
        assert!(attribute.is_optional() && !attribute.is_computed());
        assert_eq!(attribute.default_value(), None);
    }
}

#[test]
fn hcl_writes_a_zero_that_is_not_the_default() {
    let volume = Volume::expand(&json!({ "encrypted": false })).unwrap();
    let text = Resource::new(Address::new("disk_volume", "a"), &volume).to_string();
    assert!(
        text.contains("encrypted = false") && !text.contains("class"),
        "{text}"
    );
}

#[test]
fn a_function_serves_a_variant_and_a_type_without_a_default() {
    fn hot() -> Tier {
        Tier::Hot
    }
    #[derive(Schema, Deserialize, Debug, PartialEq)]
    enum Store {
        Disk {
            #[serde(default = "hot")]
            tier: Tier,
        },
    }
    let store = Store::expand(&json!({ "disk": [{}] })).unwrap();
    assert_eq!(store, Store::Disk { tier: Tier::Hot });
}

#[test]
fn a_computed_default_is_not_shown() {
    fn from_environment() -> String {
        "hunter2".into()
    }
    #[derive(Schema)]
    struct Settings {
        #[schema(default = from_environment())]
        user: String,
        #[schema(sensitive, default = from_environment())]
        password: String,
        #[schema(default = Some(String::from("eu")))]
        region: Option<String>,
    }
    let table = Settings::schema();
    let module = schema_runtime::hcl::Module::new("example/db").resource(
        schema_runtime::hcl::ModuleResource::new("login", "db_login", table),
    );
    let texts = [
        schema_runtime::docs::Page::provider("db", table).to_string(),
        table.to_string(),
        module.files().unwrap().into_values().collect(),
    ];
    for text in texts {
        assert!(
            !text.contains("hunter2") && text.contains("\"eu\""),
            "{text}"
        );
    }
    let variables = schema_runtime::hcl::variables::<Settings>().unwrap();
    assert!(
        !variables
            .split_once("\"password\"")
            .unwrap()
            .1
            .contains("hunter2")
    );
    assert_eq!(Settings::expand(&json!({})).unwrap().password, "hunter2");
}

#[test]
fn a_fetched_default_is_neither_shown_as_a_secret_nor_relied_on() {
    fn pin() -> u32 {
        735_911
    }
    fn keys() -> Vec<String> {
        vec!["hunter2".into()]
    }
    #[derive(Schema, serde::Deserialize)]
    #[schema(rule(check = is_open, condition = "self.pin > 0 || length(self.keys) > 0", message = "needs one"))]
    struct Lock {
        #[schema(sensitive)]
        #[serde(default = "pin")]
        pin: u32,
        #[schema(sensitive)]
        #[serde(default = "keys")]
        keys: Vec<String>,
        #[schema(default = pin())]
        batch: u32,
    }
    fn is_open(lock: &Lock) -> bool {
        lock.pin > 0 || !lock.keys.is_empty()
    }
    let variables = schema_runtime::hcl::variables::<Lock>().unwrap();
    assert!(!variables.contains("hunter2"), "{variables}");
    assert!(!variables.contains("? 735911"), "{variables}");

    let lock = Lock::expand(&json!({ "pin": 1, "keys": [] })).unwrap();
    let address = schema_runtime::hcl::Address::new("door_lock", "front");
    let block = schema_runtime::hcl::Resource::new(address, &lock).to_string();
    assert!(block.contains("batch = 735911"), "{block}");
}

#[test]
fn a_computed_option_with_a_serde_default_round_trips() {
    #[expect(clippy::unnecessary_wraps, reason = "serde's signature")]
    fn ten() -> Option<u8> {
        Some(10)
    }
    #[derive(Schema, serde::Deserialize)]
    struct History {
        #[schema(computed)]
        #[serde(default = "ten")]
        limit: Option<u8>,
    }
    schema_runtime::testing::assert_round_trip::<History>();
}
