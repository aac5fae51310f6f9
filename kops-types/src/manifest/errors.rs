//! Finds all errors of a document with readers that stop at their first: each wrong value is set
//! aside, and the rest is read again.

use std::sync::Arc;

use super::Problem;
use super::node::{Content, Node};
use super::notes::Notes;
use super::path::{Path, Step};

/// Each may cost another reading of the document.
const MOST_ERRORS: usize = 50;

/// `first`, which `read` gave for `root`, together with the errors that it hid.
pub(super) fn all<T>(
    root: &Node,
    first: Problem,
    read: impl Fn(&Node, &mut Notes) -> Result<T, Problem>,
) -> Problem {
    let (mut errors, mut aside) = (Vec::new(), Vec::<Arc<Path>>::new());
    let mut latest = first.clone();
    while errors.len().max(aside.len()) < MOST_ERRORS {
        let earlier = aside.len();
        for error in latest.scatter() {
            let Some(path) = error.culprit.clone() else {
                continue;
            };
            // What holds a value that was set aside may be wrong only for lack of it.
            if !aside[..earlier].iter().any(|gone| gone.overlaps(&path)) {
                errors.push(error);
            }
            if !path.0.is_empty() && root.find(&path).is_some() && !aside.contains(&path) {
                aside.push(path);
            }
        }
        if aside.len() == earlier {
            break;
        }
        let mut notes = Notes {
            is_incomplete: true,
            ..Notes::default()
        };
        match read(&without(root, &Path::default(), &aside), &mut notes) {
            Ok(_) => break,
            Err(error) => latest = error,
        }
    }
    errors.truncate(MOST_ERRORS);
    errors.sort_by_key(Problem::line);
    Problem::gather(errors).unwrap_or(first)
}

/// `node`, which is at `path`, less the values that are set aside. Items remember their indexes.
fn without(node: &Node, path: &Path, aside: &[Arc<Path>]) -> Node {
    let depth = path.0.len();
    let inside = aside.iter().filter(|gone| gone.0.starts_with(&path.0));
    let steps: Vec<_> = inside.filter_map(|gone| gone.0.get(depth)).collect();
    let kept = |step: Step, inner: &Node| {
        if !steps.contains(&&step) {
            return Some(inner.clone());
        }
        let path = path.with(step);
        (!aside.iter().any(|gone| **gone == path)).then(|| without(inner, &path, aside))
    };
    node.with(match &node.content {
        Content::List(items) => {
            let items = items.iter().enumerate().filter_map(|(index, item)| {
                let origin = Some(Arc::new(path.with(Step::Index(index))));
                kept(Step::Index(index), item).map(|item| Node { origin, ..item })
            });
            Content::List(Arc::new(items.collect()))
        }
        Content::Mapping(entries) => {
            let entries = (entries.iter())
                .filter_map(|(key, it)| Some((key.clone(), kept(Step::Key(key.clone()), it)?)));
            Content::Mapping(Arc::new(entries.collect()))
        }
        scalar => scalar.clone(),
    })
}
