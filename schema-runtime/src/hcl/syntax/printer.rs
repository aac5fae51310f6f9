//! Walks the tree, and decides what goes on which line.

use std::borrow::Cow;

use super::escape::{self, Heredoc, is_identifier};
use super::lines::Lines;
use super::tree::{Body, Expr, For, Item, Piece};

/// An expression that would pass this column is spread over several lines, if it can be.
const WIDTH: usize = 100;
/// The most that arguments may take which share a line with another's brackets.
const SHORT: usize = 40;

type SpellKey = fn(&str) -> Cow<'_, str>;

impl Body {
    /// The text of a file, laid out as `tofu fmt` would.
    pub(in crate::hcl) fn print(&self) -> String {
        let mut printer = Printer::default();
        printer.body(self, bare_key);
        printer.lines.finish()
    }
}

#[derive(Default)]
struct Printer<'a> {
    lines: Lines<'a>,
    one_line: bool,
}

impl<'a> Printer<'a> {
    fn body(&mut self, body: &'a Body, spell_key: SpellKey) {
        for (index, item) in body.items.iter().enumerate() {
            match item {
                Item::Attribute(name, value) => {
                    self.lines.key(spell_key(name));
                    self.expression(value);
                }
                Item::Block { kind, labels, body } => self.block(kind, labels, body),
                Item::Comment(text) => {
                    for line in escape::comment(text) {
                        self.lines.push(&line);
                        self.lines.end();
                    }
                }
                Item::Gap if index + 1 < body.items.len() => self.lines.empty_line(),
                Item::Gap => {}
            }
            self.lines.end();
        }
    }

    fn block(&mut self, kind: &str, labels: &[String], body: &'a Body) {
        self.lines.push(kind);
        for label in labels {
            self.lines.push(" ");
            self.text(label);
        }
        self.lines.push(" ");
        self.braces(body, bare_key);
    }

    fn braces(&mut self, body: &'a Body, spell_key: SpellKey) {
        self.lines.open("{");
        if !body.is_empty() {
            self.lines.end();
            self.body(body, spell_key);
        }
        self.lines.close("}");
    }

    fn expression(&mut self, expr: &'a Expr) {
        if self.one_line || fits(expr, WIDTH.saturating_sub(self.lines.column())) {
            self.on_one_line(expr);
        } else {
            self.parts(expr);
        }
    }

    fn on_one_line(&mut self, expr: &'a Expr) {
        let outer = std::mem::replace(&mut self.one_line, true);
        self.parts(expr);
        self.one_line = outer;
    }

    /// A line break, or `instead` where all stays on one line.
    fn soft_break(&mut self, instead: &str) {
        if self.one_line {
            self.lines.push(instead);
        } else {
            self.lines.end();
        }
    }

    fn parts(&mut self, expr: &'a Expr) {
        match expr {
            Expr::Word(word) => self.lines.push(word),
            Expr::Text(text) => self.text(text),
            Expr::Document(text) => self.document(text),
            Expr::Template(pieces) => self.template(pieces),
            Expr::Tuple(items) => self.sequence("[", items, "]"),
            Expr::Object(body) => self.object(body),
            Expr::ObjectType(body) => {
                self.lines.open("object(");
                self.braces(body, bare_key);
                self.lines.close(")");
            }
            Expr::Attribute(object, name) if is_identifier(name) => {
                self.operand(object, Expr::ATOM);
                self.lines.push(".");
                self.lines.push(name);
            }
            Expr::Attribute(object, name) => self.index(object, |it| it.text(name)),
            Expr::Index(collection, index) => self.index(collection, |it| it.on_one_line(index)),
            Expr::Splat(value) => self.index(value, |it| it.lines.push("*")),
            Expr::Call(function, arguments) => self.call(function, arguments),
            Expr::For(each) => self.comprehension(each),
            Expr::Not(operand) => {
                self.lines.push("!");
                self.operand(operand, Expr::ATOM);
            }
            Expr::Binary(left, operator, right) => {
                self.operand(left, operator.precedence());
                for text in [" ", operator.symbol(), " "] {
                    self.lines.push(text);
                }
                self.operand(right, operator.precedence() + 1);
            }
            Expr::Conditional(parts) => self.conditional(parts),
            Expr::OneLine(inner) => self.on_one_line(inner),
            Expr::Authored(pieces) => {
                for piece in pieces {
                    match piece {
                        Piece::Text(code) => self.lines.push(code),
                        Piece::Value(value) => self.on_one_line(value),
                    }
                }
            }
        }
    }

