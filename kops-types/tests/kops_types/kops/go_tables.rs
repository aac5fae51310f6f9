//! Our tables beside those of the Go provider.

use std::collections::{BTreeMap, BTreeSet};

use kops_types::catalog::find;
use kops_types::kops::provider::Provider;
use schema_runtime::table::{Attribute, Block, BlockKind, Type};
use schema_runtime::{Schema, Scope};
use schema_tests::reference;
use serde_json::{Value, json};

use super::{entry_of, items, kops_entries, members, text};

// The intended differences are these constants, that `id` is computed only, and that each version
// is Go's plus one.

/// Secrets of the provider's configuration that Go leaves exposed: the block, its struct, the name.
const NEWLY_SENSITIVE: [(&str, &str, &str); 6] = [
    ("aws", "config.Aws", "access_key"),
    ("aws", "config.Aws", "secret_key"),
    ("aws", "config.Aws", "s3_access_key"),
    ("aws", "config.Aws", "s3_secret_key"),
    ("openstack", "config.Openstack", "password"),
    (
        "openstack",
        "config.Openstack",
        "application_credential_secret",
    ),
];

/// Where Go leaves a `secret` of gossip exposed: the block, and its struct. Each has a `secondary`.
const GOSSIP: [(&str, &str); 2] = [
    ("gossip_config", "kops.GossipConfig"),
    (
        "dns_controller_gossip_config",
        "kops.DNSControllerGossipConfig",
    ),
];

/// What Go's `kops_cluster` data source leaves exposed.
const NEWLY_SENSITIVE_DATA: [&str; 2] = ["admin_ssh_key", "secrets"];

/// Go leaves it settable in the `kops_cluster` data source by accident.
const ACCIDENTAL_ARGUMENT: &str = "external_policies";

fn go_provider() -> Value {
    let schemas = reference::json("kops/provider-schema.json");
    members(&schemas["provider_schemas"])
        .values()
        .next()
        .unwrap()
        .clone()
}

/// Every leaf of a schema by its path, so that a failure shows only what differs.
fn facts(schema: &Value, path: &str, into: &mut BTreeMap<String, String>) {
    for (key, value) in members(schema) {
        let path = format!("{path}/{key}");
        if value.is_object() {
            into.insert(path.clone(), String::new());
            facts(value, &path, into);
        } else if !key.starts_with("description") {
            into.insert(path, value.to_string());
        }
    }
}

#[track_caller]
fn assert_same_schema(ours: &Value, expected: &Value, name: &str) {
    let [ours, expected] = [ours, expected].map(|schema| {
        let mut all = BTreeMap::new();
        facts(schema, name, &mut all);
        all.into_iter().collect::<BTreeSet<_>>()
    });
    let only_ours: Vec<_> = ours.difference(&expected).collect();
    let only_go: Vec<_> = expected.difference(&ours).collect();
    assert!(
        only_ours.is_empty() && only_go.is_empty(),
        "ours: {only_ours:#?}\nGo's: {only_go:#?}"
    );
}

#[test]
#[ignore = "needs the reference data"]
fn resources_have_the_schema_of_the_go_provider() {
    let go = go_provider();
    let resources = members(&go["resource_schemas"]);
    assert_eq!(resources.len(), 3);
    for (name, schema) in resources {
        let table = find(name).unwrap().table();
        let mut expected = schema.clone();
        expected["version"] = json!(schema["version"].as_u64().unwrap() + 1);
        expected["block"]["attributes"]["id"] = json!({"type": "string", "computed": true});
        for (block, _) in GOSSIP.iter().filter(|_| name == "kops_cluster") {
            let gossip = &mut expected["block"]["block_types"][block]["block"];
            gossip["attributes"]["secret"]["sensitive"] = json!(true);
            let secondary = &mut gossip["block_types"]["secondary"]["block"];
            secondary["attributes"]["secret"]["sensitive"] = json!(true);
        }
        assert_same_schema(&table.to_json(Scope::Resource), &expected, name);
        assert_eq!(json!(table.sdk_v2_until()), schema["version"]);
    }
}

#[test]
#[ignore = "needs the reference data"]
fn the_configuration_has_the_schema_of_the_go_provider() {
    let mut expected = go_provider()["provider"].take();
    for (block, _, name) in NEWLY_SENSITIVE {
        expected["block"]["block_types"][block]["block"]["attributes"][name]["sensitive"] =
            json!(true);
    }
    assert_same_schema(
        &Provider::schema().to_json(Scope::Resource),
        &expected,
        "provider",
    );
}

