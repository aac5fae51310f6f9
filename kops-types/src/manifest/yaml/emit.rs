//! Prints a tree in the block style of kubectl and kops, so that YAML 1.1 and 1.2 read it alike.

use std::fmt::{self, Write};

use super::scalar;
use crate::manifest::node::{Content, Node};

/// YAML wants a `?` before a key that takes more characters than this, quotes included.
const LONGEST_SIMPLE_KEY: usize = 1000;

/// Displays as a YAML document that ends with a line break.
pub(in crate::manifest) struct Yaml<'a>(pub(in crate::manifest) &'a Node);

impl fmt::Display for Yaml<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        value(f, self.0, 0)
    }
}

/// Writes a value whose first line is already indented.
fn value(out: &mut impl Write, node: &Node, indent: usize) -> fmt::Result {
    let start = |position: usize| if position == 0 { 0 } else { indent };
    match &node.content {
        Content::Null => writeln!(out, "null"),
        Content::Bare(text) => writeln!(out, "{text}"),
        Content::Text(text) if indent > 0 && suits_block(text) => block(out, text, indent),
        Content::Text(text) => writeln!(out, "{}", OneLine(text)),
        Content::List(items) if items.is_empty() => writeln!(out, "[]"),
        Content::Mapping(entries) if entries.is_empty() => writeln!(out, "{{}}"),
        Content::List(items) => items.iter().enumerate().try_for_each(|(position, item)| {
            write!(out, "{:1$}- ", "", start(position))?;
            value(out, item, indent + 2)
        }),
        Content::Mapping(entries) => {
            let mut entries = entries.iter().enumerate();
            entries.try_for_each(|(position, (key, node))| {
                write!(out, "{:1$}", "", start(position))?;
                entry(out, key, node, indent)
            })
        }
    }
}

fn entry(out: &mut impl Write, key: &str, node: &Node, indent: usize) -> fmt::Result {
    let key = OneLine(key).to_string();
    if key.len() > LONGEST_SIMPLE_KEY {
        write!(out, "? {key}\n{:indent$}: ", "")?;
        return value(out, node, indent + 2);
    }
    let inner = match &node.content {
        Content::List(items) if !items.is_empty() => indent,
        Content::Mapping(entries) if !entries.is_empty() => indent + 2,
        _ => {
            write!(out, "{key}: ")?;
            return value(out, node, indent + 2);
        }
    };
    write!(out, "{key}:\n{:inner$}", "")?;
    value(out, node, inner)
}

/// Whether text has several lines, and nothing that a literal block hides or changes.
fn suits_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with(char::is_whitespace)
        && !text.ends_with("\n\n")
        && text
            .chars()
            .all(|c| matches!(c, '\n' | '\t') || is_visible(c))
        && !text.lines().any(|line| line.ends_with([' ', '\t']))
}

fn block(out: &mut impl Write, text: &str, indent: usize) -> fmt::Result {
    writeln!(out, "{}", if text.ends_with('\n') { "|" } else { "|-" })?;
    text.lines().try_for_each(|line| {
        let indent = if line.is_empty() { 0 } else { indent };
        writeln!(out, "{:indent$}{line}", "")
    })
}

/// YAML 1.1 breaks lines at U+0085, U+2028 and U+2029 too.
fn is_visible(c: char) -> bool {
    !c.is_control()
        && !matches!(
            c,
            '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
}

/// Text on one line, in quotes unless every reader takes it for text without them.
struct OneLine<'a>(&'a str);

impl fmt::Display for OneLine<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if is_plain(self.0) {
            return f.write_str(self.0);
        }
        f.write_char('"')?;
        for c in self.0.chars() {
            match c {
                '"' | '\\' => write!(f, "\\{c}")?,
                '\n' => f.write_str("\\n")?,
                '\r' => f.write_str("\\r")?,
                '\t' => f.write_str("\\t")?,
                c if is_visible(c) => f.write_char(c)?,
                c => write!(f, "\\u{:04X}", u32::from(c))?,
            }
        }
        f.write_char('"')
    }
}

fn is_plain(text: &str) -> bool {
    let is_safe = |c: char| c.is_alphanumeric() || " -_./:=@+,()*".contains(c);
    text.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/')
        && text.chars().all(is_safe)
        && !text.ends_with([' ', ':'])
        && !text.contains(": ")
        && !scalar::is_null(text)
        && scalar::boolean(text).is_none()
        && !may_be_number_or_time(text)
}

/// Readers disagree on numbers (`1:30`, `1e999`, `0o17`) and times, so this errs towards yes. It
/// lets through what manifests are full of: `100m`, `1Gi`, `10.0.0.0/16`, `1.35.0`.
fn may_be_number_or_time(text: &str) -> bool {
    let is_numeric = |c: char| c.is_ascii_hexdigit() || " _.:+-xXoOtTzZ,".contains(c);
    let is_dotted = |c: char| c.is_ascii_digit() || c == '.';
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(is_numeric)
        && !(text.chars().all(is_dotted) && text.matches('.').count() > 1)
}
