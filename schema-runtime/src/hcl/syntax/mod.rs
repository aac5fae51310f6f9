//! HCL as a tree, and the printer that alone turns it into text.

mod authored;
mod escape;
mod expression;
mod lines;
mod printer;

pub(super) use authored::Authored;
pub(super) use escape::is_identifier;
pub(super) use expression::{Expr, For, Operator, Piece, call};

/// The inside of a file, a block or an object.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Body {
    items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
enum Item {
    Attribute(String, Expr),
    Block {
        kind: String,
        labels: Vec<String>,
        body: Body,
    },
    Comment(String),
    Gap,
}

impl Body {
    pub(super) fn new() -> Self {
        Self::default()
    }

    pub(super) fn attribute(&mut self, name: &str, value: Expr) -> &mut Self {
        self.items.push(Item::Attribute(name.to_owned(), value));
        self
    }

    pub(super) fn block(&mut self, kind: &str, labels: &[&str], body: Self) -> &mut Self {
        self.items.push(Item::Block {
            kind: kind.to_owned(),
            labels: labels.iter().map(|&label| label.to_owned()).collect(),
            body,
        });
        self
    }

    /// Adds any text as a comment, on as many lines as it has.
    pub(super) fn comment(&mut self, text: &str) -> &mut Self {
        if !text.trim().is_empty() {
            self.items.push(Item::Comment(text.to_owned()));
        }
        self
    }

    /// Asks for an empty line, which is printed only between two items.
    pub(super) fn gap(&mut self) -> &mut Self {
        if !matches!(self.items.last(), None | Some(Item::Gap)) {
            self.items.push(Item::Gap);
        }
        self
    }

    pub(super) fn append(&mut self, other: Self) -> &mut Self {
        self.items.extend(other.items);
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The text of a file, laid out as `tofu fmt` would.
    pub(super) fn print(&self) -> String {
        printer::print(self)
    }
}
