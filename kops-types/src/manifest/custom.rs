//! Custom resources, whose structs hold just what their definitions say.

use schema_runtime::table::{Format, Type};
use schema_runtime::{IntOrString, Schema, Scope, did_you_mean};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::node::{Content, Doubt, Node};
use super::notes::{Notes, invalid};
use super::path::{Path, Step};
use super::{Decoded, Document, Problem, attributes, kubernetes, template};
use crate::kubernetes::{Collection, server_owned};

impl Document {
    /// Reads an object of this collection, less what the server owns.
    pub(crate) fn custom<T>(&self, collection: Collection) -> Result<Decoded<T>, Problem>
    where
        T: Schema + Serialize + DeserializeOwned,
    {
        let mut decoded = self.decode(|root, notes| {
            template::note_in_metadata(root, notes);
            let mut body = root.clone();
            for keys in ["apiVersion", "kind"].iter().chain(&server_owned::KEYS) {
                body.take(keys);
            }
            kubernetes::remove_the_servers(collection.kind(), &mut body, notes);
            if !collection.is_namespaced() {
                body.take("metadata.namespace");
            }
            let (mut missing, root) = (Vec::new(), T::schema().block(Scope::Resource));
            survey(
                &body,
                Type::Object(root),
                &Path::default(),
                &mut missing,
                notes,
            );
            Problem::gather(missing).map_or(Ok(()), Err)?;
            notes.keeps_nulls = true;
            attributes::read(&body, &Path::default(), notes)
        })?;
        // Its text may well be a template, as an alerting rule is.
        let is_meant = |it: &Problem| {
            it.message() == Doubt::Template.message() && !it.path().starts_with("metadata")
        };
        decoded.warnings.retain(|it| !is_meant(it));
        Ok(decoded)
    }
}

/// Finds what serde would pass over: a required key that is missing, of which it makes a zero, and
/// text that Terraform cannot tell from a number.
fn survey(node: &Node, ty: Type, path: &Path, missing: &mut Vec<Problem>, notes: &mut Notes) {
    let block = ty.block().filter(|_| !matches!(ty, Type::Map(..)));
    if let (Some(block), Some(entries)) = (block, node.entries()) {
        for attribute in block.attributes() {
            let [key] = attribute.api_path()[..] else {
                continue;
            };
            let step = Step::Key(key.into());
            match node.child(&step).filter(|inner| !inner.is_null()) {
                Some(inner) => survey(inner, attribute.ty(), &path.with(step), missing, notes),
                None if attribute.is_required() => {
                    let advice = match did_you_mean(key, entries.keys().map(|it| &**it)) {
                        Some(near) if near != key => format!("is `{near}` meant to be it?"),
                        _ => "add it".to_owned(),
                    };
                    let message = format!("the required `{key}` is missing; {advice}");
                    missing.push(invalid(path, node, message));
                }
                None => {}
            }
        }
    } else if let Type::List(item) | Type::Set(item) | Type::Map(_, item) = ty {
        for (step, inner) in node.children() {
            survey(inner, item.ty(), &path.with(step), missing, notes);
        }
    } else if let (Type::String(Format::IntOrString), Content::Text(text)) = (ty, &node.content)
        && let Ok(IntOrString::Int(_)) = text.parse()
    {
        let message = "the provider sends these digits as a number; remove the quotes if that is \
                       meant, or else use a kubernetes_manifest";
        notes.doubt(path, node, message);
        notes.left_out.push(path.clone());
    }
}
