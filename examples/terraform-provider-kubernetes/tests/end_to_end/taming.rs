//! Bends a drawn configuration towards what an API server accepts.

use schema_runtime::table::{Attribute, Block, Format, Type};
use serde_json::{Value, json};

/// By the end of an attribute's path, values that the server takes where the schema takes any.
const SOUND: &[(&str, &[&str])] = &[
    ("metadata.namespace", &["default"]),
    ("field_path", &["metadata.name", "metadata.namespace"]),
    ("field_ref.api_version", &["v1"]),
    ("resource_field_ref.resource", &["limits.cpu"]),
    ("image_pull_policy", &["Always", "Never", ""]),
    ("match_expressions.operator", &["In", "NotIn"]),
    ("service_account_name", &["default", ""]),
    ("volume.name", &["a", "b"]),
    ("container.image", &["a:1", "b"]),
    ("init_container.image", &["a:1", "b"]),
    ("init_container.name", &["first"]),
    ("host_path.path", &["/a", "/b"]),
    ("nfs.path", &["/a", "/b"]),
    ("topology_key", &["a", "b"]),
    ("match_expressions.key", &["a", "b"]),
    ("match_fields.key", &["metadata.name"]),
    ("match_fields.operator", &["In"]),
    ("host_ip", &["", "192.0.2.1"]),
    ("iqn", &["iqn.2001-04.com.example:a"]),
    ("caching_mode", &["None", "ReadOnly"]),
    ("data_disk_uri", &["https://example.com/a.vhd"]),
    ("azure_disk.kind", &["Shared", "Dedicated"]),
    ("registry", &["a:1"]),
    ("container_resource.name", &["cpu", "memory"]),
    ("scale_target_ref.api_version", &["apps/v1"]),
    ("described_object.api_version", &["v1", "apps/v1"]),
    ("http.path.path", &["/a", "/b"]),
    ("protocol", &["TCP", "UDP"]),
    ("ip", &["192.0.2.1", "192.0.2.2"]),
    ("addresses", &["192.0.2.1", "192.0.2.2"]),
    ("cidr", &["192.0.2.0/24"]),
    ("except", &["192.0.2.0/28"]),
    ("policy_types", &["Ingress", "Egress"]),
    ("subject.kind", &["User", "Group"]),
    ("subject.api_group", &["", "rbac.authorization.k8s.io"]),
    ("limit.type", &["Container", "Pod"]),
    ("webhook.name", &["a.example.com", "b.example.com"]),
    ("controller", &["example.com/a", "example.com/b"]),
    ("admission_review_versions", &["v1"]),
    ("operations", &["CREATE", "DELETE"]),
    // A policy on anything real would stand in the way of the other kinds.
    ("resource_rules.api_groups", &["example.com"]),
    ("rule.scope", &["*", "Cluster"]),
    ("rules.scope", &["*", "Cluster"]),
    ("value_expression", &["'a'"]),
    ("message_expression", &["'a'", ""]),
    ("expression", &["true", "1 < 2"]),
    ("select_policy", &["Min", "Max"]),
    ("policy.type", &["Pods", "Percent"]),
];

/// Blocks that an import cannot find while they are empty. The differential test has them so.
const SILENT: [&str; 12] = [
    "affinity",
    "condition",
    "dns_config",
    "metadata",
    "namespace_selector",
    "node_affinity",
    "object_selector",
    "pod_affinity",
    "pod_anti_affinity",
    "resources",
    "security_context",
    "spec",
];

/// By the end of the path, text that only the server demands.
const NEEDED: &[&str] = &[
    "image",
    "volume.name",
    "field_path",
    "key",
    "operator",
    "items.path",
    "http_get.port",
    "http_header.name",
    "secret_name",
    "claim_name",
    "config_map.name",
    "secret.name",
    "config_map_key_ref.name",
    "secret_key_ref.name",
    "described_object.kind",
    "scale_target_ref.name",
    "scale_target_ref.kind",
    "scale_target_ref.api_version",
];

