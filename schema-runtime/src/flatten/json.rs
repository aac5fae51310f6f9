//! Writes JSON text.

use super::walk::{self, Name, Output};
use super::{Lend, View};
use crate::Table;
use crate::table::layout::Layout;

/// A little more than a name and a short value take.
const BYTES_PER_ATTRIBUTE: usize = 48;

pub(crate) fn to_json(fields: &dyn Lend, table: &Table) -> Vec<u8> {
    let mut out = Json(Vec::with_capacity(table.len * BYTES_PER_ATTRIBUTE));
    walk::object(&mut out, fields);
    out.0
}

pub(super) fn element_to_json(view: &View<'_>) -> Vec<u8> {
    let mut out = Json(Vec::new());
    walk::value(&mut out, view, Layout::ELEMENT);
    out.0
}

struct Json(Vec<u8>);

impl Json {
    #[inline]
    fn put(&mut self, text: &str) {
        self.0.extend_from_slice(text.as_bytes());
    }

    fn serialize(&mut self, value: &(impl serde::Serialize + ?Sized)) {
        // Writing a string or a number to memory does not fail.
        let _ = serde_json::to_writer(&mut self.0, value);
    }

    /// Every item and member starts with a comma, and the first one becomes the opening bracket.
    #[inline]
    fn close(&mut self, start: usize, open: u8, close: u8) {
        match self.0.get_mut(start) {
            Some(comma) => *comma = open,
            None => self.0.push(open),
        }
        self.0.push(close);
    }
}

impl Output for Json {
    type Written = ();
    /// Where the list or the object starts in the text.
    type List = usize;
    type Object = usize;

    fn canonical(&self) -> bool {
        false
    }

    #[inline]
    fn null(&mut self) {
        self.put("null");
    }

    #[inline]
    fn bool(&mut self, value: bool) {
        if value {
            self.put("true");
        } else {
            self.put("false");
        }
    }

    fn signed(&mut self, value: i64) {
        self.put(itoa::Buffer::new().format(value));
    }

    fn unsigned(&mut self, value: u64) {
        self.put(itoa::Buffer::new().format(value));
    }

    fn finite(&mut self, value: f64) {
        self.serialize(&value);
    }

    #[inline]
    fn text(&mut self, text: &str) {
        // Without an early exit the compiler checks many bytes at once.
        #[allow(clippy::needless_bitwise_bool)]
        let escapes = text.bytes().fold(false, |any, byte| {
            any | (byte < b' ') | (byte == b'"') | (byte == b'\\')
        });
        if escapes {
            return self.serialize(text);
        }
        self.0.push(b'"');
        self.put(text);
        self.0.push(b'"');
    }

    #[inline]
    fn start_list(&mut self, _: usize) -> usize {
        self.0.len()
    }

    #[inline]
    fn item(&mut self, _: &mut usize, write: impl FnOnce(&mut Self)) {
        self.0.push(b',');
        write(self);
    }

    #[inline]
    fn end_list(&mut self, start: usize) {
        self.close(start, b'[', b']');
    }

    #[inline]
    fn start_object(&mut self) -> usize {
        self.0.len()
    }

    #[inline]
    fn member(&mut self, _: &mut usize, name: Name, write: impl FnOnce(&mut Self)) {
        self.put(name.json);
        write(self);
    }

    fn entry(&mut self, _: &mut usize, key: &str, write: impl FnOnce(&mut Self)) {
        self.0.push(b',');
        self.text(key);
        self.0.push(b':');
        write(self);
    }

    #[inline]
    fn end_object(&mut self, start: usize) {
        self.close(start, b'{', b'}');
    }
}
