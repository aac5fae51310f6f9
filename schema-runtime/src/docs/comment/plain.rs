//! A comment without a Markdown parser: paragraphs of text, code spans and web links.

use super::CommentBlock;
use crate::docs::markdown::{code, escape, one_line, paragraphs};

pub(crate) fn blocks(comment: &str) -> Vec<CommentBlock> {
    let block = |paragraph: &String| CommentBlock {
        markdown: prose(paragraph),
        is_paragraph: true,
    };
    paragraphs(comment).iter().map(block).collect()
}

/// A paragraph: its code spans and web links stay what they are, and all else is text.
fn prose(comment: &str) -> String {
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

#[cfg(test)]
mod tests {
    use super::blocks;

    #[test]
    fn only_code_and_web_links_stay_markup() {
        let comment = "A *b* [`Port`] `<c>`\n\n[d](https://example.com) [e](f)";
        let written: Vec<_> = blocks(comment)
            .into_iter()
            .map(|block| block.markdown)
            .collect();
        assert_eq!(
            written,
            [
                r"A \*b\* `Port` `<c>`",
                r"[d](https://example.com) \[e\](f)"
            ]
        );
    }
}
