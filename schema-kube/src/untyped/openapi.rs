//! From the schemas that the server publishes for one group and version to the shapes of its kinds.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Shape;

#[derive(Default, Deserialize)]
pub(super) struct Document {
    components: Components,
    #[serde(skip)]
    shapes: BTreeMap<String, Arc<Shape>>,
}

#[derive(Default, Deserialize)]
struct Components {
    schemas: BTreeMap<String, Definition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Definition {
    #[serde(rename = "$ref")]
    reference: Option<String>,
    all_of: Vec<Self>,
    one_of: Vec<Self>,
    r#type: String,
    format: String,
    items: Option<Box<Self>>,
    properties: BTreeMap<String, Self>,
    additional_properties: Option<Entries>,
    #[serde(rename = "x-kubernetes-int-or-string")]
    is_int_or_string: bool,
    #[serde(rename = "x-kubernetes-group-version-kind")]
    kinds: Vec<KindName>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Entries {
    Defined(Box<Definition>),
    Any(IgnoredAny),
}

#[derive(Deserialize)]
struct KindName {
    kind: String,
}

impl Document {
    pub(super) fn shape(&mut self, kind: &str) -> Option<Arc<Shape>> {
        if !self.shapes.contains_key(kind) {
            let mut definitions = self.components.schemas.values();
            let root = definitions.find(|it| it.kinds.iter().any(|name| name.kind == kind))?;
            let shape = self.resolve(root, &mut Vec::new());
            self.shapes.insert(kind.to_owned(), shape.into());
        }
        self.shapes.get(kind).cloned()
    }

    /// `outer` names the definitions around this one.
    fn resolve<'a>(&'a self, definition: &'a Definition, outer: &mut Vec<&'a str>) -> Shape {
        if let Some(reference) = &definition.reference {
            let name = reference.rsplit('/').next().unwrap_or_default();
            // A definition's schema holds itself, which no Terraform type can.
            let is_endless = name.ends_with(".JSONSchemaProps") || outer.contains(&name);
            let Some(target) = self.components.schemas.get(name).filter(|_| !is_endless) else {
                return Shape::Any;
            };
            outer.push(name);
            let shape = self.resolve(target, outer);
            outer.pop();
            return shape;
        }
        let mut inner = |definition| self.resolve(definition, outer);
        match (&*definition.r#type, definition) {
            (_, it) if it.is_int_or_string || it.format == "int-or-string" => Shape::IntOrText,
            ("", it) if it.all_of.len() == 1 => inner(&it.all_of[0]),
            // A quantity is a string or a number.
            ("", it) if it.one_of.iter().any(|it| it.r#type == "string") => Shape::Text,
            ("string", _) => Shape::Text,
            ("boolean", _) => Shape::Bool,
            ("integer" | "number", _) => Shape::Number,
            (
                "array",
                Definition {
                    items: Some(item), ..
                },
            ) => Shape::List(inner(item).into()),
            ("object", it) if !it.properties.is_empty() => {
                let fields = it.properties.iter();
                Shape::Struct(fields.map(|(key, it)| (key.clone(), inner(it))).collect())
            }
            ("object", it) => match &it.additional_properties {
                Some(Entries::Defined(entry)) => Shape::Map(inner(entry).into()),
                _ => Shape::Any,
            },
            _ => Shape::Any,
        }
    }
}
