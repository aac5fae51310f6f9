//! A doc comment as Markdown that cannot leave its place on the page.

#[cfg(feature = "markdown")]
mod parsed;
#[cfg(any(test, not(feature = "markdown")))]
mod plain;

#[cfg(feature = "markdown")]
pub(super) use parsed::blocks;
#[cfg(not(feature = "markdown"))]
pub(super) use plain::blocks;

use super::markdown;

pub(crate) struct CommentBlock {
    pub(super) markdown: String,
    is_paragraph: bool,
}

/// The first paragraphs on one line, and the blocks that follow them.
pub(super) fn lead_and_rest(comment: &str) -> (String, Vec<String>) {
    let blocks = blocks(comment);
    let leading = blocks.iter().take_while(|block| block.is_paragraph).count();
    let mut lead: Vec<_> = blocks.into_iter().map(|block| block.markdown).collect();
    let rest = lead.split_off(leading);
    (lead.join(" "), rest)
}

/// A comment where only one line fits. Unless it is all paragraphs, it is text.
pub(super) fn line(comment: &str) -> String {
    match lead_and_rest(comment) {
        (lead, rest) if rest.is_empty() => lead,
        _ => markdown::text(comment),
    }
}
