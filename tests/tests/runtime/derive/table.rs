//! Types, flags and text in a table.

use schema_runtime::table::{Attribute, Rule};
use schema_runtime::{Schema, Scope, Table, Value};
use schema_tests::showcase::*;
use serde_json::json;

fn at(table: &'static Table, scope: Scope, path: &str) -> Attribute {
    let mut names = path.split('.');
    let first = table.block(scope).attribute(names.next().unwrap()).unwrap();
    names.fold(first, |outer, name| {
        outer.ty().block().unwrap().attribute(name).unwrap()
    })
}

fn showcase(path: &str) -> Attribute {
    at(Showcase::schema(), Scope::Resource, path)
}

fn served<T: Schema>() -> Value {
    T::schema().to_json(Scope::Resource)["block"].take()
}

fn flags(attribute: Attribute) -> String {
    let all = [
        (attribute.is_required(), "required"),
        (attribute.is_optional(), "optional"),
        (attribute.is_computed(), "computed"),
        (attribute.is_sensitive(), "sensitive"),
        (attribute.is_write_only(), "write_only"),
        (attribute.is_force_new(), "force_new"),
        (attribute.has_force_new_if(), "force_new_if"),
        (attribute.is_volatile(), "volatile"),
        (attribute.is_output(), "output"),
    ];
    all.iter()
        .filter(|flag| flag.0)
        .map(|flag| flag.1)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn rust_types_map_to_terraform_types() {
    let cases = [
        ("scalars.flag", json!("bool")),
        ("scalars.maybe_text", json!("string")),
        ("numbers.u64", json!("number")),
        ("numbers.f32", json!("number")),
        ("wrappers.boxed", json!("number")),
        ("wrappers.shared", json!("string")),
        ("wrappers.newtype", json!("string")),
        ("collections.list", json!(["list", "string"])),
        ("collections.grid", json!(["list", ["list", "number"]])),
        ("collections.sorted_set", json!(["set", "string"])),
        ("collections.hash_set", json!(["set", "number"])),
        ("collections.vec_set", json!(["set", "string"])),
        ("collections.hash_map", json!(["map", "string"])),
        (
            "collections.map_of_lists",
            json!(["map", ["list", "string"]]),
        ),
        ("enums.closed", json!("string")),
        ("custom.gateway", json!("string")),
    ];
    for (path, expected) in cases {
        assert_eq!(showcase(path).ty().to_json(), expected, "{path}");
        assert!(!showcase(path).is_block(), "{path}");
    }
    for format in Formats::schema().block(Scope::Resource).attributes() {
        assert_eq!(format.ty().to_json(), "string", "{}", format.name());
    }
}

#[test]
fn structs_are_blocks() {
    let cases = [
        ("maybe", "list", json!(1)),
        ("by_value", "list", json!(1)),
        ("marker", "list", json!(1)),
        ("repeated", "list", Value::Null),
        ("sorted_set", "set", Value::Null),
        ("hash_set", "set", Value::Null),
        ("vec_set", "set", Value::Null),
    ];
    let blocks = &served::<Blocks>()["block_types"];
    for (name, mode, max_items) in cases {
        assert_eq!(
            (&blocks[name]["nesting_mode"], &blocks[name]["max_items"]),
            (&json!(mode), &max_items),
            "{name}"
        );
    }
    assert_eq!(
        blocks["by_name"]["block"]["attributes"]["key"]["required"],
        true
    );
    assert_eq!(
        blocks["by_name"]["block"]["block_types"]["value"]["max_items"],
        1
    );
}

#[test]
fn required_and_length_give_a_block_its_item_limits() {
    assert_eq!(
        served::<Showcase>()["block_types"]["metadata"]["min_items"],
        1
    );
    assert_eq!(
        served::<Validated>()["block_types"]["listener"]["max_items"],
        2
    );
}

#[test]
fn nesting_of_a_field_overrides_that_of_its_struct() {
    let block = served::<Nestings>();
    assert_eq!(block["block_types"]["list"]["nesting_mode"], "list");
    assert_eq!(block["block_types"]["single"]["nesting_mode"], "single");
    for (name, mode) in [
        ("attribute", "single"),
        ("attribute_list", "list"),
        ("attribute_set", "set"),
        ("attribute_map", "map"),
    ] {
        assert_eq!(
            block["attributes"][name]["nested_type"]["nesting_mode"], mode,
            "{name}"
        );
    }
}

#[test]
fn enum_with_data_has_one_optional_member_a_variant() {
    let block = Network::schema().block(Scope::Resource);
    let members: Vec<_> = block
        .attributes()
        .map(|member| (member.name(), member.is_optional()))
        .collect();
    assert_eq!(
        members,
        [("calico", true), ("cilium", true), ("external", true)]
    );
    assert_eq!(
        block.rules().collect::<Vec<_>>(),
        [Rule::ExactlyOneOf(&["calico", "cilium", "external"])]
    );
}

#[test]
fn flags_are_as_declared_and_reach_inside_blocks() {
    let cases = [
        ("id", "computed output"),
        ("metadata.name", "required force_new output"),
        ("scalars.flag", "optional"),
        ("defaults.enabled", "optional computed"),
        ("lifecycle_flags.address", "optional computed"),
        ("lifecycle_flags.revision", "computed volatile"),
        ("lifecycle_flags.status.ports.number", "computed"),
        ("lifecycle_flags.size", "optional force_new_if"),
        ("lifecycle_flags.peer", "optional force_new"),
        ("lifecycle_flags.peer.name", "optional"),
        ("secrets.pin", "optional sensitive"),
        ("secrets.bootstrap_code", "optional write_only"),
        ("secrets.login.user", "optional sensitive"),
        ("secrets.issued.serial", "computed"),
        ("secrets.issued.token", "computed sensitive"),
    ];
    for (path, expected) in cases {
        assert_eq!(flags(showcase(path)), expected, "{path}");
    }
}

#[test]
fn secret_inside_a_computed_object_is_served_as_sensitive() {
    let issued = &served::<Secrets>()["attributes"]["issued"];
    assert_eq!(
        issued["nested_type"]["attributes"]["token"]["sensitive"],
        true
    );
}

#[test]
fn data_source_computes_all_but_its_lookups() {
    let cases = [
        ("metadata", "required"),
        ("metadata.name", "required output"),
        ("metadata.namespace", "optional computed"),
        ("metadata.labels", "computed"),
        ("defaults.enabled", "computed"),
        ("blocks.maybe.number", "computed"),
    ];
    for (path, expected) in cases {
        assert_eq!(
            flags(at(Showcase::schema(), Scope::DataSource, path)),
            expected,
            "{path}"
        );
    }
}

#[test]
fn table_keeps_what_only_hcl_and_providers_act_on() {
    let table = Showcase::schema();
    assert_eq!((table.version(), table.sdk_v2_until()), (2, Some(1)));
    assert_eq!(table.to_json(Scope::Resource)["version"], 2);
    assert_eq!(Legacy::schema().deprecation(), Some("use `scalars`"));
    assert_eq!(
        showcase("lifecycle_flags.region").deprecation(),
        Some("use `zone`")
    );
    assert_eq!(showcase("names.machine_type").renamed_from(), ["machine"]);
    assert!(
        showcase("blocks.keyed")
            .key()
            .map(Attribute::name)
            .eq(["number"])
    );
    assert_eq!(
        showcase("defaults.zones").default_value(),
        Some(json!(["a", "b"]))
    );
    let mut rules = Rules::schema().block(Scope::Resource).rules();
    assert!(rules.any(|rule| matches!(rule, Rule::Check { condition: Some(hcl), .. } if hcl.contains("self.min <= self.max"))));
}

#[test]
fn force_new_if_is_given_the_old_and_the_new_value() {
    let size = showcase("lifecycle_flags.size");
    assert!(size.forces_replacement(&json!("2Gi"), &json!("1Gi")));
    assert!(!size.forces_replacement(&json!("1Gi"), &json!("2Gi")));
}

#[test]
fn doc_comments_become_descriptions() {
    assert_eq!(
        Showcase::schema().description(),
        "Every type and every attribute."
    );
    assert_eq!(
        showcase("metadata.name").description(),
        "Unique in its namespace."
    );
    assert_eq!(
        showcase("blocks.maybe").description(),
        "A port of a service."
    );
}

#[test]
fn documenting_a_variant_leaves_the_shape_alone() {
    #[derive(Schema)]
    enum Bare {
        Low,
    }
    #[derive(Schema)]
    enum Documented {
        /// Says little.
        Low,
    }
    #[derive(Schema)]
    struct Log<Level> {
        level: Option<Level>,
    }
    assert_eq!(served::<Log<Documented>>(), served::<Log<Bare>>());
}

#[test]
fn blocks_of_the_same_name_keep_their_own_types() {
    assert!(showcase("blocks.sorted_set").is_block());
    assert!(!showcase("collections.sorted_set").is_block());
}

#[test]
fn table_prints_for_people() {
    let expected = "\
number: integer, required
name: string, optional
protocol: string, optional, must be one of \"TCP\", \"UDP\", \"SCTP\"
";
    assert_eq!(Port::schema().to_string(), expected);
}

#[test]
fn a_block_comment_is_read_as_rustdoc_shows_it() {
    /**
     * A disk.
     *
     * Its kinds:
     *   * fast
     */
    #[derive(Schema)]
    struct Disk {
        /** One line. */
        size: u8,
        /**
            Indented,
            without stars.
        */
        name: String,
    }
    let table = Disk::schema();
    assert_eq!(table.description(), "A disk.\n\nIts kinds:\n  * fast");
    let attributes = table.block(Scope::Resource).attributes();
    let descriptions: Vec<_> = attributes
        .map(schema_runtime::table::Attribute::description)
        .collect();
    assert_eq!(descriptions, ["One line.", "Indented,\nwithout stars."]);
}
