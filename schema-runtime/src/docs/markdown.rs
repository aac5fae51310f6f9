//! The only place where text becomes Markdown.
//!
//! Whatever comes out of here stands on one line and closes all that it opens, so it cannot leave
//! its list item or paragraph.

use std::fmt::Write;

/// The paragraphs of a doc comment, each on one line.
pub(super) fn paragraphs(comment: &str) -> Vec<String> {
    let lines: Vec<_> = comment.lines().collect();
    (lines.split(|line| line.trim().is_empty()))
        .filter(|lines| !lines.is_empty())
        .map(|lines| one_line(&lines.join(" ")))
        .collect()
}

fn one_line(text: &str) -> String {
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

/// A doc comment: its code spans and web links stay what they are, and all else is text.
pub(super) fn prose(comment: &str) -> String {
    let line = one_line(comment);
    let (mut written, mut rest) = (String::new(), line.as_str());
    let mut plain = 0;
    while let Some(offset) = rest[plain..].find(['`', '[', '<']) {
        let start = plain + offset;
        let ticks = rest[start..].len() - rest[start..].trim_start_matches('`').len();
        match code_span(&rest[start..]).or_else(|| link(&rest[start..])) {
            Some((markup, after)) => {
                escape(&rest[..start], &mut written);
                // Side by side, these would make an image or one longer fence.
                if written.ends_with('!') && markup.starts_with('[') {
                    written.insert(written.len() - 1, '\\');
                } else if written.ends_with('`') && markup.starts_with('`') {
                    written.push(' ');
                }
                written.push_str(&markup);
                (rest, plain) = (after, 0);
            }
            None => plain = start + ticks.max(1),
        }
    }
    escape(rest, &mut written);
    written
}

/// The code span at the start of `text`, and what follows it.
fn code_span(text: &str) -> Option<(String, &str)> {
    let ticks = |text: &str| text.len() - text.trim_start_matches('`').len();
    let fence = Some(ticks(text)).filter(|fence| *fence > 0)?;
    let mut end = fence;
    loop {
        end += text[end..].find('`')?;
        match ticks(&text[end..]) {
            run if run == fence => {
                return Some((code(text[fence..end].trim()), &text[end + run..]));
            }
            run => end += run,
        }
    }
}

/// `<https://…>`, `[label](https://…)` or rustdoc's ``[`Name`]`` at the start of `text`, and what
/// follows it.
fn link(text: &str) -> Option<(String, &str)> {
    let is_web = |address: &str| {
        (address.starts_with("https://") || address.starts_with("http://"))
            && !address.contains([' ', '<', '>', '(', '|', '`', '\\'])
    };
    if let Some(inner) = text.strip_prefix('<') {
        let (address, rest) = inner.split_once('>')?;
        return is_web(address).then(|| (format!("<{address}>"), rest));
    }
    let (label, rest) = text
        .strip_prefix('[')?
        .split_once(']')
        .filter(|(label, _)| !label.contains(['[', '<']))?;
    match rest.strip_prefix('(').and_then(|rest| rest.split_once(')')) {
        Some((address, rest)) => {
            is_web(address).then(|| (format!("[{}]({address})", prose(label)), rest))
        }
        None => code_span(label)
            .filter(|(_, after)| after.is_empty())
            .map(|(code, _)| (code, rest)),
    }
}

fn escape(text: &str, written: &mut String) {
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
