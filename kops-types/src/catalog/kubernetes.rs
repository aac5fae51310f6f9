//! The Kubernetes kinds, and the structs that are found inside them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Entry;
use crate::kubernetes::{self, Kind, KindVisitor};
use crate::mirror::__private::StructVisitor;
use crate::mirror::Mirror;

pub(super) const PACKAGE: &str = "kubernetes.";

pub(super) static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut found = Found::default();
    kubernetes::visit_kinds(&mut found);
    found.add::<kubernetes::Condition>();
    found.add::<kubernetes::ResourceRequirements>();
    (found.kinds.into_iter().chain(found.inner.into_values())).collect()
});

#[derive(Default)]
struct Found {
    kinds: Vec<Entry>,
    inner: BTreeMap<&'static str, Entry>,
}

impl Found {
    fn add<T: Mirror>(&mut self) {
        let name = T::schema().name();
        if !self.inner.contains_key(name) {
            self.inner.insert(name, Entry::of::<T>(qualified(name)));
            T::visit_inner(self);
        }
    }
}

impl KindVisitor for Found {
    fn visit<K: Kind>(&mut self) {
        let name = qualified(K::schema().name());
        self.kinds.push(Entry::of_kind::<K>(name));
        K::visit_inner(self);
    }
}

impl StructVisitor for Found {
    fn visit<T: Mirror>(&mut self) {
        self.add::<T>();
    }
}

/// The name lives as long as the one catalogue that holds it.
fn qualified(name: &str) -> &'static str {
    format!("{PACKAGE}{name}").leak()
}