    fn operand(&mut self, expr: &'a Expr, precedence: u8) {
        if expr.precedence() >= precedence {
            self.expression(expr);
        } else {
            self.lines.open("(");
            self.expression(expr);
            self.lines.close(")");
        }
    }

    fn conditional(&mut self, [condition, then, otherwise]: &'a [Expr; 3]) {
        self.on_one_line_with(condition, " ? ");
        if self.one_line || fits(then, SHORT) {
            self.on_one_line_with(then, " : ");
        } else {
            self.operand(then, 1);
            self.lines.push(" : ");
        }
        self.operand(otherwise, 1);
    }

    fn on_one_line_with(&mut self, expr: &'a Expr, then: &str) {
        let outer = std::mem::replace(&mut self.one_line, true);
        self.operand(expr, 1);
        self.one_line = outer;
        self.lines.push(then);
    }

    fn text(&mut self, text: &str) {
        for part in quote(text) {
            self.lines.push(&part);
        }
    }

    fn document(&mut self, text: &'a str) {
        match Heredoc::new(text).filter(|_| !self.one_line) {
            Some(heredoc) if heredoc.chomped => {
                self.lines.open("chomp(");
                self.lines.heredoc(heredoc);
                self.lines.close(")");
            }
            Some(heredoc) => self.lines.heredoc(heredoc),
            None => self.text(text),
        }
    }

    fn template(&mut self, pieces: &'a [Piece]) {
        if let [Piece::Value(value)] = pieces {
            return self.on_one_line(value);
        }
        self.lines.push("\"");
        for (index, piece) in pieces.iter().enumerate() {
            match piece {
                Piece::Text(text) => {
                    let more = index + 1 < pieces.len();
                    self.lines.push(&escape::quoted(text, more));
                }
                Piece::Value(value) => {
                    self.lines.push("${");
                    self.on_one_line(value);
                    self.lines.push("}");
                }
            }
        }
        self.lines.push("\"");
    }

    fn index(&mut self, collection: &'a Expr, write_index: impl FnOnce(&mut Self)) {
        self.operand(collection, Expr::ATOM);
        self.lines.open("[");
        write_index(self);
        self.lines.close("]");
    }

    fn sequence(&mut self, open: &str, items: &'a [Expr], close: &str) {
        self.lines.open(open);
        for (index, item) in items.iter().enumerate() {
            self.soft_break(if index == 0 { "" } else { ", " });
            self.expression(item);
            if !self.one_line {
                self.lines.push(",");
                self.lines.end();
            }
        }
        self.lines.close(close);
    }

    fn object(&mut self, body: &'a Body) {
        if !self.one_line || body.is_empty() {
            return self.braces(body, object_key);
        }
        let mut separator = "{ ";
        for item in &body.items {
            if let Item::Attribute(key, value) = item {
                for text in [separator, &object_key(key), " = "] {
                    self.lines.push(text);
                }
                self.parts(value);
                separator = ", ";
            }
        }
        self.lines.push(" }");
    }

    fn call(&mut self, function: &str, arguments: &'a [Expr]) {
        self.lines.push(function);
        if !self.one_line && !hugs(arguments) {
            return self.sequence("(", arguments, ")");
        }
        self.lines.open("(");
        for (index, argument) in arguments.iter().enumerate() {
            self.lines.push(if index == 0 { "" } else { ", " });
            if arguments.len() > 1 && fits(argument, SHORT) {
                self.on_one_line(argument);
            } else {
                self.parts(argument);
            }
        }
        self.lines.close(")");
    }

