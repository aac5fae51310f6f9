//! Every struct obeys the laws, and no table changes unnoticed.

use std::any::TypeId;
use std::collections::HashSet;

use kops_types::kubernetes::{Kind, KindVisitor, Object, visit_kinds};
use kops_types::mirror::{Mirror, StructVisitor};
use schema_runtime::testing::assert_round_trip;

/// The kinds of release 0.1.0, which share one snapshot. Each later one has its own.
const FIRST_KINDS: [&str; 9] = [
    "ClusterRoleBinding",
    "ConfigMap",
    "Namespace",
    "PersistentVolumeClaim",
    "RoleBinding",
    "Secret",
    "Service",
    "ServiceAccount",
    "StorageClass",
];

#[derive(Default)]
struct RoundTrips(HashSet<TypeId>);

impl StructVisitor for RoundTrips {
    fn visit<T: Mirror>(&mut self) {
        if self.0.insert(TypeId::of::<T>()) {
            assert_round_trip::<T>();
            T::visit_inner(self);
        }
    }
}

impl KindVisitor for RoundTrips {
    fn visit<K: Kind>(&mut self) {
        StructVisitor::visit::<K>(self);
    }
}

#[test]
fn every_kind_and_every_struct_inside_one_round_trips() {
    visit_kinds(&mut RoundTrips::default());
}

#[test]
fn tables_are_unchanged() {
    fn printed<K: Object>(resource: &str) -> Option<String> {
        let table = format!("# {resource}\n{}", K::schema());
        if FIRST_KINDS.contains(&K::KIND) {
            return Some(table);
        }
        insta::assert_snapshot!(resource, table);
        None
    }
    let first = for_each_kind!(printed -> Option<String>)
        .into_iter()
        .flatten();
    insta::assert_snapshot!("tables", first.collect::<Vec<_>>().join("\n"));
}
