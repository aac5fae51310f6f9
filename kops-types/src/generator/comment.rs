//! A description as a doc comment that shows the same text.
//!
//! Its lists, code spans and code blocks stay. Nothing else in it is Markdown, and no code block is
//! Rust.

/// Of a line, without the indentation and the slashes.
const WIDTH: usize = 92;

enum Block {
    Paragraph(String),
    /// After its marker, such as `- `.
    Item(String, String),
    Code(Vec<String>),
}

pub(super) fn lines(description: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let mut follows_item = false;
    for block in blocks(&visible(description)) {
        let is_item = matches!(block, Block::Item(..));
        if !(lines.is_empty() || (is_item && follows_item)) {
            lines.push(String::new());
        }
        follows_item = is_item;
        match block {
            Block::Paragraph(text) => wrap("", &text, &mut lines),
            Block::Item(marker, text) => wrap(&marker, &text, &mut lines),
            Block::Code(code) => fenced(&code, &mut lines),
        }
    }
    lines
}

/// Without the characters that rustc or clippy refuse in a comment, or that hide in one.
fn visible(text: &str) -> String {
    let is_hidden = |letter: char| {
        let is_format = matches!(letter, '\u{ad}' | '\u{200b}' | '\u{202a}'..='\u{202e}')
            || matches!(letter, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
        is_format || (letter.is_control() && letter != '\n')
    };
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.replace('\t', "    ").replace(is_hidden, "")
}

fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut follows_gap) = (Vec::new(), true);
    let mut lines = text.lines().map(str::trim_end).peekable();
    let is_indented = |line: &&str| line.is_empty() || line.starts_with("    ");
    while let Some(line) = lines.next() {
        let words = line.trim_start();
        match (list_item(words), blocks.last_mut()) {
            _ if words.is_empty() => {}
            _ if is_fence(words) => {
                let code = lines.by_ref().take_while(|it| !is_fence(it.trim_start()));
                blocks.push(Block::Code(code.map(str::to_owned).collect()));
            }
            (Some((marker, text)), _) => blocks.push(Block::Item(marker, text.to_owned())),
            (None, Some(Block::Paragraph(text) | Block::Item(_, text))) if !follows_gap => {
                text.extend([" ", words]);
            }
            (None, Some(_)) if is_indented(&line) => {
                let rest = std::iter::from_fn(|| lines.next_if(is_indented));
                let code = std::iter::once(line).chain(rest);
                blocks.push(Block::Code(code.map(str::to_owned).collect()));
            }
            (None, _) => blocks.push(Block::Paragraph(words.to_owned())),
        }
        follows_gap = words.is_empty();
    }
    blocks.retain(|it| !matches!(it, Block::Code(code) if code.iter().all(String::is_empty)));
    blocks
}

