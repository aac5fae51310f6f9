//! Spells an object as the server gives it back.
//!
//! The provider fails an apply whose answer differs from the manifest, as when `1024Mi` comes back
//! as `1Gi`, or a `false` not at all.

use schema_runtime::{Bytes, Quantity, Value};

use super::{definition, is_field_name};
use crate::hcl::api::{self, TEXT_MAPS, lists};
use crate::kubernetes::server_owned::{self, FINALIZERS};

/// The keys that hold a map of quantities.
const QUANTITY_MAPS: &str = "capacity default defaultRequest hard limits max \
    maxLimitRequestRatio min overhead podFixed requests";

const QUANTITIES: &str = "averageValue divisor sizeLimit target.value tolerance";

/// The scalars that are no pointers in Go, so that their zero is not stored.
const UNSTORED_ZEROS: &str = "failureThreshold globalDefault healthCheckNodePort hostIPC \
    hostNetwork hostPID hostPort initialDelaySeconds insecureSkipTLSVerify minReadySeconds \
    nodePort paused periodSeconds preserveUnknownFields priority publishNotReadyAddresses readOnly \
    stdin stdinOnce successThreshold targetPort timeoutSeconds tty unschedulable deprecated \
    awsElasticBlockStore.partition gcePersistentDisk.partition chapAuthDiscovery chapAuthSession \
    sslEnabled clusterIP env.value";

/// What the provider takes for `computed_fields` unless it is told others.
const ALWAYS_COMPUTED: [&str; 2] = ["metadata.annotations", "metadata.labels"];

/// Respells the object, and gives the `computed_fields` for what the server may still change.
pub(super) fn settle(object: &mut Value, namespace: Option<&str>) -> Vec<String> {
    let (group, kind) = api::group_and_kind(object);
    let (is_built_in, kind) = (api::is_built_in(group), kind.to_owned());
    remove_the_servers(object, &kind);
    object["metadata"]["namespace"] = namespace.into();
    let mut computed = Vec::new();
    if is_built_in {
        if kind == "Secret" {
            encode_text(object);
        }
        if kind == "Job" && object["spec"]["manualSelector"] != true {
            remove_generated_selector(object);
        }
        let mut speller = Speller {
            selects_by_map: lists("ReplicationController Service", &kind),
            computed: &mut computed,
        };
        speller.fields(object, "", "");
        computed.extend(added_to(object, &kind));
    } else {
        let metadata = object["metadata"].as_object_mut().into_iter().flatten();
        for (_, map) in metadata.filter(|(key, _)| lists(TEXT_MAPS, key)) {
            settle_map(map, fill_null);
        }
    }
    remove_nulls(object);
    if !computed.is_empty() {
        computed.splice(..0, ALWAYS_COMPUTED.map(str::to_owned));
    }
    computed
}

fn remove_the_servers(object: &mut Value, kind: &str) {
    server_owned::remove(object);
    if let Some(Value::Object(annotations)) = object.pointer_mut("/metadata/annotations") {
        annotations.retain(|key, _| server_owned::annotations(kind).all(|own| own != key));
    }
    for list in server_owned::finalizer_lists(kind) {
        let pointer = format!("/{}", list.replace('.', "/"));
        if let Some(Value::Array(names)) = object.pointer_mut(&pointer) {
            names.retain(|name| FINALIZERS.iter().all(|own| name != own));
        }
    }
}

/// A stored job selects its pods by its own UID, which no other job may have.
fn remove_generated_selector(job: &mut Value) {
    let Some(selector) = job.pointer_mut("/spec/selector") else {
        return;
    };
    *selector = Value::Null;
    for pointer in ["/metadata/labels", "/spec/template/metadata/labels"] {
        if let Some(Value::Object(labels)) = job.pointer_mut(pointer) {
            labels.retain(|label, _| !server_owned::JOB_LABELS.contains(&label.as_str()));
        }
    }
}