    fn comprehension(&mut self, each: &'a For) {
        let (open, padding, close) = match each.result_key {
            Some(_) => ("{", " ", "}"),
            None => ("[", "", "]"),
        };
        self.lines.open(open);
        self.soft_break(padding);
        self.lines.push("for ");
        if let Some(key) = &each.key {
            self.lines.push(key);
            self.lines.push(", ");
        }
        self.lines.push(&each.value);
        self.lines.push(" in ");
        self.on_one_line_with(&each.collection, " :");
        if spreads_itself(&each.result) && each.filter.is_none() {
            self.lines.push(" ");
        } else {
            self.soft_break(" ");
        }
        if let Some(key) = &each.result_key {
            self.on_one_line_with(key, " => ");
        }
        self.expression(&each.result);
        if each.groups {
            self.lines.push("...");
        }
        if let Some(filter) = &each.filter {
            self.soft_break(" ");
            self.lines.push("if ");
            self.expression(filter);
        }
        self.soft_break(padding);
        self.lines.close(close);
    }
}

/// In pieces, so that printing it needs no copy.
fn quote(text: &str) -> [Cow<'_, str>; 3] {
    ["\"".into(), escape::quoted(text, false), "\"".into()]
}

fn bare_key(key: &str) -> Cow<'_, str> {
    key.into()
}

fn object_key(key: &str) -> Cow<'_, str> {
    // A bare `for` would start a loop.
    if is_identifier(key) && key != "for" {
        key.into()
    } else {
        quote(key).concat().into()
    }
}

/// Whether a long `expr` can begin on the current line and go on inside its own brackets.
fn spreads_itself(expr: &Expr) -> bool {
    match expr {
        Expr::Tuple(_) | Expr::Object(_) | Expr::ObjectType(_) | Expr::For(_) => true,
        Expr::Call(_, arguments) => arguments.len() > 1 || arguments.iter().any(spreads_itself),
        _ => false,
    }
}

/// Whether arguments read best as `f(a, [` … `], b)`, and not one to a line.
fn hugs(arguments: &[Expr]) -> bool {
    let mut long = arguments.iter().filter(|argument| !fits(argument, SHORT));
    match (long.next(), long.next()) {
        (None, _) => true,
        (Some(only), None) => spreads_itself(only) || arguments.len() == 1,
        _ => false,
    }
}

fn fits(expr: &Expr, mut room: usize) -> bool {
    take_room(expr, &mut room).is_some()
}

/// Takes about the width of `expr` from `room`, giving up as soon as none is left, so that
/// measuring every level of a deep tree stays linear.
fn take_room(expr: &Expr, room: &mut usize) -> Option<()> {
    let mut take = |width: usize, inner: &mut dyn Iterator<Item = &Expr>| {
        *room = room.checked_sub(width)?;
        for expr in inner {
            take_room(expr, room)?;
        }
        Some(())
    };
    let none = &mut std::iter::empty();
    match expr {
        Expr::Word(word) => take(word.len(), none),
        Expr::Document(text) if text.len() < WIDTH && Heredoc::suits(text) => None,
        Expr::Text(text) | Expr::Document(text) => take(text.len() + 2, none),
        Expr::Template(pieces) | Expr::Authored(pieces) => take_pieces(pieces, room),
        Expr::Tuple(items) => take(2 * items.len().max(1), &mut items.iter()),
        Expr::Object(body) | Expr::ObjectType(body) => take(2, none).filter(|()| body.is_empty()),
        Expr::Call(name, items) => take(name.len() + 2 * items.len(), &mut items.iter()),
        Expr::Attribute(inner, name) => take(name.len() + 1, &mut [&**inner].into_iter()),
        Expr::Splat(inner) | Expr::Not(inner) => take(3, &mut [&**inner].into_iter()),
        Expr::Index(a, b) | Expr::Binary(a, _, b) => take(4, &mut [&**a, &**b].into_iter()),
        Expr::Conditional(parts) => take(6, &mut parts.iter()),
        Expr::For(each) => {
            let optional = each.result_key.iter().chain(&each.filter);
            let mut parts = [&each.collection, &each.result].into_iter().chain(optional);
            take(18 + each.value.len(), &mut parts)
        }
        // An object is measured as if it were short, since it stays on the line anyway.
        Expr::OneLine(inner) if matches!(**inner, Expr::Object(_)) => take(SHORT / 2, none),
        Expr::OneLine(inner) => take_room(inner, room),
    }
}

fn take_pieces(pieces: &[Piece], room: &mut usize) -> Option<()> {
    pieces.iter().try_for_each(|piece| match piece {
        Piece::Text(text) => {
            *room = room.checked_sub(text.len() + 3)?;
            Some(())
        }
        Piece::Value(value) => take_room(value, room),
    })
}
