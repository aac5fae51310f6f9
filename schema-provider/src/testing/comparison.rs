//! Whether two states say the same of an object, as far as an API can tell it.

use std::fmt::Write;

use schema_runtime::table::Block;
use serde_json::Value;

use super::failure::Outcome;
use super::{planned, wire};
use crate::lifecycle::apply::differences;
use crate::lifecycle::refresh::{Blocks, refresh};
use crate::tree::{Node, WireShape};

/// The attributes that the API does not give back, each as the names that lead to it.
#[derive(Clone, Debug, Default)]
pub(super) struct NotStored(Vec<String>);

impl NotStored {
    #[track_caller]
    pub(super) fn add(&mut self, root: Block, path: &str) {
        let found = path.split('.').try_fold(Some(root), |block, name| {
            Some(block?.attribute(name)?.ty().block())
        });
        assert!(
            found.is_some(),
            "the schema has no `{path}`; write names and dots, without indexes"
        );
        self.0.push(path.to_owned());
    }

    /// A line for each place where `found` does not mean what `state` says.
    pub(super) fn compare(
        &self,
        shape: &WireShape,
        state: &Value,
        found: &Value,
    ) -> Outcome<String> {
        let (mut state, mut found) = (wire::to_node(shape, state)?, wire::to_node(shape, found)?);
        self.forget(shape, &mut state, "");
        self.forget(shape, &mut found, "");
        let mut found = refresh(shape, found, state.clone(), Blocks::AsBefore)?;
        self.forget(shape, &mut found, "");
        let paths = differences(shape, &state, &found);
        let (state, found) = (
            wire::from_node(shape, &state),
            wire::from_node(shape, &found),
        );
        let mut lines = String::new();
        for planned::Difference { path, left, right } in
            planned::differences(shape.block, &state, &found)
        {
            let steps = path.steps();
            let is_meant = |other: &schema_runtime::Path| {
                steps.starts_with(other.steps()) || other.steps().starts_with(steps)
            };
            if paths.iter().any(is_meant) {
                let _ = write!(lines, "\n  {path}: expected {left}, found {right}");
            }
        }
        Ok(lines)
    }

    fn forget(&self, shape: &WireShape, object: &mut Node<'_>, prefix: &str) {
        for (field, value) in shape.fields.iter().zip(object.children_mut()) {
            let path = format!("{prefix}{}", field.name);
            let is_fleeting = field.attribute.is_volatile() || field.attribute.is_write_only();
            if is_fleeting || path == "timeouts" || self.0.contains(&path) {
                *value = field.unset();
            } else if let Some(inner) = field.shape() {
                for element in value.elements_mut() {
                    self.forget(inner, element, &format!("{path}."));
                }
            }
        }
    }
}