fn is_fence(line: &str) -> bool {
    let after = line.trim_start_matches('`');
    line.starts_with("```") && after.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn list_item(line: &str) -> Option<(String, &str)> {
    let (marker, text) = line.split_once(' ')?;
    match marker.strip_suffix('.') {
        None if matches!(marker, "-" | "*") => Some(("- ".to_owned(), text)),
        Some(number) if number.len() < 3 && number.bytes().all(|it| it.is_ascii_digit()) => {
            (!number.is_empty()).then(|| (format!("{marker} "), text))
        }
        _ => None,
    }
}

fn fenced(code: &[String], lines: &mut Vec<String>) {
    let written = code.iter().filter(|line| !line.is_empty());
    let indents = written.map(|line| line.len() - line.trim_start_matches(' ').len());
    let margin = indents.min().unwrap_or(0);
    let runs = code.iter().flat_map(|line| line.split(|it| it != '`'));
    let fence = "`".repeat(runs.map(str::len).fold(2, usize::max) + 1);
    let end = code.iter().rposition(|it| !it.is_empty()).unwrap_or(0);
    lines.push(format!("{fence}text"));
    lines.extend((code[..=end].iter()).map(|line| line.get(margin..).unwrap_or("").to_owned()));
    lines.push(fence);
}

fn wrap(marker: &str, text: &str, lines: &mut Vec<String>) {
    let mut line = marker.to_owned();
    for word in words(text) {
        if line.len() > marker.len() && line.len() + 1 + word.len() > WIDTH {
            lines.push(std::mem::replace(&mut line, " ".repeat(marker.len())));
        }
        if line.len() > marker.len() {
            line.extend([" ", &word]);
            continue;
        }
        // At the start of a line, these would begin a heading, a quote, a list or a table.
        let (digits, rest) = word.split_at(word.bytes().take_while(u8::is_ascii_digit).count());
        let is_mark = match digits {
            "" => rest.starts_with(['#', '>', '-', '+', '=', ':']),
            _ => matches!(rest, "." | ")"),
        };
        line.extend([digits, if is_mark { "\\" } else { "" }, rest]);
    }
    lines.push(line);
}

/// The escaped words, of which a code span is one.
fn words(text: &str) -> Vec<String> {
    let (mut words, mut word, mut rest) = (Vec::new(), String::new(), text);
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        let after = &rest[length..];
        let is_plain = |letter: char| letter.is_ascii_alphanumeric();
        if let Some(span) = code_span(rest).filter(|_| !word.ends_with('`')) {
            length = span.len();
            word += span;
        } else if let Some(address) = web_address(rest) {
            length = address.len();
            word.extend(["<", address, ">"]);
        } else if letter.is_whitespace() {
            words.push(std::mem::take(&mut word));
        } else {
            let is_mark = match letter {
                '_' => !(word.ends_with(is_plain) && after.starts_with(is_plain)),
                '&' => after.starts_with(|next| is_plain(next) || next == '#'),
                _ => "\\`*[]<|~".contains(letter),
            };
            word.extend(is_mark.then_some('\\').into_iter().chain([letter]));
        }
        rest = &rest[length..];
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}

fn code_span(text: &str) -> Option<&str> {
    let (code, after) = text.strip_prefix('`')?.split_once('`')?;
    (!code.is_empty() && !after.starts_with('`')).then(|| &text[..code.len() + 2])
}

/// rustdoc warns of one that is no link.
fn web_address(text: &str) -> Option<&str> {
    let rest = text
        .strip_prefix("https://")
        .or(text.strip_prefix("http://"))?;
    let is_part = |letter: char| letter.is_ascii_graphic() && !"<>\"'`|\\()[]{}".contains(letter);
    let path = rest.split(|letter| !is_part(letter)).next()?;
    let path = path.trim_end_matches(['.', ',', ';', ':', '!', '?']);
    (!path.is_empty()).then(|| &text[..text.len() - rest.len() + path.len()])
}

#[cfg(test)]
mod tests {
    fn comment(description: &str) -> String {
        super::lines(description).join("\n")
    }

    #[test]
    fn marks_become_text_and_code_spans_stay() {
        assert_eq!(
            comment("# A <b> [x](y) *z* a_b _c_ `<d>` ``e &amp; see https://example.com/a_."),
            r"\# A \<b> \[x\](y) \*z\* a_b \_c\_ `<d>` \`\`e \&amp; see <https://example.com/a_>."
        );
    }

    #[test]
    fn no_code_block_is_rust() {
        assert_eq!(
            comment("A:\n\n\tlet a = ```;\n\nB:\n```rust\npanic!()"),
            "A:\n\n````text\nlet a = ```;\n````\n\nB:\n\n```text\npanic!()\n```"
        );
    }

    #[test]
    fn a_list_stays_one_and_a_wrapped_line_starts_none() {
        let long = "x".repeat(91);
        assert_eq!(
            comment(&format!("Either\n* a\nb\n* c\n\n{long} - d\u{202e}")),
            format!("Either\n\n- a b\n- c\n\n{long}\n\\- d")
        );
    }
}
