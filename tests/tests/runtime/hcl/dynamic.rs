//! `resource` blocks for dynamic values, and for values that have no form in Terraform.

use std::collections::BTreeMap;
use std::time::Duration;

use schema_runtime::hcl::{Address, Resource};
use schema_runtime::{Dynamic, Schema};
use serde_json::{Value, json};

#[derive(Schema)]
struct Object {
    manifest: Dynamic,
}

fn resource(manifest: Dynamic) -> Resource {
    Resource::new(Address::new("object", "a"), &Object { manifest })
}

fn typed() -> Resource {
    let value = json!({"l": [1], "m": {"a": "b"}, "n": null, "s": ["a"], "t": [1, "a"]});
    let ty = json!(["object", {
        "l": ["list", "number"],
        "m": ["map", "string"],
        "n": "string",
        "s": ["set", "string"],
        "t": ["tuple", ["number", "string"]],
    }]);
    resource(Dynamic::with_type(value, &ty).unwrap())
}

#[test]
fn a_dynamic_value_is_converted_only_where_its_type_needs_that() {
    insta::assert_snapshot!(typed(), @r#"
    resource "object" "a" {
      manifest = {
        l = tolist([1])
        m = tomap({
          a = "b"
        })
        n = tostring(null)
        s = toset(["a"])
        t = [1, "a"]
      }
    }
    "#);
}

#[test]
fn a_collection_stays_one_while_its_elements_are_alike() {
    let mut resource = typed();
    resource.set("manifest.l[0]", json!(2)).unwrap();
    resource.set("manifest.m.c", json!(3)).unwrap();
    let text = resource.to_string();
    assert!(
        text.contains("tolist([2])") && !text.contains("tomap"),
        "{text}"
    );
}

#[test]
fn a_path_leads_into_a_dynamic_value() {
    let value = json!({"args": ["a", "b"], "gone": 1, "ports": [{"type": "string", "value": "x"}]});
    let mut resource = resource(value.into());
    let other = Address::new("namespace", "shop");
    resource.set("manifest.gone", Value::Null).unwrap();
    resource
        .set(r#"manifest.meta.labels["a/b"]"#, json!("${c}"))
        .unwrap();
    resource
        .refer("manifest.meta.namespace", &other, "id")
        .unwrap();
    resource
        .refer("manifest.args[1]", &other, r#"labels["a/b"]"#)
        .unwrap();
    resource
        .comment(r#"manifest["meta"].namespace"#, "Member.")
        .unwrap();
    resource.comment("manifest.args[0]", "Item.").unwrap();
    resource.comment("manifest.ports[0]", "Object.").unwrap();
    resource
        .comment("manifest.status.phase", "Absent.")
        .unwrap();
    for path in [
        "manifest.args[2]",
        "manifest.args.a",
        "manifest.args[0].a",
        "manifest[0]",
    ] {
        assert_eq!(resource.set(path, json!(1)).unwrap_err().place(), path);
    }
    insta::assert_snapshot!(resource, @r#"
    resource "object" "a" {
      manifest = {
        # Item.
        args = ["a", namespace.shop.labels["a/b"]]
        meta = {
          labels = {
            "a/b" = "$${c}"
          }
          # Member.
          namespace = namespace.shop.id
        }
        ports = [
          {
            # Object.
            type  = "string"
            value = "x"
          },
        ]
        # Absent.
      }
    }
    "#);
}

#[test]
fn a_value_without_a_form_is_refused_or_written_as_a_failure() {
    #[derive(Schema)]
    struct Waits {
        one: Duration,
        many: Vec<Duration>,
        by_wait: BTreeMap<Duration, u8>,
    }
    let waits = Waits {
        one: Duration::MAX,
        many: vec![Duration::ZERO, Duration::MAX],
        by_wait: [(Duration::MAX, 1)].into(),
    };
    let address = || Address::new("waits", "a");
    let text = Resource::new(address(), &waits).to_string();
    let failure = "\"this value has no form in Terraform: a duration is at most 292 years";
    assert_eq!(text.matches(failure).count(), 3, "{text}");
    assert_eq!(text.matches("tobool(").count(), 3, "{text}");
    assert!(!text.contains("(no Terraform form)"), "{text}");
    let refusal = Resource::from_attributes(address(), Waits::schema(), waits.flatten());
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("no form in Terraform")
    );
}
