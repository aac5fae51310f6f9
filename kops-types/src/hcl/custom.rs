//! Custom resources, for a provider that has a struct for each kind.

use schema_runtime::table::{Format, Type};
use schema_runtime::{Schema, Scope, Table, Value};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::directory::Directory;
use super::draft::Draft;
use super::identity::Identity;
use super::source::{Form, Source};
use super::typed::{Provider, Typed};
use super::{Options, api, kubernetes};
use crate::kubernetes::{Collection, Description, Prerequisite};
use crate::manifest::{Decoded, Document, Problem};

/// A custom resource that a provider serves, for [`hcl`](crate::command::hcl).
#[derive(Clone, Debug)]
pub struct CustomKind {
    description: Description,
    pub(super) resource_name: String,
    table: &'static Table,
    read: fn(&Document, Collection) -> Result<Decoded<Value>, Problem>,
}

impl CustomKind {
    /// The resource `name`. Through serde, `T` is the object without its `apiVersion` and `kind`.
    pub fn new<T>(description: Description, name: &str) -> Self
    where
        T: Schema + Serialize + DeserializeOwned,
    {
        Self {
            description,
            resource_name: name.to_owned(),
            table: T::schema(),
            read: |document, collection| {
                Ok(document.custom::<T>(collection)?.map(|it| it.flatten()))
            },
        }
    }

    fn collection(&self) -> Collection {
        self.description.collection()
    }

    /// Whether the object is of this kind, in any version.
    pub(crate) fn names(&self, object: &Document) -> bool {
        let group = object
            .text_at("apiVersion")
            .and_then(|it| it.split_once('/'));
        group.is_some_and(|(group, _)| group == self.collection().group())
            && object.text_at("kind") == Some(self.collection().kind())
    }

    /// Whether the struct has the schema of the object's version.
    pub(crate) fn fits(&self, object: &Document) -> bool {
        let stated = object.text_at("apiVersion").unwrap_or_default();
        let is_alike = |(_, version)| self.description.alike_versions().contains(&version);
        stated == self.collection().api_version() || stated.split_once('/').is_some_and(is_alike)
    }

    /// Why an object of another version is no resource of this kind.
    pub(crate) fn mismatch(&self) -> String {
        let (name, version) = (&self.resource_name, self.collection().api_version());
        format!("{name} is of {version}, so this object is written as a kubernetes_manifest")
    }

    /// Reads an object of another version, which has the same scope.
    pub(crate) fn read_untyped(
        &self,
        document: &Document,
        options: Options,
    ) -> Result<Decoded<Source>, Problem> {
        let mut read = Source::read(document, options)?;
        read.value.is_namespaced = Some(self.collection().is_namespaced());
        Ok(read)
    }

    pub(crate) fn read(&self, document: &Document) -> Result<Decoded<Source>, Problem> {
        let decoded = (self.read)(document, self.collection())?;
        Ok(decoded.map(|attributes| self.source(attributes, document.to_value())))
    }

    fn source(&self, mut attributes: Value, object: Value) -> Source {
        let root = Type::Object(self.table.block(Scope::Resource));
        respell(&mut attributes, root, &object);
        let (kind, metadata) = (self.collection(), &attributes["metadata"][0]);
        let [namespace, name] = ["namespace", "name"].map(|key| metadata[key].as_str());
        let owner = kind.is_namespaced().then(|| namespace.unwrap_or("default"));
        let typed = Typed {
            provider: Provider::Custom(Box::new(self.clone())),
            identity: Identity::new(kind.group(), kind.kind(), owner, name.unwrap_or_default()),
            table: self.table,
            attributes: attributes.into(),
            assumptions: Vec::new(),
            is_foreign: true,
        };
        Source {
            form: Form::Typed(Box::new(typed)),
            ..Source::untyped(object, &[])
        }
    }
}

/// Gives each time the spelling that flatten has taken from it.
fn respell(value: &mut Value, ty: Type, stated: &Value) {
    match (ty, value) {
        (Type::String(Format::Text(_)), value) if stated.is_string() => value.clone_from(stated),
        (Type::Object(block), Value::Object(fields)) => {
            for attribute in block.attributes() {
                let stated = (attribute.api_path().iter()).fold(stated, |outer, key| &outer[key]);
                if let Some(value) = fields.get_mut(attribute.name()) {
                    respell(value, attribute.ty(), stated);
                }
            }
        }
        (Type::Map(_, item), Value::Object(entries)) => {
            for (key, value) in entries {
                respell(value, item.ty(), &stated[key]);
            }
        }
        // A set of structs may have been put in another order, and its fields would be mixed.
        (Type::Set(item), _) if item.ty().block().is_some() => {}
        (Type::List(item) | Type::Set(item), Value::Array(items)) => {
            for (index, value) in items.iter_mut().enumerate() {
                respell(value, item.ty(), stated.get(index).unwrap_or(stated));
            }
        }
        _ => {}
    }
}

pub(super) fn adapt(draft: &mut Draft, kind: &CustomKind, directory: &Directory<'_>) {
    draft.edits.lead_with("metadata");
    kubernetes::place(draft, directory);
    let collection = kind.collection();
    let definition = format!("{}.{}", collection.plural(), collection.group());
    let definition = Prerequisite::new(api::DEFINITION_GROUP, api::DEFINITION_KIND, &definition);
    draft.prerequisites.push(definition);
    draft.visit(&mut |draft, setting| {
        kubernetes::note_mention(draft, setting);
    });
}
