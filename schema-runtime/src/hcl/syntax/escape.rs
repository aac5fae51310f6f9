//! How any text is spelled in a string, a heredoc or a comment.
#![allow(clippy::needless_bitwise_bool, reason = "see `all_bytes`")]

use std::borrow::Cow;
use std::fmt::Write;

/// Whether `name` can stand bare after a dot, or as a key.
pub(in crate::hcl) fn is_identifier(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-')
}

/// Whether every byte passes. Without an early exit, the compiler checks many at once.
fn all_bytes(text: &str, passes: impl Fn(u8) -> bool) -> bool {
    text.bytes().fold(true, |all, byte| all & passes(byte))
}

/// Whether a byte stands for itself in a heredoc, whatever follows it.
fn is_plain(byte: u8) -> bool {
    matches!(byte, b' '..=b'~') & (byte != b'$') & (byte != b'%')
}

/// Characters that a reader would not see, or that an editor may act on.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}' | '\u{fff0}'..='\u{ffff}')
}

/// Whether `c` is a grapheme of its own in every version of Unicode. HCL measures columns and
/// strips indentation in graphemes, by the tables of whichever Go built the tool.
pub(super) fn is_one_column(c: char) -> bool {
    matches!(c,
        '\t' | ' '..='\u{2ff}' | '\u{370}'..='\u{482}' | '\u{3041}'..='\u{3096}'
        | '\u{30a1}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}')
}

fn push_code_point(out: &mut String, c: char) {
    let _ = write!(out, "\\u{:04x}", u32::from(c));
}

/// What stands between the quotes. `before_value` says that an interpolation follows.
pub(super) fn quoted(text: &str, before_value: bool) -> Cow<'_, str> {
    if all_bytes(text, |it| is_plain(it) & (it != b'"') & (it != b'\\')) {
        return text.into();
    }
    let mut out = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        match c {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            '$' | '%' if rest.starts_with('{') => out.extend([c, c]),
            '$' | '%' if starts_with_marker(rest) || (before_value && rest.is_empty()) => {
                push_code_point(&mut out, c);
            }
            c if is_invisible(c) => push_code_point(&mut out, c),
            c => out.push(c),
        }
    }
    out.into()
}

/// A `$` or `%` straight before a marker could be read as part of the marker's escape.
fn starts_with_marker(text: &str) -> bool {
    text.starts_with("${") || text.starts_with("%{")
}

/// Text of several lines, ready to stand between a heredoc's delimiters.
pub(super) struct Heredoc<'a> {
    pub(super) delimiter: String,
    pub(super) lines: Vec<Cow<'a, str>>,
    /// Whether `<<-` would strip exactly the indentation that the printer adds.
    pub(super) indented: bool,
    /// A heredoc ends with a line break; text that does not needs `chomp`.
    pub(super) chomped: bool,
}

impl<'a> Heredoc<'a> {
    /// Whether `text` has several lines, and needs no escape that a heredoc lacks.
    pub(super) fn suits(text: &str) -> bool {
        let needs_quotes = |(at, c): (usize, char)| match c {
            '$' | '%' => starts_with_marker(&text[at + 1..]),
            '\n' | '\t' | ' '..='~' => false,
            c => is_invisible(c),
        };
        text.trim().contains('\n')
            && (all_bytes(text, |byte| is_plain(byte) | (byte == b'\n'))
                || !text.char_indices().any(needs_quotes))
    }

    pub(super) fn new(text: &'a str) -> Option<Self> {
        if !Self::suits(text) {
            return None;
        }
        let escape = |line: &'a str| {
            if line.contains('{') {
                Cow::Owned(line.replace("${", "$${").replace("%{", "%%{"))
            } else {
                Cow::Borrowed(line)
            }
        };
        let lines: Vec<_> = text.lines().map(escape).collect();
        let trimmed = lines.iter().map(|line| line.trim());
        let taken: std::collections::HashSet<_> =
            trimmed.filter(|it| it.starts_with("EOT")).collect();
        let delimiter = std::iter::once("EOT".to_owned())
            .chain((2..=lines.len() + 1).map(|n| format!("EOT{n}")))
            .find(|candidate| !taken.contains(candidate.as_str()))?;
        let first_characters = || lines.iter().filter_map(|line| line.chars().next());
        let indented =
            first_characters().any(|c| !c.is_whitespace()) && first_characters().all(is_one_column);
        Some(Self {
            delimiter,
            indented,
            chomped: !text.ends_with('\n'),
            lines,
        })
    }
}

/// The lines of a comment, each with its `#`. No character in them ends a line.
pub(super) fn comment(text: &str) -> impl Iterator<Item = String> {
    text.trim_end().lines().map(|line| {
        let mut out = String::from("# ");
        for c in line.chars() {
            if c != '\t' && is_invisible(c) {
                push_code_point(&mut out, c);
            } else {
                out.push(c);
            }
        }
        out.truncate(out.trim_end().len());
        out
    })
}
