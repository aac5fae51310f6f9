//! Every struct obeys the laws, and no table changes unnoticed.

use std::any::TypeId;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};
use std::panic::catch_unwind;

use kops_types::catalog;
use kops_types::kubernetes::{
    BindingMetadata, ClaimSelector, ClaimSelectorRequirement, ClusterBindingMetadata, Condition,
    Kind, KindVisitor, Object, ResourceRequirements, RoleBinding, visit_kinds,
};
use kops_types::mirror::__private::StructVisitor;
use kops_types::mirror::Mirror;
use schema_runtime::table::{Attribute, Block};
use schema_runtime::testing::assert_round_trip;
use schema_runtime::{Schema, Scope};
use serde_json::json;

use super::FIRST_KINDS;

#[derive(Default)]
struct RoundTrips {
    seen: HashSet<TypeId>,
    failed: Vec<&'static str>,
}

impl StructVisitor for RoundTrips {
    fn visit<T: Mirror>(&mut self) {
        if self.seen.insert(TypeId::of::<T>()) {
            if catch_unwind(assert_round_trip::<T>).is_err() {
                self.failed.push(T::schema().name());
            }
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
    let mut checked = RoundTrips::default();
    visit_kinds(&mut checked);
    StructVisitor::visit::<Condition>(&mut checked);
    StructVisitor::visit::<ResourceRequirements>(&mut checked);
    assert!(checked.failed.is_empty(), "{:?}", checked.failed);
}

#[test]
fn released_tables_are_unchanged() {
    fn printed<K: Object>(resource: &str) -> Option<String> {
        let is_released = FIRST_KINDS.contains(&K::KIND);
        is_released.then(|| format!("# {resource}\n{}", K::schema()))
    }
    let first = for_each_kind!(printed -> Option<String>)
        .into_iter()
        .flatten();
    insta::assert_snapshot!("tables", first.collect::<Vec<_>>().join("\n"));
}

#[test]
fn later_tables_are_unchanged() {
    let mut outline = Outline::default();
    for entry in catalog::resources() {
        if let Some(kind) = entry.kind()
            && !FIRST_KINDS.contains(&kind.collection().kind())
        {
            outline.add(entry.table().block(Scope::Resource), entry.short_name());
        }
    }
    insta::assert_snapshot!("later_tables", outline.parts.concat());
}

/// Each struct in full where it first stands, and elsewhere only the rows that differ from there.
#[derive(Default)]
struct Outline {
    first_rows: HashMap<&'static str, Vec<String>>,
    parts: Vec<String>,
}

impl Outline {
    fn add(&mut self, block: Block, place: &str) {
        let (name, text) = (block.table().unwrap().name(), block.to_string());
        let own = text.lines().filter(|line| !line.starts_with(' '));
        let mut rows: Vec<_> = own.map(|row| format!("  {row}\n")).collect();
        match self.first_rows.entry(name) {
            Entry::Vacant(first) => _ = first.insert(rows.clone()),
            Entry::Occupied(first) => rows.retain(|row| !first.get().contains(row)),
        }
        if !rows.is_empty() {
            self.note(format!("{name} in {place}\n{}", rows.concat()));
        }
        for attribute in block.attributes() {
            let Some(inner) = attribute.ty().block() else {
                continue;
            };
            let place = format!("{name}.{}", attribute.name());
            let is_known = self.first_rows.contains_key(inner.table().unwrap().name());
            // Below `force_new(deep)` every row differs in the same way.
            let spared = inner
                .attributes()
                .filter(|it| !(it.is_force_new() || it.is_computed_only()));
            let spared: Vec<_> = spared.map(Attribute::name).collect();
            if is_known && attribute.is_force_new() && spared.len() * 2 < inner.attributes().count()
            {
                self.note(format!(
                    "{place} is replaced by any change, but for {spared:?}\n"
                ));
            } else {
                self.add(inner, &place);
            }
        }
    }

    fn note(&mut self, part: String) {
        if !self.parts.contains(&part) {
            self.parts.push(part);
        }
    }
}

#[test]
fn released_structs_keep_their_rules_in_any_holder() {
    #[derive(Schema)]
    #[allow(dead_code)]
    struct Holder {
        binding: Option<BindingMetadata>,
        cluster_binding: Option<ClusterBindingMetadata>,
        selector: Option<ClaimSelector>,
        requirement: Option<ClaimSelectorRequirement>,
    }

    for form in ["binding", "cluster_binding"] {
        let accepts = |name| Holder::expand(&json!({form: [{"name": name}]})).is_ok();
        assert!(accepts("system:Reader") && !accepts("a/b"), "{form}");
    }
    for name in ["selector", "requirement"] {
        let held = Holder::schema().block(Scope::Resource).attribute(name);
        let mut fields = held.unwrap().ty().block().unwrap().attributes();
        assert!(fields.all(Attribute::is_force_new), "{name}");
    }
    let _ = RoleBinding {
        metadata: BindingMetadata::default(),
        ..RoleBinding::default()
    };
}
