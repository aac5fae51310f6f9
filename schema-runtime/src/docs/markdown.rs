//! Text and code as Markdown that closes all that it opens.

use std::fmt::Write;

/// The paragraphs of a doc comment, each on one line.
pub(super) fn paragraphs(comment: &str) -> Vec<String> {
    let lines: Vec<_> = comment.lines().collect();
    (lines.split(|line| line.trim().is_empty()))
        .filter(|lines| !lines.is_empty())
        .map(|lines| one_line(&lines.join(" ")))
        .collect()
}

pub(super) fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control());
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Text in which nothing is markup.
pub(super) fn text(text: &str) -> String {
    let mut written = String::new();
    escape(&one_line(text), &mut written);
    written
}

/// Each line behind a prefix, as a list item or a quote holds it.
pub(super) fn indented(markdown: &str, first: &str, rest: &str) -> String {
    let lines = markdown.split('\n').enumerate().map(|(index, line)| {
        let prefix = if index == 0 { first } else { rest };
        if line.is_empty() {
            prefix.trim_end().to_owned()
        } else {
            format!("{prefix}{line}")
        }
    });
    lines.collect::<Vec<_>>().join("\n")
}

pub(super) fn escape(text: &str, written: &mut String) {
    let chars: Vec<_> = text.chars().collect();
    let is_word = |index: Option<usize>| {
        index
            .and_then(|index| chars.get(index))
            .is_some_and(|c| c.is_alphanumeric())
    };
    let digits = chars.iter().take_while(|c| c.is_ascii_digit()).count();
    let starts_line = written.is_empty();
    for (index, &c) in chars.iter().enumerate() {
        let is_markup = match c {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '|' | '~' | '$' => true,
            '_' => !is_word(index.checked_sub(1)) || !is_word(Some(index + 1)),
            '&' => chars.get(index + 1) != Some(&' '),
            '#' | '-' | '+' | '=' => starts_line && index == 0,
            '.' | ')' => starts_line && digits > 0 && index == digits,
            _ => false,
        };
        if is_markup {
            written.push('\\');
        }
        written.push(c);
    }
}

/// A code span. Characters that no line can hold are written as escapes.
pub(super) fn code(text: &str) -> String {
    let shown: String = text.chars().fold(String::new(), |mut shown, c| {
        if c.is_control() {
            shown.extend(c.escape_debug());
        } else {
            shown.push(c);
        }
        shown
    });
    let fence = "`".repeat(longest_backtick_run(&shown) + 1);
    let needs_padding =
        shown.is_empty() || shown.starts_with(['`', ' ']) || shown.ends_with(['`', ' ']);
    let padding = if needs_padding { " " } else { "" };
    format!("{fence}{padding}{shown}{padding}{fence}")
}

pub(super) fn code_block(language: &str, text: &str) -> String {
    let fence = "`".repeat((longest_backtick_run(text) + 1).max(3));
    format!("{fence}{language}\n{}\n{fence}", text.trim_matches('\n'))
}

fn longest_backtick_run(text: &str) -> usize {
    text.split(|c| c != '`').map(str::len).max().unwrap_or(0)
}

/// A quoted value for the front matter.
pub(super) fn yaml_string(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in one_line(text).chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            '\u{feff}' | '\u{fffe}' | '\u{ffff}' => drop(write!(quoted, "\\u{:04x}", u32::from(c))),
            _ => quoted.push(c),
        }
    }
    quoted + "\""
}
