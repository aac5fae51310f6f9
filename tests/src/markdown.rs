//! Reads reference pages with a Markdown parser.

use std::collections::BTreeMap;

use pulldown_cmark::{Event, Options, Parser, Tag};

/// What a parser with GitHub's extensions makes of a page.
pub fn events(page: &str) -> impl Iterator<Item = Event<'_>> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_MATH
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
    Parser::new_ext(page, options)
}

/// Demands that each link within the page leads to the one section that is headed with its
/// attribute's path, and that each section has a link. Gives their number.
pub fn assert_anchors_work(page: &str) -> usize {
    let (mut links, mut sections) = (BTreeMap::new(), BTreeMap::new());
    let (mut anchor, mut section, mut path) = (None, String::new(), String::new());
    let mut starts_item = false;
    for event in events(page) {
        match &event {
            Event::InlineHtml(html) | Event::Html(html) if html.starts_with("<a ") => {
                anchor = html.split('"').nth(1).map(str::to_owned);
            }
            Event::Code(name) if starts_item => path = format!("{section}{name}"),
            Event::Code(heading) => {
                if let Some(anchor) = anchor.take() {
                    section = format!("{heading}.");
                    assert_eq!(
                        sections.insert(anchor, heading.to_string()),
                        None,
                        "an anchor stands twice"
                    );
                }
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                if let Some(anchor) = dest_url.strip_prefix('#') {
                    assert_eq!(
                        links.insert(anchor.to_owned(), path.clone()),
                        None,
                        "two blocks share #{anchor}"
                    );
                }
            }
            _ => {}
        }
        starts_item = event == Event::Start(Tag::Item);
    }
    assert_eq!(links, sections);
    links.len()
}
