//! The two texts of a definition that `mirror` parses: a pattern and a description.
#![no_main]

// They are private to their crates, and need nothing else of them.
#[path = "../../kops-types/src/generator/comment.rs"]
mod comment;
#[path = "../../schema-derive/src/attr/pattern.rs"]
mod derive;
#[path = "../../kops-types/src/generator/pattern.rs"]
mod pattern;

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Options, Parser, Tag};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(pattern) = pattern::from_go(text) {
        derive::portable(&pattern).unwrap();
    }

    let comment = comment::lines(text).join("\n");
    let as_rustdoc = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS;
    for event in Parser::new_ext(&comment, as_rustdoc) {
        let is_text = match &event {
            Event::Start(Tag::CodeBlock(kind)) => *kind == CodeBlockKind::Fenced("text".into()),
            Event::Start(Tag::Link { link_type, .. }) => *link_type == LinkType::Autolink,
            Event::Start(tag) => matches!(tag, Tag::Paragraph | Tag::List(_) | Tag::Item),
            Event::End(_) | Event::Text(_) | Event::Code(_) | Event::SoftBreak => true,
            _ => false,
        };
        assert!(is_text, "{event:?} in {comment:?}");
    }
});
