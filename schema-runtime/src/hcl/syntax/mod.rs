//! HCL as a tree, and the printer that alone turns it into text.

pub(super) mod authored;
mod escape;
mod expression;
mod lines;
mod printer;
mod tree;

pub(super) use escape::is_identifier;
pub(super) use expression::call;
pub(super) use tree::{Body, Expr, For, Operator, Piece};
