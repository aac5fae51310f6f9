//! Which attributes are written, and what goes without writing.

use serde_json::Value;

use crate::table::{Attribute, Block};

/// The attributes of `block` that a caller can set.
pub(super) fn settable(block: Block) -> impl Iterator<Item = Attribute> + Clone {
    block
        .attributes()
        .filter(|attribute| !attribute.is_computed_only())
}

/// What a caller can set, as it is written: attributes first, then blocks.
pub(super) fn in_written_order(block: Block) -> impl Iterator<Item = Attribute> {
    let attributes = settable(block).filter(|attribute| !attribute.is_block());
    attributes.chain(settable(block).filter(|attribute| attribute.is_block()))
}

/// What expand makes of an unset attribute, as flatten writes it: its `default`, else the
/// `Default` of a type that is no `Option`. Generated HCL spells this out, so it is `None` for a
/// secret that may have been fetched.
pub(super) fn value_when_unset(attribute: Attribute) -> Option<Value> {
    let value = attribute.implied_value()?;
    (!attribute.holds_secret() || is_fixed(attribute, &value)).then_some(value)
}

/// Whether the value of an unset attribute is the same wherever the provider runs. A call or a
/// hand-written `Default` may read the environment.
fn is_fixed(attribute: Attribute, implied: &Value) -> bool {
    match attribute.declared_default() {
        Some(_) => !attribute.has_computed_default(),
        None => attribute.is_rust_default(implied),
    }
}

/// Whether the value itself must not be shown, rather than only something inside it.
pub(super) fn is_secret(attribute: Attribute) -> bool {
    attribute.is_sensitive() || attribute.is_write_only()
}
