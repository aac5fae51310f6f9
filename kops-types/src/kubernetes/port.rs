//! Checks of ports.

use schema_runtime::IntOrString;

pub(super) fn name(name: &str) -> Result<(), &'static str> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9'))
    };
    if name.len() <= 15 && name.split('-').all(is_word) && name.contains(char::is_alphabetic) {
        return Ok(());
    }
    Err("a port's name is up to 15 lower-case letters, digits and single inner `-`, with a letter")
}

pub(super) fn number_or_name(port: &IntOrString) -> Result<(), &'static str> {
    match port {
        IntOrString::Int(1..=65535) => Ok(()),
        IntOrString::Int(_) => Err("a port's number is from 1 to 65535"),
        IntOrString::String(text) => name(text),
    }
}
