//! The schema that Terraform is given.
//!
//! It is made from the table's JSON form, so that `providers schema -json` gives that form back.

use std::collections::BTreeMap;

use serde_json::Value;

use super::registry::Service;
use super::typed::Served;
use crate::protocol::schema::{
    self, Attribute, Block, NamedSchema, NestedBlock, Object, Schema, SchemaResponse,
    ServerCapabilities,
};

pub(super) fn provider(service: &Service) -> SchemaResponse {
    SchemaResponse {
        provider: root(&service.provider),
        resources: all(&service.resources),
        data_sources: all(&service.data_sources),
        capabilities: ServerCapabilities {
            get_provider_schema_optional: true,
            move_resource_state: true,
        },
    }
}

fn all<Code>(served: &BTreeMap<String, Served<Code>>) -> Vec<NamedSchema> {
    served
        .iter()
        .map(|(name, served)| NamedSchema {
            name: name.clone(),
            schema: root(served),
        })
        .collect()
}

fn root<Code>(served: &Served<Code>) -> Schema {
    Schema {
        version: served.table.version().into(),
        block: block(&served.table.to_json(served.scope)["block"]),
    }
}

fn block(json: &Value) -> Block {
    Block {
        attributes: members(&json["attributes"], attribute),
        nested: members(&json["block_types"], nested_block),
        description: description(json),
        description_kind: description_kind(json),
        deprecated: json["deprecated"] == true,
    }
}

fn nested_block(name: &str, json: &Value) -> NestedBlock {
    NestedBlock {
        type_name: name.to_owned(),
        block: block(&json["block"]),
        nesting: nesting(json),
        min_items: json["min_items"].as_i64().unwrap_or(0),
        max_items: json["max_items"].as_i64().unwrap_or(0),
    }
}

fn attribute(name: &str, json: &Value) -> Attribute {
    Attribute {
        name: name.to_owned(),
        type_json: json
            .get("type")
            .map(Value::to_string)
            .unwrap_or_default()
            .into_bytes(),
        nested_type: json.get("nested_type").map(|nested| Object {
            attributes: members(&nested["attributes"], attribute),
            nesting: nesting(nested),
        }),
        description: description(json),
        description_kind: description_kind(json),
        required: json["required"] == true,
        optional: json["optional"] == true,
        computed: json["computed"] == true,
        sensitive: json["sensitive"] == true,
        deprecated: json["deprecated"] == true,
        write_only: json["write_only"] == true,
    }
}

fn members<T>(json: &Value, convert: fn(&str, &Value) -> T) -> Vec<T> {
    let members = json.as_object().into_iter().flatten();
    members
        .map(|(name, member)| convert(name, member))
        .collect()
}

fn description(json: &Value) -> String {
    json["description"].as_str().unwrap_or_default().to_owned()
}

fn description_kind(json: &Value) -> i32 {
    if json["description_kind"] == "markdown" {
        schema::MARKDOWN
    } else {
        schema::PLAIN
    }
}

fn nesting(json: &Value) -> i32 {
    match json["nesting_mode"].as_str() {
        Some("list") => schema::LIST,
        Some("set") => schema::SET,
        Some("map") => schema::MAP,
        _ => schema::SINGLE,
    }
}
