//! Reads a derived struct, and checks that Terraform's attributes can hold what was read.

use schema_runtime::table::{Block, BlockKind};
use schema_runtime::{Options, Schema, Scope, Table};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::deserializer::deserialize;
use super::differences::differences;
use super::node::Node;
use super::notes::{Notes, invalid};
use super::path::{Path, Step};
use super::{Problem, ProblemKind};

const LARGE_BYTES: usize = 1 << 20;

pub(super) fn read<T>(node: &Node, path: &Path, notes: &mut Notes) -> Result<T, Problem>
where
    T: Schema + Serialize + DeserializeOwned,
{
    let value: T = deserialize(node, path, notes)?;
    let (attributes, json) = (value.flatten(), to_json(&value)?);
    // A large value makes room for its copy, and is read again afterwards.
    let value = Some(value).filter(|_| json.len() < LARGE_BYTES);
    let copy = T::expand_with(&attributes, Options::new().partial(true));
    drop(attributes);
    match copy.map(|copy| to_json(&copy)) {
        Ok(copy) => {
            if let Some([before, after]) = differences(&json, &copy?) {
                let reason = "no Terraform attribute holds this field";
                notes.dropped(&(&before).into(), &(&after).into(), (node, path), reason);
            }
        }
        Err(error) => report(error.problems(), T::schema(), (node, path), notes)?,
    }
    value.map_or_else(|| deserialize(node, path, &mut Notes::default()), Ok)
}

fn to_json(value: &impl Serialize) -> Result<Vec<u8>, Problem> {
    serde_json::to_vec(value).map_err(|it| Problem::new(ProblemKind::Unwritable, it.to_string()))
}

/// A value that fails a validator is bad input. Anything else is a good object of which Terraform
/// takes only part, such as a list where the provider has one block.
fn report(
    problems: &[schema_runtime::Problem],
    table: &'static Table,
    (root, root_path): (&Node, &Path),
    notes: &mut Notes,
) -> Result<(), Problem> {
    let mut errors = Vec::new();
    for problem in problems {
        let (path, node) = root.locate(root_path, &api_path(table, problem.path(), root));
        if problem.kind() == schema_runtime::ProblemKind::Invalid {
            errors.push(invalid(&path, node, problem.message()));
        } else {
            notes.unfit(&path, node, problem.message());
        }
    }
    Problem::gather(errors).map_or(Ok(()), Err)
}

/// Follows a path of attributes through a document, as far as the two have the same shape.
fn api_path(table: &'static Table, attributes: &schema_runtime::Path, root: &Node) -> Path {
    let mut path = Path::default();
    let mut block = Some(table.block(Scope::Resource));
    for step in attributes.steps() {
        match step {
            schema_runtime::Step::Attribute(name) => {
                let is_struct = |block: &Block| block.kind() == BlockKind::Struct;
                let Some(attribute) = block
                    .filter(is_struct)
                    .and_then(|block| block.attribute(name))
                else {
                    break;
                };
                path.0.extend(
                    attribute
                        .api_path()
                        .into_iter()
                        .map(|key| Step::Key(key.into())),
                );
                block = attribute.ty().block();
            }
            // A single block is a list of one among attributes only.
            schema_runtime::Step::Index(index)
                if root.find(&path).and_then(Node::items).is_some() =>
            {
                path.0.push(Step::Index(*index));
            }
            schema_runtime::Step::Key(key) => path.0.push(Step::Key(key.as_str().into())),
            _ => {}
        }
    }
    path
}
