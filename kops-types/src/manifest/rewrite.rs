//! Writes a manifest over a stored one, and keeps the keys that the types do not hold.

use super::kinds::CODECS;
use super::node::Node;
use super::notes::Notes;
use super::path::{Path, Step};
use super::yaml::emit::Yaml;
use super::{Manifest, Problem, ProblemKind, header};

pub(super) fn over(stored: &Node, manifest: &Manifest) -> Result<String, Problem> {
    let mut notes = Notes::default();
    header::read(stored, CODECS, &mut notes)?;
    let version = header::kops_version(stored)
        .transpose()?
        .unwrap_or_default();
    let plain = manifest.to_node(version)?;
    let meaning = |root: &Node| header::read(root, CODECS, &mut Notes::default());
    let intended = meaning(&plain)?;

    // A key may bring a parent with it, and an empty `cilium` is a choice of network.
    let with_keys = |paths: &[Path]| {
        let mut root = plain.clone();
        for path in paths {
            graft(stored, Some(&plain), &mut root, &path.0)?;
        }
        meaning(&root)
            .is_ok_and(|read| read == intended)
            .then_some(root)
    };
    if let Some(root) = with_keys(&notes.left_out) {
        return Ok(Yaml(&root).to_string());
    }
    let mut singly = notes.left_out.chunks(1);
    let culprit = singly.find(|path| with_keys(path).is_none());
    let path = culprit
        .and_then(<[Path]>::first)
        .cloned()
        .unwrap_or_default();
    let message = "this key is not modelled, and the change leaves no place for it; remove it \
                   from the stored file, or keep what holds it";
    let line = stored.find(&path).map_or(0, |node| node.line);
    Err(Problem::new(ProblemKind::Unwritable, message)
        .on_line(line)
        .at(path))
}

/// Copies the value at `steps` from `old` to `new`. `None` if it has no place there.
///
/// `plain` is `new` as it was before any key was copied.
fn graft(old: &Node, plain: Option<&Node>, new: &mut Node, steps: &[Step]) -> Option<()> {
    let Some((step, rest)) = steps.split_first() else {
        // The new manifest's own value wins over an old one of that name.
        if new.is_null() {
            *new = old.clone();
        }
        return Some(());
    };
    let inner = old.child(step)?;
    match step {
        Step::Key(key) => {
            let entries = new.entries_or_new()?;
            let list_is_gone = inner.items().is_some() && !entries.contains_key(key);
            if list_is_gone && !rest.is_empty() {
                return Some(());
            }
            let plain = plain.and_then(|plain| plain.child(step));
            graft(inner, plain, entries.entry(key.clone()).or_default(), rest)
        }
        Step::Index(index) => match counterpart(old.items()?, *index, plain?.items()?) {
            Some(index) => graft(
                inner,
                plain?.items()?.get(index),
                new.items_mut().get_mut(index)?,
                rest,
            ),
            None => name(inner).map(drop),
        },
    }
}

/// Which new item an old one became: that of its name, or without names one that is unchanged.
/// Among like items the n-th stays the n-th.
fn counterpart(old: &[Node], index: usize, new: &[Node]) -> Option<usize> {
    let are_alike = |new: &Node, old: &Node| match name(old) {
        Some(wanted) => name(new) == Some(wanted),
        None => !new.is_zero() && new.lost_in(old, &Path::default()).is_empty(),
    };
    let alike = (0..new.len()).filter(|&position| are_alike(&new[position], &old[index]));
    let first = &new[alike.clone().next()?];
    let earlier = old[..index].iter().filter(|item| are_alike(first, item));
    alike.clone().nth(earlier.count())
}

fn name(item: &Node) -> Option<&str> {
    item.get("name")?.as_text()
}
