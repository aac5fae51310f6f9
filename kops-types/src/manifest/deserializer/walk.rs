//! Where in a document the reading stands.

use crate::manifest::node::Node;
use crate::manifest::notes::Notes;
use crate::manifest::path::{Path, Step};

pub(super) struct Walk<'n> {
    pub(super) path: Path,
    pub(super) notes: &'n mut Notes,
    /// Whether serde copied a mapping to read it later, out of our sight.
    pub(super) buffered: bool,
}

impl Walk<'_> {
    /// Steps down to `node`, and returns what [`leave`](Self::leave) needs to step back.
    pub(super) fn enter(&mut self, step: Step, node: &Node) -> Option<Path> {
        let outer = node.origin.as_deref().cloned();
        let outer = outer.map(|origin| std::mem::replace(&mut self.path, origin));
        if outer.is_none() {
            self.path.0.push(step);
        }
        if let Some(doubt) = node.doubt {
            self.notes.doubt(&self.path, node, doubt.message());
        }
        outer
    }

    pub(super) fn leave(&mut self, outer: Option<Path>) {
        match outer {
            Some(outer) => self.path = outer,
            None => drop(self.path.0.pop()),
        }
    }
}
