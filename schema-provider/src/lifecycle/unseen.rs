//! The blocks that the API holds and the state does not, which an update must not lose.

use schema_runtime::Path;
use schema_runtime::table::{BlockKind, Rule};

use super::apply::fill_field;
use super::pairing::{pair, pair_closest};
use super::refresh::{Blocks, may_stay_out, stays_out};
use crate::tree::{Node, WireField, WireShape, WireType};

/// Whether the API may hold a block that a refresh has left out of this state.
pub(crate) fn is_possible(shape: &WireShape, state: &Node<'_>) -> bool {
    let mut values = shape.fields.iter().zip(state.children());
    values.any(|(field, value)| match (readable(field), value.elements()) {
        (None, _) => false,
        (Some(_), []) => may_stay_out(field) && field.any(|field| field.attribute.is_computed()),
        (Some(inner), elements) => elements.iter().any(|element| is_possible(inner, element)),
    })
}

/// Puts each such block of `remote` into `prior`, and into `planned` unless the user now writes
/// that block. Gives the paths of the values that are lost to one that the user writes.
pub(crate) fn restore<'a>(
    shape: &WireShape,
    prior: &mut Node<'a>,
    planned: &mut Node<'a>,
    remote: &Node<'a>,
) -> Vec<Path> {
    let mut displaced = Displaced::default();
    displaced.object(shape, prior, planned, remote, &Path::default());
    displaced.0
}

/// The objects inside a field, unless the API cannot be asked for them.
fn readable(field: &WireField) -> Option<&WireShape> {
    field.shape().filter(|_| !field.attribute.is_write_only())
}

#[derive(Default)]
struct Displaced(Vec<Path>);

impl Displaced {
    fn object<'a>(
        &mut self,
        shape: &WireShape,
        prior: &mut Node<'a>,
        planned: &mut Node<'a>,
        remote: &Node<'a>,
        path: &Path,
    ) {
        let (Node::Object(prior), Node::Object(planned)) = (prior, planned) else {
            return;
        };
        for (at, (field, held)) in shape.fields.iter().zip(remote.children()).enumerate() {
            let Some(inner) = readable(field).filter(|_| !held.elements().is_empty()) else {
                continue;
            };
            let path = path.join(field.step());
            if !prior[at].elements().is_empty() {
                for (index, before, stored) in survivors(field, &prior[at], &planned[at], held) {
                    let path = path.join(planned[at].step_to(index));
                    let before = &mut prior[at].elements_mut()[before];
                    let after = &mut planned[at].elements_mut()[index];
                    self.object(inner, before, after, &held.elements()[stored], &path);
                }
            } else if stays_out(field, held, Blocks::AsBefore) {
                prior[at] = held.clone();
                if !field.is_unset(&planned[at]) {
                    // The user's block is what the plan showed, so only computed values are kept.
                    if field.is_single() {
                        fill_field(field, &mut planned[at], held);
                    }
                    self.note_losses(field, &planned[at], held, path);
                } else if has_rival(shape, field, planned) {
                    self.0.push(path);
                } else {
                    planned[at] = held.clone();
                }
            }
        }
    }

    fn note_losses(&mut self, field: &WireField, planned: &Node<'_>, held: &Node<'_>, path: Path) {
        match (field.shape(), planned.elements(), held.elements()) {
            (Some(shape), [ours], [theirs]) => {
                let path = path.join(planned.step_to(0));
                let values = ours.children().iter().zip(theirs.children());
                for (field, (ours, theirs)) in shape.fields.iter().zip(values) {
                    self.note_losses(field, ours, theirs, path.join(field.step()));
                }
            }
            (Some(_), ours, theirs) if !ours.is_empty() && ours.len() < theirs.len() => {
                self.0.push(path);
            }
            _ if field.is_unset(planned) && !field.is_write_only && !field.same(planned, held) => {
                self.0.push(path);
            }
            _ => {}
        }
    }
}

/// The position in `planned`, `prior` and `remote` of each element that all three have.
fn survivors(
    field: &WireField,
    prior: &Node<'_>,
    planned: &Node<'_>,
    remote: &Node<'_>,
) -> Vec<(usize, usize, usize)> {
    let mut earlier = pair(field, planned, prior, |_| true);
    // Terraform shows these as edits, not as elements that come and go.
    if matches!(field.ty, WireType::List(_)) && field.key.is_empty() {
        earlier.pair_the_rest_in_place();
    }
    let held = if field.key.is_empty() {
        pair_closest(field, prior, remote)
    } else {
        pair(field, prior, remote, |_| true)
    };
    let partners = earlier.partners().iter().enumerate();
    partners
        .filter_map(|(index, &before)| Some((index, before?, held.partners()[before?]?)))
        .collect()
}

/// Whether the plan sets a sibling beside which the field cannot stand.
pub(super) fn has_rival(shape: &WireShape, field: &WireField, planned: &[Node<'_>]) -> bool {
    let is_set = |name: &str| {
        let position = shape.position(name).filter(|_| name != field.name);
        position.is_some_and(|at| {
            let (sibling, value) = (&shape.fields[at], &planned[at]);
            !value.is_unknown() && !sibling.same(&sibling.unset(), value)
        })
    };
    let is_choice = shape.block.kind() == BlockKind::Choice;
    (is_choice && shape.fields.iter().any(|sibling| is_set(sibling.name)))
        || shape.block.rules().any(|rule| match rule {
            Rule::ExactlyOneOf(names) => {
                names.contains(&field.name) && names.iter().any(|name| is_set(name))
            }
            Rule::Conflicts(a, b) => [a, b].contains(&field.name) && (is_set(a) || is_set(b)),
            _ => false,
        })
}