/// Blocks in which the server takes only one of the inner blocks.
const CHOICES: &[&str] = &[
    "spec.metric",
    "volume",
    "persistent_volume_source",
    "startup_probe",
    "liveness_probe",
    "readiness_probe",
    "post_start",
    "pre_stop",
    "value_from",
    "env_from",
    "sources",
    "backend",
    "default_backend",
    "from",
    "to",
    "items",
];

/// By the end of the path, what needs other objects or features, or is not kept as it is sent.
const LEFT_OUT: &[&str] = &[
    "init_container.lifecycle",
    "init_container.startup_probe",
    "init_container.liveness_probe",
    "init_container.readiness_probe",
    "startup_probe.success_threshold",
    "liveness_probe.success_threshold",
    "divisor",
    "template.spec.active_deadline_seconds",
    "data_wo",
    "data_wo_revision",
    "binary_data_wo",
    "binary_data_wo_revision",
    "container.restart_policy",
    "volume_mount",
    "volume_device",
    "windows_options",
    "os",
    "priority_class_name",
    "runtime_class_name",
    "localhost_profile",
    "volume.local",
    "sysctl",
];

pub(crate) fn adjust(resource: &str, block: Block, config: &mut Value) {
    tame_block(block, "", config);
    for name in block
        .attributes()
        .map(Attribute::name)
        .filter(|name| name.starts_with("wait_"))
    {
        config[name] = false.into();
    }
    // For a service with no name, the server tries every address before it refuses.
    let metadata = only(&mut config["metadata"]);
    if metadata["name"].is_null() && metadata["generate_name"].is_null() {
        metadata["name"] = "explored".into();
    }
    let pin_name = |name: String, config: &mut Value| {
        let metadata = only(&mut config["metadata"]);
        (metadata["name"], metadata["generate_name"]) = (name.into(), Value::Null);
    };
    match resource {
        "kubernetes_pod_v1" => config["target_state"] = json!(["Pending"]),
        "kubernetes_replication_controller_v1" => only(&mut config["spec"])["replicas"] = 0.into(),
        // The server cannot tell which map an entry came from, and keeps no zero here.
        "kubernetes_secret_v1" => {
            config["binary_data"] = Value::Null;
            if config["type"] == "" {
                config["type"] = Value::Null;
            }
            config["immutable"] = (config["immutable"] == true).then_some(true).into();
        }
        // The controller takes five seconds to delete one.
        "kubernetes_namespace_v1" => pin_name("explored".into(), config),
        "kubernetes_api_service_v1" => {
            let spec = only(&mut config["spec"]);
            (spec["group"], spec["version"]) = ("example.com".into(), "v1".into());
            pin_name("v1.example.com".into(), config);
        }
        _ => {}
    }
}

/// The contents of a block that stands at most once.
fn only(block: &mut Value) -> &mut Value {
    match block {
        Value::Array(items) => {
            items.resize(1, json!({}));
            &mut items[0]
        }
        _ => block,
    }
}

fn is_hollow(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.iter().all(|item| item.is_object() && is_hollow(item)),
        Value::Object(fields) => fields.values().all(is_hollow),
        _ => value.is_null() || value == "",
    }
}

fn ends_with(path: &str, end: &str) -> bool {
    path.strip_suffix(end)
        .is_some_and(|rest| rest.ends_with('.'))
}

