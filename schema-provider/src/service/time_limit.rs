//! How long an operation on a resource may take.

use std::time::Duration;

use schema_runtime::Schema;
use schema_runtime::table::{Format, Type};

use super::typed::{ResourceCode, Served};
use crate::tree::{Node, WireField, WireShape};
use crate::{Diagnostic, Timeouts};

pub(super) struct TimeLimit {
    pub(super) duration: Duration,
    operation: &'static str,
    /// Whether the `timeouts` block has an attribute for the operation.
    is_settable: bool,
}

impl TimeLimit {
    /// What `state` or else the author says of `create`, `read`, `update` or `delete`.
    pub(super) fn of(
        served: &Served<ResourceCode>,
        operation: &'static str,
        state: &Node<'_>,
    ) -> Option<Self> {
        let written = enforced_block(served).and_then(|(position, shape)| {
            let inner = shape
                .position(operation)
                .filter(|&at| is_duration(&shape.fields[at]))?;
            let block = state
                .children()
                .get(position)
                .and_then(|block| block.elements().first());
            Some(match block.and_then(|block| block.children().get(inner)) {
                Some(Node::Text(text)) => text.parse::<schema_runtime::Duration>().ok(),
                _ => None,
            })
        });
        let is_settable = written.is_some();
        // A negative limit has passed already.
        let written = written
            .flatten()
            .map(|given| (&given).try_into().unwrap_or_default());
        Some(Self {
            duration: written.or(served.code.timeout)?,
            operation,
            is_settable,
        })
    }

    /// `last_words` is the error with which the author's code answered its cancellation.
    pub(super) fn exceeded(&self, last_words: Option<&Diagnostic>) -> Diagnostic {
        let Self {
            duration,
            operation,
            is_settable,
        } = self;
        let advice = is_settable.then(|| format!("Allow more time with `timeouts.{operation}`."));
        let detail: Vec<_> = last_words
            .iter()
            .map(ToString::to_string)
            .chain(advice)
            .collect();
        Diagnostic::new(format!("The {operation} timed out after {duration:?}"))
            .detail(detail.join("\n\n"))
            .at(format!("timeouts.{operation}"))
    }
}

/// Copies the block, of which no API knows, into what the author's code returned.
pub(super) fn keep_block(
    served: &Served<ResourceCode>,
    from: &Node<'_>,
    to: &mut serde_json::Value,
) {
    if let Some((position, _)) = enforced_block(served)
        && let (Some(block), Some(to)) = (from.children().get(position), to.as_object_mut())
    {
        let field = &served.shape().fields[position];
        to.insert(field.name.to_owned(), field.value(block));
    }
}

/// A block of the author's own is theirs to enforce, unless they have set a default.
fn enforced_block(served: &Served<ResourceCode>) -> Option<(usize, &WireShape)> {
    let position = served.shape().position("timeouts")?;
    let shape = served.shape().fields[position].shape()?;
    // A constant table has no one address to compare.
    let (ours, theirs) = (Timeouts::schema(), shape.block.table()?);
    let is_ours = (ours.name(), ours.description()) == (theirs.name(), theirs.description());
    (is_ours || served.code.timeout.is_some()).then_some((position, shape))
}

fn is_duration(field: &WireField) -> bool {
    match field.attribute.ty() {
        Type::String(Format::Text(text)) => text.name() == "Duration",
        other => matches!(other, Type::String(Format::Duration)),
    }
}
