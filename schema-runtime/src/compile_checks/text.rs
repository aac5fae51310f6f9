//! String operations that the standard library does not have as `const fn`.

pub(super) const fn equal(a: &str, b: &str) -> bool {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    if a.len() != b.len() {
        return false;
    }
    while let ([x, rest_a @ ..], [y, rest_b @ ..]) = (a, b) {
        if *x != *y {
            return false;
        }
        (a, b) = (rest_a, rest_b);
    }
    true
}

/// A message put together at compile time, where `format!` is not to be had.
pub(super) struct Message {
    bytes: [u8; 400],
    len: usize,
}

impl Message {
    pub(super) const fn of(mut parts: &[&str]) -> Self {
        let mut message = Self {
            bytes: [0; 400],
            len: 0,
        };
        while let [part, rest @ ..] = parts {
            let (_, room) = message.bytes.split_at_mut(message.len);
            if let Some((room, _)) = room.split_at_mut_checked(part.len()) {
                room.copy_from_slice(part.as_bytes());
                message.len += part.len();
            }
            parts = rest;
        }
        message
    }

    pub(super) const fn text(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.len).0) {
            Ok(text) => text,
            Err(_) => "",
        }
    }
}
