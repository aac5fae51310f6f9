//! A comment that is parsed and written again. So whatever it opens is closed, HTML is text, a
//! heading is only bold, and a link leads nowhere but to the web.

use std::iter::Peekable;

use pulldown_cmark::{
    BrokenLink, CodeBlockKind, Event, LinkType, Options, Parser, Tag, TagEnd, TextMergeStream,
};

use super::CommentBlock;
use crate::docs::markdown::{self, code, code_block, escape, indented, one_line};

/// Lists and quotes that nest deeper are text.
const DEPTH_LIMIT: usize = 16;

pub(crate) fn blocks(comment: &str) -> Vec<CommentBlock> {
    // A lone carriage return ends a line for some parsers and not for others.
    let comment = comment.replace("\r\n", "\n").replace('\r', "\n");
    // Rustdoc's ``[`Name`]`` is a link that nothing defines.
    let to_item = |link: BrokenLink<'_>| {
        link.reference
            .starts_with('`')
            .then(|| ("".into(), "".into()))
    };
    let options = Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH;
    let parser = Parser::new_with_broken_link_callback(&comment, options, Some(to_item));
    let events: Vec<_> = TextMergeStream::new(parser).collect();
    Rewriter {
        events: events.into_iter().peekable(),
    }
    .blocks(0)
}

struct Rewriter<'a> {
    events: Peekable<std::vec::IntoIter<Event<'a>>>,
}

impl Rewriter<'_> {
    /// Up to the end of the container, which is consumed.
    fn blocks(&mut self, depth: usize) -> Vec<CommentBlock> {
        let mut blocks = Vec::new();
        while let Some(event) = self.events.peek() {
            let (markdown, is_paragraph) = if is_inline(event) {
                (self.inline(), true)
            } else {
                match self.events.next() {
                    Some(Event::Start(tag)) => self.block(tag, depth),
                    Some(Event::End(_)) => break,
                    _ => continue,
                }
            };
            if !markdown.is_empty() {
                blocks.push(CommentBlock {
                    markdown,
                    is_paragraph,
                });
            }
        }
        blocks
    }

    fn block(&mut self, tag: Tag<'_>, depth: usize) -> (String, bool) {
        let markdown = match tag {
            Tag::Paragraph => return (self.inline_to_end(), true),
            Tag::Heading { .. } => match markdown::text(&self.raw_text()) {
                title if title.is_empty() => title,
                title => format!("**{title}**"),
            },
            Tag::CodeBlock(kind) => {
                let language = match &kind {
                    CodeBlockKind::Fenced(info) => {
                        info.split(|c: char| !c.is_ascii_alphanumeric()).next()
                    }
                    CodeBlockKind::Indented => None,
                };
                code_block(language.unwrap_or_default(), &self.raw_text())
            }
            Tag::BlockQuote(_) if depth < DEPTH_LIMIT => indented(&self.joined(depth), "> ", "> "),
            Tag::List(first) if depth < DEPTH_LIMIT => {
                let mut items = Vec::new();
                while let Some(Event::Start(_)) = self.events.next() {
                    let number = first.map(|first| first + items.len() as u64);
                    let bullet =
                        number.map_or_else(|| "- ".to_owned(), |number| format!("{number}. "));
                    items.push(indented(
                        &self.joined(depth),
                        &bullet,
                        &" ".repeat(bullet.len()),
                    ));
                }
                items.join("\n")
            }
            Tag::Table(columns) => {
                let mut rows = Vec::new();
                while let Some(Event::Start(_)) = self.events.next() {
                    let mut cells = Vec::new();
                    while let Some(Event::Start(_)) = self.events.next() {
                        // Even in a code span, a bare `|` would end the cell.
                        cells.push(self.inline_to_end().replace(r"\|", "|").replace('|', r"\|"));
                    }
                    rows.push(format!("| {} |", cells.join(" | ")));
                }
                rows.insert(rows.len().min(1), "|---".repeat(columns.len()) + "|");
                rows.join("\n")
            }
            _ => return (markdown::text(&self.raw_text()), true),
        };
        (markdown, false)
    }

    fn joined(&mut self, depth: usize) -> String {
        let blocks = self.blocks(depth + 1).into_iter();
        blocks
            .map(|block| block.markdown)
            .collect::<Vec<_>>()
            .join("\n\n")
    }

    /// The words up to the end of the container, which is consumed.
    fn raw_text(&mut self) -> String {
        let (mut text, mut open) = (String::new(), 0_usize);
        for event in self.events.by_ref() {
            match event {
                Event::Text(part)
                | Event::Code(part)
                | Event::Html(part)
                | Event::InlineHtml(part) => text += &part,
                Event::Start(_) => open += 1,
                Event::End(_) if open == 0 => break,
                Event::End(_) => open -= 1,
                _ => text.push(' '),
            }
        }
        text
    }

    fn inline_to_end(&mut self) -> String {
        let line = self.inline();
        self.events.next();
        line
    }

    fn inline(&mut self) -> String {
        let (mut line, mut closers) = (String::new(), Vec::new());
        while let Some(event) = self.events.next_if(is_inline) {
            if matches!(event, Event::Start(Tag::Image { .. })) {
                line.push('!');
            }
            match event {
                Event::Text(text) | Event::InlineHtml(text) => {
                    let is_blank = |c: char| c.is_whitespace() || c.is_control();
                    let text = text.replace(is_blank, " ");
                    let text = if line.is_empty() {
                        text.trim_start()
                    } else {
                        &text
                    };
                    escape(text, &mut line);
                }
                Event::Code(text) => {
                    // Side by side, two spans would make one longer fence.
                    if line.ends_with('`') {
                        line.push(' ');
                    }
                    line += &code(&text);
                }
                Event::Start(Tag::Link {
                    link_type: LinkType::Autolink,
                    dest_url,
                    ..
                }) if is_web(&dest_url) => {
                    self.raw_text();
                    line.extend(["<", &dest_url, ">"]);
                }
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. })
                    if is_web(&dest_url) =>
                {
                    if line.ends_with('!') {
                        line.insert(line.len() - 1, '\\');
                    }
                    line.push('[');
                    closers.push(format!(
                        "]({})",
                        dest_url.replace('(', "%28").replace(')', "%29")
                    ));
                }
                Event::Start(tag) => {
                    let mark = match tag {
                        Tag::Emphasis => "*",
                        Tag::Strong => "**",
                        Tag::Strikethrough if !closers.iter().any(|open| open == "~~") => "~~",
                        _ => "",
                    };
                    line += mark;
                    closers.push(mark.to_owned());
                }
                Event::End(_) => match closers.pop() {
                    // Around nothing, the two marks could make a fence or a rule.
                    Some(mark) if !mark.starts_with(']') && line.trim_end() == mark => line.clear(),
                    mark => line.extend(mark),
                },
                _ if line.is_empty() => {}
                _ => line.push(' '),
            }
        }
        one_line(&line)
    }
}

fn is_inline(event: &Event<'_>) -> bool {
    let end = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(end) => *end,
        other => return !matches!(other, Event::Rule | Event::Html(_)),
    };
    matches!(
        end,
        TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::Link | TagEnd::Image
    )
}

fn is_web(address: &str) -> bool {
    (address.starts_with("https://") || address.starts_with("http://"))
        && !address.contains(|c: char| c.is_whitespace() || c.is_control() || "<>|`\\".contains(c))
}