/// The server takes `stringData`, and never gives it back.
fn encode_text(secret: &mut Value) {
    let is_map = |value: &Value| value.is_object() || value.is_null();
    if !(is_map(&secret["stringData"]) && is_map(&secret["data"])) {
        return;
    }
    let entries = secret["stringData"].take();
    for (key, value) in entries.as_object().into_iter().flatten() {
        secret["data"][key] = Bytes::from(text_of(value).as_bytes()).to_string().into();
    }
}

/// The lists and maps to which the server adds entries of its own.
fn added_to(object: &Value, kind: &str) -> Vec<String> {
    let mut paths = vec!["metadata.finalizers".to_owned()];
    match kind {
        "Job" => paths.push("spec.template.metadata.labels".into()),
        "Pod" => {
            paths.extend(["spec.tolerations", "spec.volumes"].map(str::to_owned));
            for list in ["containers", "initContainers"] {
                let indexes = 0..object["spec"][list].as_array().map_or(0, Vec::len);
                for index in indexes {
                    let keys = ["resources.requests", "volumeMounts"];
                    paths.extend(keys.map(|key| format!("spec.{list}[{index}].{key}")));
                }
            }
        }
        _ => {}
    }
    paths.retain(|path| {
        let pointer = format!("/{}", path.replace(['.', '['], "/").replace(']', ""));
        object.pointer(&pointer).is_some_and(|it| !it.is_null())
    });
    paths
}

/// Goes through the Go structs of a built-in kind.
struct Speller<'a> {
    selects_by_map: bool,
    computed: &'a mut Vec<String>,
}

impl Speller<'_> {
    fn fields(&mut self, value: &mut Value, path: &str, parent: &str) {
        if let Value::Array(items) = value {
            for (index, item) in items.iter_mut().enumerate() {
                self.fields(item, &format!("{path}[{index}]"), parent);
            }
        }
        for (key, inner) in value.as_object_mut().into_iter().flatten() {
            let dot = if path.is_empty() { "" } else { "." };
            self.field(inner, &format!("{path}{dot}{key}"), (parent, key));
        }
    }

    /// Null takes the field out.
    fn field(&mut self, value: &mut Value, path: &str, (parent, key): (&str, &str)) {
        let is_among = |keys| lists(keys, key) || lists(keys, &format!("{parent}.{key}"));
        let is_text_map = is_among(TEXT_MAPS) || (self.selects_by_map && path == "spec.selector");
        let is_zero = *value == false || *value == 0 || *value == "";
        match value {
            _ if key == definition::SCHEMA => definition::settle_schema(value),
            Value::Array(items) if items.is_empty() => *value = Value::Null,
            Value::Object(_) if is_text_map => settle_map(value, fill_null),
            // A runtime class's `overhead` holds such a map, where a pod's is one.
            Value::Object(entries) if entries.contains_key("podFixed") => {
                self.fields(value, path, key);
            }
            Value::Object(_) if is_among(QUANTITY_MAPS) => settle_map(value, make_canonical),
            Value::Array(_) | Value::Object(_) => self.fields(value, path, key),
            _ if is_among(QUANTITIES) => make_canonical(value),
            _ if is_zero && is_among(UNSTORED_ZEROS) => *value = Value::Null,
            // Some empty texts are stored, some dropped, and some replaced with a default.
            Value::String(text) if text.is_empty() && is_field_name(key) => {
                self.computed.push(path.to_owned());
            }
            _ => {}
        }
    }
}

fn make_canonical(value: &mut Value) {
    if let Ok(quantity) = text_of(value).parse::<Quantity>() {
        *value = quantity.canonical().into();
    }
}

/// To Go, a null entry is an empty one.
fn fill_null(entry: &mut Value) {
    if entry.is_null() {
        *entry = "".into();
    }
}

fn settle_map(map: &mut Value, settle_entry: fn(&mut Value)) {
    match map {
        Value::Object(entries) if entries.is_empty() => *map = Value::Null,
        Value::Object(entries) => entries.values_mut().for_each(settle_entry),
        _ => {}
    }
}

fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn remove_nulls(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(remove_nulls),
        Value::Object(entries) => entries.retain(|_, inner| {
            remove_nulls(inner);
            !inner.is_null()
        }),
        _ => {}
    }
}
