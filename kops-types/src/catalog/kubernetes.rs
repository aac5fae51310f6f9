//! The Kubernetes kinds and the structs inside them.

use super::Entry;

pub(super) static ENTRIES: &[Entry] = &[];
