//! Asks the runtime what the values of a tree mean.

use std::hash::{DefaultHasher, Hasher};

use super::json;
use super::node::Node;
use super::shape::WireField;

impl WireField {
    /// Whether the user left a computed value to the provider by writing a zero that means unset.
    pub(crate) fn is_left_open_by_zero(&self, value: &Node<'_>) -> bool {
        self.is_open
            && (self.attribute.zero_is_unset() || value.is_zero())
            && !value.is_null()
            && !value.holds_unknown()
            && self.attribute.reads_as_unset(&self.value(value))
    }

    /// Whether two values are equal, or are known and mean the same.
    pub(crate) fn same(&self, left: &Node<'_>, right: &Node<'_>) -> bool {
        left == right
            || (!left.holds_unknown()
                && !right.holds_unknown()
                && self.attribute.same(&self.value(left), &self.value(right)))
    }

    /// A hash that agrees with [`WireField::same`].
    pub(crate) fn fingerprint(&self, node: &Node<'_>) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.attribute.hash_meaning(&self.value(node), &mut hasher);
        hasher.finish()
    }

    pub(crate) fn value(&self, node: &Node<'_>) -> serde_json::Value {
        json::write(&self.ty, node)
    }
}
