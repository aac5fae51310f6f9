//! What a template that was never rendered leaves in a manifest.

use super::node::{Doubt, Node};
use super::notes::Notes;
use super::path::{Path, Step};

pub(super) const ADVICE: &str = "this looks like a template; render it first, as with `envsubst`, \
                                 `helm template` or `kops toolbox template`";

/// The keys under which text is a script, a file or a setting that some other program expands.
#[rustfmt::skip]
const FREE_TEXT: [&str; 17] = [
    "annotations", "args", "binaryData", "command", "configAdditions", "configOverride", "content",
    "data", "environment", "expression", "manifest", "messageExpression", "options", "parameters",
    "stringData", "valueExpression", "volumeAttributes",
];

/// Whether text holds an action of a Go or Jinja template. `{{Name}}` does not count: kops
/// manifests use that for AWS identities.
pub(super) fn has_action(text: &str) -> bool {
    let is_action = |action: &str| action.starts_with([' ', '.', '-', '$']);
    text.contains('{') && text.split("{{").skip(1).any(is_action)
}

/// Whether text holds a variable of `envsubst` or of Terraform's `templatefile`. Neither
/// `${aws:username}` of an IAM policy nor `$(NAME)` of a container is one.
pub(super) fn has_variable(text: &str) -> bool {
    let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    let is_word = !text.contains([' ', '\n', '"']);
    text.split('$').skip(1).any(|rest| {
        let inner = rest.strip_prefix('{');
        let start = inner.unwrap_or(rest);
        let (name, after) = start.split_at(start.find(|it| !is_name(it)).unwrap_or(start.len()));
        let mut ends = ["}", ".", "(", "[", "-", ":-", ":=", ":?"].into_iter();
        name.starts_with(|letter: char| letter.is_ascii_alphabetic())
            && match inner {
                Some(_) => ends.any(|end| after.starts_with(end)),
                None => is_word && name.len() > 2 && !name.contains(char::is_lowercase),
            }
    })
}

/// Whether a template explains why the value at `path` is refused.
pub(super) fn explains(path: &Path, node: &Node) -> bool {
    let is_action = |text: &str| text.starts_with("{{") && text.ends_with("}}") && has_action(text);
    (node.as_text()).is_some_and(|it| is_one_variable(it) || is_action(it) || is_left(path, it))
}

/// Warns of each placeholder in `node`, which is at `path`.
pub(super) fn note(node: &Node, path: &mut Path, notes: &mut Notes) {
    let is_noted = matches!(node.doubt, Some(Doubt::Template));
    if !is_noted && node.as_text().is_some_and(|text| is_left(path, text)) {
        notes.doubt(path, node, ADVICE);
    }
    for (step, inner) in node.children() {
        let is_free = matches!(&step, Step::Key(key) if is_free_text(key));
        if !is_free {
            path.0.push(step);
            note(inner, path, notes);
            path.0.pop();
        }
    }
}

/// As [`note`], for a custom resource, whose other fields may well hold a template.
pub(super) fn note_in_metadata(root: &Node, notes: &mut Notes) {
    if let Some(metadata) = root.get("metadata") {
        note(metadata, &mut Path::default().join("metadata"), notes);
    }
}

fn is_left(path: &Path, text: &str) -> bool {
    if !text.contains(['$', '{']) {
        return false;
    }
    match path.keys().next_back() {
        Some("password" | "secret") => is_one_variable(text),
        Some("value") if path.keys().any(|key| key == "env") => is_one_variable(text),
        _ => !path.keys().any(is_free_text) && (has_variable(text) || has_action(text)),
    }
}

fn is_free_text(key: &str) -> bool {
    FREE_TEXT.contains(&key)
}

fn is_one_variable(text: &str) -> bool {
    let inner = text.strip_prefix("${").and_then(|it| it.strip_suffix('}'));
    inner.is_some_and(|inner| !inner.contains('}')) && has_variable(text)
}
