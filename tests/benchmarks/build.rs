//! Writes the serde twins of the mirror structs, which only the `ratios` benchmark compiles.
//!
//! A twin has the shape of the attribute values (blocks as `Vec`, `inline` fields laid in), and
//! the mirror's own types at the leaves, so that serde does the same work as expand and flatten.

#[allow(dead_code, unreachable_pub, clippy::pedantic)]
#[path = "../../examples/terraform-provider-custom/src/database.rs"]
mod database;

use std::collections::HashMap;
use std::path::PathBuf;
use std::{env, fs, io};

use kops_types::kops::{Cluster, ClusterAutoscalerConfig, InstanceGroup};
use kops_types::kubernetes::Deployment;
use schema_runtime::table::{Block, Element, Enumeration, Format, NumberKind, Type};
use schema_runtime::{Schema, Scope};

const DERIVE: &str = "#[derive(serde::Serialize, serde::Deserialize)]";

fn main() -> io::Result<()> {
    let mut twins = Twins::default();
    for table in [
        ClusterAutoscalerConfig::schema(),
        InstanceGroup::schema(),
        Cluster::schema(),
        Deployment::schema(),
        database::Database::schema(),
    ] {
        let twin = twins.of_block(table.block(Scope::Resource));
        twins
            .items
            .push(format!("pub(crate) type {} = {twin};", table.name()));
    }
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(folder.join("twins.rs"), twins.items.join("\n"))
}

#[derive(Default)]
struct Twins {
    items: Vec<String>,
    /// Types by their body, so that each shape is declared once.
    names: HashMap<String, String>,
}

impl Twins {
    fn declare(&mut self, keyword: &str, body: String) -> String {
        let fresh = format!("Twin{}", self.names.len());
        let name = self.names.entry(body).or_insert_with_key(|body| {
            self.items.push(format!(
                "{DERIVE} pub(crate) {keyword} {fresh} {{ {body} }}"
            ));
            fresh
        });
        name.clone()
    }

    fn of_block(&mut self, block: Block) -> String {
        let fields = block.attributes().map(|attribute| {
            // No blocks are `[]`, and not null.
            let is_block_list = attribute.is_block() && !matches!(attribute.ty(), Type::Object(_));
            let ty = self.of_type(attribute.ty(), attribute.is_option() && !is_block_list);
            format!("r#{}: {ty},", attribute.name())
        });
        let body = fields.collect();
        self.declare("struct", body)
    }

    fn of_enum(&mut self, enumeration: &Enumeration) -> String {
        let listed = enumeration
            .variants()
            .iter()
            .map(schema_runtime::table::Variant::value);
        let values = listed
            .filter(|value| !value.is_empty())
            .chain([""])
            .enumerate();
        let variants: Vec<_> = values
            .map(|(position, value)| format!("#[serde(rename = {value:?})] V{position}"))
            .collect();
        self.declare("enum", variants.join(","))
    }

    fn of_element(&mut self, element: Element) -> String {
        self.of_type(element.ty(), element.is_option())
    }

    fn of_type(&mut self, ty: Type, is_option: bool) -> String {
        let present = match ty {
            Type::Bool => "bool".into(),
            Type::Number(NumberKind::Integer { min: 0, max, .. }) => {
                format!("u{}", max.count_ones())
            }
            Type::Number(NumberKind::Integer { max, .. }) => format!("i{}", max.count_ones() + 1),
            Type::Number(_) => "f64".into(),
            Type::String(Format::Quantity) => "schema_runtime::Quantity".into(),
            Type::String(Format::Duration) => "schema_runtime::Duration".into(),
            Type::String(Format::Enum(enumeration)) => self.of_enum(enumeration),
            Type::List(element) | Type::Set(element) => {
                format!("Vec<{}>", self.of_element(element))
            }
            Type::Map(_, element) => format!(
                "std::collections::BTreeMap<String, {}>",
                self.of_element(element)
            ),
            Type::Object(block) => self.of_block(block),
            _ => "String".into(),
        };
        if is_option {
            format!("Option<{present}>")
        } else {
            present
        }
    }
}
