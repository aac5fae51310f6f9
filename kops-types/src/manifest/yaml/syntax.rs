//! Words for text that does not parse. They never quote the text, which may be a secret.

use granit_parser::{ErrorKind, ScanError};

use super::depth::too_deep;
use crate::manifest::{Problem, ProblemKind, template};

pub(super) const JOINED: &str = "two manifests seem to be joined here; add `---` between them";

/// Whether text has the headers of several manifests, of which one may have run into a last line
/// that lacked its break.
pub(super) fn is_joined(text: &str, run_into: &str) -> bool {
    ["apiVersion:", "kind:"].into_iter().all(|key| {
        let lines = text.lines().map(|line| line.trim_start_matches('\u{feff}'));
        let is_run_in = run_into.rfind(key).is_some_and(|at| at > 0);
        lines.filter(|line| line.starts_with(key)).count() + usize::from(is_run_in) > 1
    })
}

/// The problem with `text`, whose lines follow `lines_before` others in the file.
pub(super) fn explain(error: &ScanError, text: &str, lines_before: usize) -> Problem {
    let mut line = error.marker().line();
    if matches!(error.kind(), ErrorKind::TabInPlainScalar) {
        // This error points at the start of the value that the tab seems to continue.
        let distance = text.lines().skip(line).position(is_indented_with_tab);
        line += distance.map_or(0, |distance| distance + 1);
    }
    let source = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
    let syntax = |message: &str| Problem::new(ProblemKind::Syntax, message);

    // Only the lines just before count: further up, a template may be the text of a config map.
    let mut nearby = text
        .lines()
        .take(line)
        .enumerate()
        .skip(line.saturating_sub(3));
    let remote = nearby.find_map(|(index, line)| Some((index + 1, remote_cause(line)?)));
    let problem = match (error.kind(), remote) {
        (ErrorKind::RecursionLimitExceeded, _) => too_deep(),
        _ if is_indented_with_tab(source) && !text.trim_start().starts_with('{') => {
            syntax("this line is indented with a tab, which YAML forbids; indent with spaces")
        }
        (_, Some((line, cause))) => return syntax(cause).on_line(lines_before + line),
        (ErrorKind::CommentNotSeparated, _) => {
            syntax("a comment needs a space before its `#`; add one")
        }
        (ErrorKind::UnknownQuotedScalarEscape, _) => syntax(
            "a backslash between double quotes starts no escape that YAML knows; double it if it is \
             meant, and write `'` without one",
        ),
        _ if template::has_action(source) || has_variable_in_braces(source) => {
            syntax(template::ADVICE)
        }
        _ if is_joined(text, source) => syntax(JOINED),
        (ErrorKind::UnknownAnchor, _) if has_alias_as_key(source) => {
            syntax("an alias that is a key needs a space before its `:`; add one")
        }
        (ErrorKind::UnexpectedCharacter { .. }, _) => {
            syntax("YAML does not allow one of these characters here; put the value in quotes")
        }
        (ErrorKind::UnknownAnchor, _) => syntax(
            "this alias has no anchor earlier in its document; define one with `&`, or quote text \
             that starts with `*`",
        ),
        (other, _) => syntax(&format!(
            "this is not valid YAML or JSON ({other}); check the indentation, brackets and quotes"
        )),
    };
    problem.on_line(lines_before + line)
}

/// A fault in this line on which the parser may fail only further down.
fn remote_cause(line: &str) -> Option<&'static str> {
    const NO_BREAK_SPACE: char = '\u{a0}';
    let content = line.trim_start_matches([' ', '-']);
    let after_key = content.split_once(':').map_or("", |(_, rest)| rest);
    let is_directive = ["{{", "{%", "%{", "${"]
        .iter()
        .any(|start| content.starts_with(start));
    if is_directive {
        Some(template::ADVICE)
    } else if line.starts_with("```") {
        Some("this line is a Markdown fence, not YAML; remove it")
    } else if content.starts_with(NO_BREAK_SPACE) || after_key.starts_with(NO_BREAK_SPACE) {
        Some("this line has a no-break space, as text from a web page may; replace it with a space")
    } else {
        None
    }
}

fn is_indented_with_tab(line: &str) -> bool {
    line.trim_start_matches(' ').starts_with('\t')
}

/// Between brackets or braces, YAML takes the variable's own for a mapping.
fn has_variable_in_braces(line: &str) -> bool {
    let before = line.split_once("${").map(|(before, _)| before);
    before.is_some_and(|it| it.contains(['{', '['])) && template::has_variable(line)
}

/// YAML 1.2 takes the colon for part of the alias's name.
fn has_alias_as_key(line: &str) -> bool {
    let mut words = line.split([' ', '{', '[', ',']);
    words.any(|word| word.starts_with('*') && word.ends_with(':'))
}
