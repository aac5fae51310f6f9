//! The little that JSON allows and YAML does not.

use serde::de::IgnoredAny;

/// A key of YAML ends at 1,024 characters, and one of JSON need not.
pub(super) const LONGEST_KEY: usize = 1 << 20;

/// If `text` is JSON, the same JSON with an escape for each character that YAML forbids.
pub(super) fn escaped_for_yaml(text: &str) -> Option<String> {
    serde_json::from_str::<IgnoredAny>(text).ok()?;
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{7f}'..='\u{9f}' | '\u{fffe}' | '\u{ffff}' => {
                let escape = format!("\\u{:04x}", u32::from(c));
                escaped.push_str(&escape);
            }
            _ => escaped.push(c),
        }
    }
    Some(escaped)
}
