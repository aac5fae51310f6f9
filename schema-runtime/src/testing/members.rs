//! Which attributes of a block to set together.

use super::random::Random;
use crate::table::{Block, BlockKind, Rule};

const ATTEMPTS: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Member {
    Needed,
    Set,
    Unset,
    Barred,
}

impl Member {
    pub(super) fn is_set(self) -> bool {
        matches!(self, Self::Needed | Self::Set)
    }
}

enum Constraint {
    AtLeastOne(Vec<usize>),
    AtMostOne(Vec<usize>),
    Implies(usize, usize),
}

/// The rules of one block, by the positions of its attributes.
pub(super) struct Constraints(Vec<Constraint>);

impl Constraints {
    pub(super) fn of(block: Block) -> Self {
        let positions = |names: &[&str]| -> Vec<_> {
            names
                .iter()
                .filter_map(|name| block.position(name))
                .collect()
        };
        let exactly_one = |all: Vec<_>| {
            [
                Constraint::AtLeastOne(all.clone()),
                Constraint::AtMostOne(all),
            ]
        };
        let mut constraints = Vec::new();
        if block.kind() == BlockKind::Choice {
            constraints.extend(exactly_one((0..block.attributes().len()).collect()));
        }
        for rule in block.rules() {
            match rule {
                Rule::ExactlyOneOf(names) => constraints.extend(exactly_one(positions(names))),
                Rule::AtLeastOneOf(names) => {
                    constraints.push(Constraint::AtLeastOne(positions(names)));
                }
                Rule::Conflicts(a, b) => {
                    constraints.push(Constraint::AtMostOne(positions(&[a, b])));
                }
                Rule::Requires(a, b) => {
                    let pair = block.position(a).zip(block.position(b));
                    constraints.extend(pair.map(|(a, b)| Constraint::Implies(a, b)));
                }
                Rule::Check { .. } => {}
            }
        }
        Self(constraints)
    }

    pub(super) fn mention(&self, position: usize) -> bool {
        self.0.iter().any(|constraint| match constraint {
            Constraint::AtLeastOne(all) | Constraint::AtMostOne(all) => all.contains(&position),
            Constraint::Implies(a, b) => [*a, *b].contains(&position),
        })
    }

    /// Sets and unsets members until every rule holds, or gives `None`.
    pub(super) fn satisfy(&self, members: &mut [Member], random: &mut Random) -> Option<()> {
        for _ in 0..ATTEMPTS + members.len() {
            let Some(mut suspects) = self
                .0
                .iter()
                .find_map(|constraint| constraint.suspects(members))
            else {
                return Some(());
            };
            suspects.retain(|&position| matches!(members[position], Member::Set | Member::Unset));
            let member = &mut members[*random.pick(&suspects)?];
            *member = if member.is_set() {
                Member::Unset
            } else {
                Member::Set
            };
        }
        None
    }
}

impl Constraint {
    /// If it is broken, the members of which one has to change.
    fn suspects(&self, members: &[Member]) -> Option<Vec<usize>> {
        let is_set = |position: &usize| members[*position].is_set();
        match self {
            Self::AtLeastOne(all) => (!all.iter().any(is_set)).then(|| all.clone()),
            Self::AtMostOne(all) => Some(all.iter().copied().filter(is_set).collect::<Vec<_>>())
                .filter(|set| set.len() > 1),
            Self::Implies(a, b) => (is_set(a) && !is_set(b)).then(|| vec![*a, *b]),
        }
    }
}