#[test]
#[ignore = "needs the reference data"]
fn data_sources_have_the_arguments_and_types_of_the_go_provider() {
    let go = go_provider();
    let data_sources = members(&go["data_source_schemas"]);
    assert_eq!(data_sources.len(), 4);
    for (source, schema) in data_sources {
        let table = find(source).unwrap().table();
        assert_eq!(
            u64::from(table.version()),
            schema["version"].as_u64().unwrap() + 1
        );
        let ours = table.block(Scope::DataSource);
        let theirs = &schema["block"]["attributes"];
        for (name, theirs) in members(theirs) {
            let attribute = ours
                .attribute(name)
                .unwrap_or_else(|| panic!("{source} lacks {name}"));
            assert_eq!(attribute.ty().to_json(), theirs["type"], "{source}.{name}");
            let is_sensitive = theirs["sensitive"] == true
                || NEWLY_SENSITIVE_DATA.contains(&&**name)
                || GOSSIP.iter().any(|(block, _)| block == name);
            assert_eq!(attribute.holds_secret(), is_sensitive, "{source}.{name}");
        }
        for attribute in ours.attributes() {
            let name = attribute.name();
            let is_optional = theirs[name]["optional"] == true && name != "id";
            assert_eq!(attribute.is_optional(), is_optional, "{source}.{name}");
            assert_eq!(
                attribute.is_required(),
                theirs[name]["required"] == true,
                "{source}.{name}"
            );
        }
        for name in schema["block"]["block_types"]
            .as_object()
            .into_iter()
            .flat_map(|all| all.keys())
        {
            assert_eq!(name, ACCIDENTAL_ARGUMENT);
            let entry = json!(["object", {"key": "string", "value": ["list", "string"]}]);
            assert_eq!(
                ours.attribute(name).unwrap().ty().to_json(),
                json!(["list", entry])
            );
        }
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_struct_has_the_table_of_the_sdk() {
    let recorded = reference::json("kops/sdk-tables.json");
    assert_eq!(items(&recorded["tables"]).len(), 157);
    for table in items(&recorded["tables"]) {
        let entry = entry_of(table);
        let mut expected = table["attributes"].clone();
        for (_, _, name) in NEWLY_SENSITIVE.iter().filter(|row| row.1 == entry.name()) {
            expected[name]["sensitive"] = json!(true);
        }
        if GOSSIP.iter().any(|row| entry.name().starts_with(row.1)) {
            expected["secret"]["sensitive"] = json!(true);
        }
        if entry.is_resource() {
            expected["id"] = json!({"type": "string", "computed": true});
        }
        let ours = sdk_attributes(entry.table().block(Scope::Resource));
        assert_same_schema(&ours, &expected, entry.name());
    }
}

#[test]
#[ignore = "needs the reference data"]
fn every_struct_that_go_generates_is_mirrored() {
    let types = reference::json("kops/types.json");
    let generated = members(&types["structs"])
        .iter()
        .filter(|(_, go)| go["scopes"] != json!([]));
    let generated: BTreeSet<_> = generated.map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        kops_entries()
            .map(kops_types::catalog::Entry::name)
            .collect::<BTreeSet<_>>(),
        generated
    );
}

#[test]
#[ignore = "needs the reference data"]
fn exactly_the_go_pointers_are_options() {
    let types = reference::json("kops/types.json");
    for entry in kops_entries() {
        let block = entry.table().block(Scope::Resource);
        let fields = items(&types["structs"][entry.name()]["fields"]);
        for field in fields.iter().filter(|field| field["attr"].is_string()) {
            let attribute = block.attribute(text(&field["attr"])).unwrap();
            let is_pointer = field["type"]["kind"] == "pointer";
            assert_eq!(
                attribute.is_option(),
                is_pointer,
                "{}.{}",
                entry.name(),
                attribute.name()
            );
        }
    }
}

/// A block in the notation of the recorded SDK tables.
fn sdk_attributes(block: Block) -> Value {
    block
        .attributes()
        .map(|attribute| (attribute.name(), sdk_attribute(attribute)))
        .collect()
}

fn sdk_attribute(attribute: Attribute) -> Value {
    let mut schema = sdk_type(attribute.ty());
    let kind = attribute.ty().block().map(Block::kind);
    for (flag, is_set) in [
        ("required", attribute.is_required()),
        ("optional", attribute.is_optional()),
        ("computed", attribute.is_computed()),
        ("force_new", attribute.is_force_new()),
        ("sensitive", attribute.is_sensitive()),
        ("nullable_wrapper", kind == Some(BlockKind::Nullable)),
        ("key_value_list", kind == Some(BlockKind::Entry)),
    ] {
        if is_set {
            schema[flag] = json!(true);
        }
    }
    if let Some(limit) = attribute.max_items() {
        schema["max_items"] = json!(limit);
    }
    schema
}

fn sdk_type(ty: Type) -> Value {
    let element = |inner: Type| match inner {
        Type::Object(block) => match block.table() {
            Some(table) => {
                let entry =
                    kops_entries().find(|entry| entry.table().description() == table.description());
                json!({"table": entry.unwrap().name()})
            }
            None => json!({"inline": sdk_attributes(block)}),
        },
        _ => json!({"schema": sdk_type(inner)}),
    };
    match ty {
        Type::Bool => json!({"type": "bool"}),
        Type::Number(_) => json!({"type": "int"}),
        Type::String(_) => json!({"type": "string"}),
        Type::List(inner) => json!({"type": "list", "elem": element(inner.ty())}),
        Type::Map(_, inner) => json!({"type": "map", "elem": element(inner.ty())}),
        other => panic!("the Go provider has no {other}"),
    }
}