fn tame_block(block: Block, parent: &str, object: &mut Value) {
    let is_choice = CHOICES.iter().any(|end| ends_with(parent, end));
    let mut is_chosen = false;
    for attribute in block.attributes() {
        let path = format!("{parent}.{}", attribute.name());
        let Some(value) = object.get_mut(attribute.name()) else {
            continue;
        };
        let is_free = attribute.validators().is_empty() && !attribute.has_custom_check();
        let is_needed = NEEDED.iter().any(|end| ends_with(&path, end));
        if is_needed && is_hollow(value) && attribute.validators().is_empty() {
            *value = "a".into();
        }
        tame(attribute.ty(), is_free, &path, value);
        let is_silent = SILENT.contains(&attribute.name()) && is_hollow(value);
        if LEFT_OUT.iter().any(|end| ends_with(&path, end))
            || attribute.is_optional() && (is_silent || is_chosen && attribute.is_block())
        {
            *value = Value::Null;
        }
        is_chosen |= is_choice && attribute.is_block() && !value[0].is_null();
    }
    if ends_with(parent, "env") && !object["value_from"][0].is_null() {
        object["value"] = Value::Null;
    }
    if parent.ends_with("match_expressions") && object["values"][0].is_null() {
        object["values"] = json!(["a"]);
    }
    if parent == ".spec.metric" {
        give_target(object);
    }
    let is_selecting = parent == ".spec" && block.attribute("template").is_some();
    if is_selecting
        && !object["selector"][0].is_null()
        && block.attribute("manual_selector").is_none()
    {
        let labels = json!({"app": "a"});
        object["selector"] = json!([{"match_labels": labels}]);
        only(&mut only(&mut object["template"])["metadata"])["labels"] = labels;
    }
}

/// Makes an autoscaler's metric agree with the one source that it has.
fn give_target(metric: &mut Value) {
    for (source, name) in [
        ("resource", "Resource"),
        ("container_resource", "ContainerResource"),
        ("pods", "Pods"),
        ("object", "Object"),
        ("external", "External"),
    ] {
        if let Some(source) = metric[source].get_mut(0) {
            let amount = source["target"][0]["average_value"].as_str().unwrap_or("1");
            source["target"] = json!([{"type": "AverageValue", "average_value": amount}]);
            metric["type"] = name.into();
        }
    }
}

/// What has been tamed stays as it is.
fn tame(ty: Type, is_free: bool, path: &str, value: &mut Value) {
    let sound = SOUND.iter().find(|(end, _)| ends_with(path, end));
    match (ty, &mut *value) {
        (Type::Object(block), _) => tame_block(block, path, value),
        (Type::List(element) | Type::Set(element), Value::Array(items)) => {
            // Two drawn blocks are seldom both sound.
            items.truncate(if path.matches('.').count() > 3 { 1 } else { 2 });
            for item in &mut *items {
                tame(
                    element.ty(),
                    is_free && element.validators().is_empty(),
                    path,
                    item,
                );
            }
            items.dedup();
        }
        (Type::Map(_, element), Value::Object(entries)) => {
            let is_quantity = matches!(element.ty(), Type::String(Format::Quantity));
            for (key, mut item) in std::mem::take(entries) {
                tame(element.ty(), true, path, &mut item);
                let key = match is_quantity {
                    true if ends_with(path, "capacity") => "storage".to_owned(),
                    true if path.contains("container") => pick(&["cpu", "memory"], &key),
                    true => pick(&["cpu", "memory", "storage"], &key),
                    false => word(&key),
                };
                entries.insert(key, item);
            }
        }
        (Type::String(format), Value::String(text)) => match (format, sound) {
            (Format::Plain, Some((_, values))) => *text = pick(values, text),
            (Format::Plain, None) if is_free && !text.is_empty() => *text = word(text),
            (Format::Quantity, _) => *text = pick(&["1", "0.5", "1024Mi", "1Mi", "1Gi"], text),
            (Format::IntOrString, _) if is_free => *text = pick(&["80", "http", ""], text),
            _ => {}
        },
        (Type::Number(_), Value::Number(number)) if is_free => {
            *value = (number.as_i64().unwrap_or(1).rem_euclid(100)).into();
        }
        _ => {}
    }
}

/// The text, if it is plain enough for most names.
fn word(text: &str) -> String {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-./:".contains(it);
    if text.len() < 40 && text.starts_with(char::is_alphabetic) && text.chars().all(is_plain) {
        return text.to_owned();
    }
    pick(&["a", "b", "c", "d", "e", "f", "g"], text)
}

fn pick(values: &[&str], text: &str) -> String {
    let drawn = values[text.bytes().map(usize::from).sum::<usize>() % values.len()];
    (if values.contains(&text) { text } else { drawn }).to_owned()
}
