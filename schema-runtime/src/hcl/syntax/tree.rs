//! Bodies and expressions, which hold each other.

/// The inside of a file, a block or an object.
#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::hcl) struct Body {
    pub(super) items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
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
    pub(in crate::hcl) fn new() -> Self {
        Self::default()
    }

    pub(in crate::hcl) fn attribute(&mut self, name: &str, value: Expr) -> &mut Self {
        self.items.push(Item::Attribute(name.to_owned(), value));
        self
    }

    pub(in crate::hcl) fn block(&mut self, kind: &str, labels: &[&str], body: Self) -> &mut Self {
        self.items.push(Item::Block {
            kind: kind.to_owned(),
            labels: labels.iter().map(|&label| label.to_owned()).collect(),
            body,
        });
        self
    }

    /// Adds a `validation` block, after an empty line.
    pub(in crate::hcl) fn validation(&mut self, condition: Expr, message: Expr) -> &mut Self {
        let mut body = Self::new();
        body.attribute("condition", condition)
            .attribute("error_message", message);
        self.gap().block("validation", &[], body)
    }

    /// Adds any text as a comment, on as many lines as it has.
    pub(in crate::hcl) fn comment(&mut self, text: &str) -> &mut Self {
        if !text.trim().is_empty() {
            self.items.push(Item::Comment(text.to_owned()));
        }
        self
    }

    /// Asks for an empty line, which is printed only between two items.
    pub(in crate::hcl) fn gap(&mut self) -> &mut Self {
        if !matches!(self.items.last(), None | Some(Item::Gap)) {
            self.items.push(Item::Gap);
        }
        self
    }

    pub(in crate::hcl) fn append(&mut self, other: Self) -> &mut Self {
        self.items.extend(other.items);
        self
    }

    pub(in crate::hcl) fn is_empty(&self) -> bool {
        self.items.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::hcl) enum Expr {
    /// A name, a keyword or a number.
    Word(String),
    /// Text that is always printed in quotes, as constants must be.
    Text(String),
    /// Text that is printed as a heredoc where that reads back exactly.
    Document(String),
    Template(Vec<Piece>),
    Tuple(Vec<Expr>),
    Object(Body),
    /// `object({ … })`, whose keys cannot be quoted.
    ObjectType(Body),
    Attribute(Box<Expr>, String),
    Index(Box<Expr>, Box<Expr>),
    /// `x[*]`: no items for null, and one for an object or a scalar.
    Splat(Box<Expr>),
    Call(&'static str, Vec<Expr>),
    For(Box<For>),
    Not(Box<Expr>),
    Binary(Box<Expr>, Operator, Box<Expr>),
    Conditional(Box<[Expr; 3]>),
    /// Never spread over several lines.
    OneLine(Box<Expr>),
    /// An author's code, on one line and spaced as `fmt` spaces it.
    Authored(Vec<Piece>),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::hcl) enum Piece {
    Text(String),
    Value(Expr),
}

/// `[for key, value in collection : result if filter]`, or with `result_key` an object.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::hcl) struct For {
    pub(in crate::hcl) key: Option<String>,
    pub(in crate::hcl) value: String,
    pub(in crate::hcl) collection: Expr,
    pub(in crate::hcl) result_key: Option<Expr>,
    pub(in crate::hcl) result: Expr,
    pub(in crate::hcl) filter: Option<Expr>,
    /// Each key of the object holds a list of all the results that have it.
    pub(in crate::hcl) groups: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::hcl) enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    AtLeast,
    AtMost,
    Above,
    Below,
    Plus,
    Minus,
    Times,
    Over,
}

impl Operator {
    pub(super) fn symbol(self) -> &'static str {
        match self {
            Self::Or => "||",
            Self::And => "&&",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::AtLeast => ">=",
            Self::AtMost => "<=",
            Self::Above => ">",
            Self::Below => "<",
            Self::Plus => "+",
            Self::Minus => "-",
            Self::Times => "*",
            Self::Over => "/",
        }
    }

    pub(super) fn precedence(self) -> u8 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::Equal | Self::NotEqual => 3,
            Self::AtLeast | Self::AtMost | Self::Above | Self::Below => 4,
            Self::Plus | Self::Minus => 5,
            Self::Times | Self::Over => 6,
        }
    }
}
