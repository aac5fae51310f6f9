//! The blocks that the API holds and the state does not, which an update must not lose.

use schema_runtime::table::{BlockKind, Rule};

use super::apply::fill_field;
use super::pairing::{pair, pair_closest};
use super::refresh::{Blocks, may_stay_out, stays_out};
use crate::tree::{Field, Kind, Node, Path, Shape, Step};

/// Whether the API may hold a block that a refresh has left out of this state.
pub(crate) fn is_possible(shape: &Shape, state: &Node<'_>) -> bool {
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
    shape: &Shape,
    prior: &mut Node<'a>,
    planned: &mut Node<'a>,
    remote: &Node<'a>,
) -> Vec<Path> {
    let mut restorer = Restorer::default();
    restorer.object(shape, prior, planned, remote);
    restorer.overwritten
}

/// The objects inside a field, unless the API cannot be asked for them.
fn readable(field: &Field) -> Option<&Shape> {
    field.shape().filter(|_| !field.attribute.is_write_only())
}

#[derive(Default)]
struct Restorer {
    path: Path,
    overwritten: Vec<Path>,
}

impl Restorer {
    fn object<'a>(
        &mut self,
        shape: &Shape,
        prior: &mut Node<'a>,
        planned: &mut Node<'a>,
        remote: &Node<'a>,
    ) {
        let (Node::Object(prior), Node::Object(planned)) = (prior, planned) else {
            return;
        };
        for (at, (field, held)) in shape.fields.iter().zip(remote.children()).enumerate() {
            let Some(inner) = readable(field).filter(|_| !held.elements().is_empty()) else {
                continue;
            };
            self.path.0.push(Step::name(field.name));
            if !prior[at].elements().is_empty() {
                self.elements(field, inner, &mut prior[at], &mut planned[at], held);
            } else if stays_out(field, held, Blocks::AsBefore) {
                prior[at] = held.clone();
                if !field.is_unset(&planned[at]) {
                    self.take_over(field, &mut planned[at], held);
                } else if has_rival(shape, field, planned) {
                    self.overwritten.push(self.path.clone());
                } else {
                    planned[at] = held.clone();
                }
            }
            self.path.0.pop();
        }
    }

    fn elements<'a>(
        &mut self,
        field: &Field,
        shape: &Shape,
        prior: &mut Node<'a>,
        planned: &mut Node<'a>,
        remote: &Node<'a>,
    ) {
        let mut earlier = pair(field, planned, prior, |_| true);
        // Terraform shows these as edits, not as elements that come and go.
        if matches!(field.kind, Kind::List(_)) && field.key.is_empty() {
            earlier.pair_the_rest_in_place();
        }
        let held = if field.key.is_empty() {
            pair_closest(field, prior, remote)
        } else {
            pair(field, prior, remote, |_| true)
        };
        for (index, &before) in earlier.partners().iter().enumerate() {
            let Some((before, stored)) = before.and_then(|at| Some((at, held.partners()[at]?)))
            else {
                continue;
            };
            let depth = self.path.0.len();
            self.path.0.extend(planned.step_to(index));
            self.object(
                shape,
                &mut prior.elements_mut()[before],
                &mut planned.elements_mut()[index],
                &remote.elements()[stored],
            );
            self.path.0.truncate(depth);
        }
    }

    /// The user's block is what the plan showed, so only its computed values can be kept.
    fn take_over<'a>(&mut self, field: &Field, planned: &mut Node<'a>, held: &Node<'a>) {
        if field.is_single() && planned.holds_unknown() {
            fill_field(field, planned, held);
        }
        self.note_losses(field, planned, held);
    }

    fn note_losses(&mut self, field: &Field, planned: &Node<'_>, held: &Node<'_>) {
        match (field.shape(), planned.elements(), held.elements()) {
            (Some(shape), [ours], [theirs]) => {
                let depth = self.path.0.len();
                self.path.0.extend(planned.step_to(0));
                let values = ours.children().iter().zip(theirs.children());
                for (field, (ours, theirs)) in shape.fields.iter().zip(values) {
                    self.path.0.push(Step::name(field.name));
                    self.note_losses(field, ours, theirs);
                    self.path.0.pop();
                }
                self.path.0.truncate(depth);
            }
            (Some(_), ours, theirs) if !ours.is_empty() && ours.len() < theirs.len() => {
                self.overwritten.push(self.path.clone());
            }
            _ if field.is_unset(planned) && !field.is_write_only && !field.same(planned, held) => {
                self.overwritten.push(self.path.clone());
            }
            _ => {}
        }
    }
}

/// Whether the plan sets a sibling beside which the field cannot stand.
fn has_rival(shape: &Shape, field: &Field, planned: &[Node<'_>]) -> bool {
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
