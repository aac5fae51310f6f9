//! Makes a module read a missing key and a zero as the kind's struct does.
//!
//! The struct's `Deserialize` is the one home of those rules. So that no list repeats them, it is
//! shown an object with each key alone, and what it makes of that becomes the module's rule.

use schema_runtime::Scope;
use schema_runtime::hcl::ModuleResource;
use schema_runtime::table::{Attribute, Block, BlockKind, Format, Type};
use serde_json::{Value, json};

use super::gaps::{self, as_heading};
use crate::catalog::Entry;
use crate::kubernetes::server_owned::IN_TEMPLATES;

/// The usual modes whose digits are also the number of another mode.
const LIKELY_OCTAL: [&str; 4] = ["400", "440", "444", "500"];

const AMBIGUOUS_MODE: &str = "yamldecode reads 0400 as 400, which is another mode; write octal \
                              digits in quotes, as in \"0400\":";

pub(super) fn keep(entry: &Entry, mut resource: ModuleResource) -> ModuleResource {
    let mut keys = Vec::new();
    collect(entry.table().block(Scope::Resource), &[], &mut keys);
    for key in keys {
        if let Some(kind) = entry.kind() {
            resource = gaps::refuse(kind.collection().kind(), &key.path(), resource);
        }
        let Some(absent) = key.read(entry, None) else {
            continue;
        };
        if key.attribute.ty().block().is_some() {
            resource = keep_block(entry, &key, &absent, resource);
        // Only a key that serde skips can hold a list.
        } else if key.read(entry, Some(json!([[]]))).is_none() {
            resource = keep_scalar(entry, &key, &absent, resource);
        }
    }
    resource
}

fn keep_scalar(
    entry: &Entry,
    key: &Key,
    absent: &Value,
    mut resource: ModuleResource,
) -> ModuleResource {
    let (path, zeros) = (key.path(), zeros(key.attribute.ty()));
    let is_zero = zeros.iter().any(|(_, zero)| zero == absent);
    let is_as_unset = match key.attribute.default_value() {
        Some(default) => default == *absent,
        None => is_zero,
    };
    if !(absent.is_null() || is_as_unset) {
        resource = resource.when_absent(&path, absent.clone());
    }
    let reason = entry.kind().and_then(|kind| kind.unsent_zero(&path));
    for (given, zero) in zeros {
        if let Some(reason) = reason {
            resource = resource.refuse(&path, zero, &as_heading(reason));
        } else if zero != *absent && key.read(entry, Some(given)).as_ref() == Some(absent) {
            resource = resource.absent_if(&path, zero);
        }
    }
    let becomes = |given: Value, text: &str| key.read(entry, Some(given)) == Some(text.into());
    if becomes(json!(0o644), "0644") {
        let refuse = |it: ModuleResource, mode| it.refuse(&path, mode, AMBIGUOUS_MODE);
        (LIKELY_OCTAL.into_iter()).fold(resource.file_mode(&path), refuse)
    } else if becomes(json!("aGk="), "hi") {
        resource.decode_base64(&path)
    } else if let Some(pod) = (path.strip_suffix("ontainers.securityContext.runAsNonRoot"))
        .and_then(|rest| Some(rest.rsplit_once('.')?.0))
    {
        // Unset, the provider would send false, which overrides the pod's.
        resource.inherit(&path, &format!("{pod}.securityContext.runAsNonRoot"))
    } else {
        resource
    }
}

fn keep_block(
    entry: &Entry,
    key: &Key,
    absent: &Value,
    mut resource: ModuleResource,
) -> ModuleResource {
    let path = key.path();
    if key.blocks.is_empty() {
        return resource;
    }
    let name = key.attribute.api_name();
    for (_, idle) in IN_TEMPLATES.iter().filter(|(holder, _)| *holder == name) {
        for key in *idle {
            resource = resource.ignore_key(&format!("{path}.{key}"));
        }
    }
    if key.attribute.max_items() != Some(1)
        || key.read(entry, Some(json!({}))).as_ref() != Some(absent)
    {
        resource
    } else if *absent == key.attribute.unset_value() {
        resource.absent_if_empty(&path)
    } else if name == "metadata" {
        // The provider demands it of a template, and the API does not.
        resource.when_absent(&path, json!({}))
    } else {
        resource
    }
}

/// A string, a number, a bool or a block that a user may set.
struct Key {
    blocks: Vec<Attribute>,
    attribute: Attribute,
}

fn collect(block: Block, blocks: &[Attribute], keys: &mut Vec<Key>) {
    for attribute in block.attributes().filter(|it| !it.is_computed_only()) {
        match attribute.ty().block() {
            Some(inner) if inner.kind() == BlockKind::Struct => {
                collect(inner, &[blocks, &[attribute]].concat(), keys);
            }
            _ if zeros(attribute.ty()).is_empty() => continue,
            _ => {}
        }
        let blocks = blocks.to_vec();
        keys.push(Key { blocks, attribute });
    }
}

impl Key {
    fn path(&self) -> String {
        let steps = self.blocks.iter().chain([&self.attribute]);
        let names: Vec<_> = steps.flat_map(|step| step.api_path()).collect();
        names.join(".")
    }

    /// The attribute's value, for an object that holds nothing else. `None` if that is refused.
    fn read(&self, entry: &Entry, given: Option<Value>) -> Option<Value> {
        let under = |attribute: &Attribute, value| {
            let names = attribute.api_path().into_iter().rev();
            names.fold(value, |value, name| json!({name: value}))
        };
        let leaf = given.map_or(json!({}), |value| under(&self.attribute, value));
        let object = self
            .blocks
            .iter()
            .rev()
            .fold(leaf, |inner, block| match block.ty() {
                Type::List(item) | Type::Set(item) if !item.is_only() => {
                    under(block, json!([inner]))
                }
                Type::Map(..) => under(block, json!({"key": inner})),
                _ => under(block, inner),
            });
        let attributes = (entry.read)(object)?;
        let inner = self.blocks.iter().fold(&attributes, |outer, block| {
            let value = &outer[block.name()];
            match block.ty() {
                Type::List(_) | Type::Set(_) => &value[0],
                Type::Map(..) => &value["key"],
                _ => value,
            }
        });
        Some(inner[self.attribute.name()].clone())
    }
}

/// Each zero of a scalar as a manifest writes it, and as the attribute holds it.
fn zeros(ty: Type) -> Vec<(Value, Value)> {
    let alike = |zero: Value| (zero.clone(), zero);
    match ty {
        Type::Bool => vec![alike(json!(false))],
        Type::Number(_) => vec![alike(json!(0))],
        Type::String(Format::IntOrString) => vec![alike(json!("")), (json!(0), json!("0"))],
        Type::String(Format::Json) => Vec::new(),
        Type::String(_) => vec![alike(json!(""))],
        _ => Vec::new(),
    }
}
