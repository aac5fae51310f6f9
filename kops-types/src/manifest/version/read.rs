//! Applies the rules forwards: from a version's `spec` to the internal one.

use std::sync::Arc;

use super::KopsVersion;
use super::rule::{OtherClouds, Rule, cloud_of};
use super::table::CLOUDS;
use crate::manifest::Problem;
use crate::manifest::node::{Content, Entries, Node};
use crate::manifest::notes::{Notes, invalid, mismatch};
use crate::manifest::path::{Path, Step};

pub(in crate::manifest) fn to_internal(
    spec: &mut Node,
    path: &Path,
    rules: &[Rule],
    version: KopsVersion,
    notes: &mut Notes,
) -> Result<(), Problem> {
    let mut scope = Scope {
        node: spec,
        path: path.clone(),
        version,
        notes,
    };
    scope.apply_all(rules)
}

/// A mapping that rules apply to, with its path in the manifest.
struct Scope<'a> {
    node: &'a mut Node,
    path: Path,
    version: KopsVersion,
    notes: &'a mut Notes,
}

impl Scope<'_> {
    fn apply_all(&mut self, rules: &[Rule]) -> Result<(), Problem> {
        rules.iter().try_for_each(|rule| self.apply(rule))
    }

    fn apply(&mut self, rule: &Rule) -> Result<(), Problem> {
        match *rule {
            Rule::Within(keys, rules) => self.within(keys, rules)?,
            Rule::Moved(from, to) => self.relocate(from, to),
            Rule::Inverted(from, to) => {
                if let Some(node) = self.node.get_mut(from)
                    && let Some(flag) = node.as_bool()
                {
                    node.content = (!flag).into();
                }
                self.relocate(from, to);
            }
            Rule::Retired(fields) => fields.iter().for_each(|keys| self.retire(keys)),
            Rule::Lacks(fields) => fields.iter().for_each(|keys| self.lacks(keys)),
            Rule::Gathers(keys) => self.lacks(keys),
            Rule::CloudName => self.cloud_name()?,
            Rule::OnCloud(from, to, others) => self.on_cloud(from, to, others)?,
            Rule::RenamedKey(from, to) => self.rename_key(from, to)?,
            Rule::Respelled(keys, from, to) => respell(self.node, keys, from, to),
            Rule::Wrapped(keys, inner) => self.unwrap(keys, inner)?,
            Rule::Disables(flag, field) => self.disable(flag, field)?,
            Rule::CommaSeparated(keys) => self.split_at_commas(keys)?,
            Rule::Pairs(keys) => self.pairs_to_map(keys)?,
        }
        Ok(())
    }

    fn within(&mut self, keys: &str, rules: &[Rule]) -> Result<(), Problem> {
        let Some(node) = self.node.get_mut(keys) else {
            return Ok(());
        };
        let path = self.path.join(keys);
        let mut apply = |node: &mut Node, path| {
            let mut scope = Scope {
                node,
                path,
                version: self.version,
                notes: self.notes,
            };
            scope.apply_all(rules)
        };
        if node.items().is_none() {
            return apply(node, path);
        }
        let mut items = node.items_mut().iter_mut().enumerate();
        items.try_for_each(|(index, item)| {
            let origin = item.origin.as_deref().cloned();
            apply(
                item,
                origin.unwrap_or_else(|| path.with(Step::Index(index))),
            )
        })
    }

    /// Takes a value that is about to move, and has it remember its place.
    fn lift(&mut self, keys: &str) -> Option<Node> {
        let mut node = self.node.take(keys)?;
        node.origin = Some(Arc::new(self.path.join(keys)));
        Some(node)
    }

    fn leave_out(&mut self, keys: &str, reason: std::fmt::Arguments<'_>) {
        if let Some(node) = self.node.take(keys) {
            let path = self.path.join(keys);
            self.notes.unmodelled(path, &node, &reason.to_string());
        }
    }

    fn retire(&mut self, keys: &str) {
        if let Some(node) = self.node.take(keys) {
            let path = self.path.join(keys);
            (self.notes).ignored(path, &node, "kops no longer reads this field");
        }
    }

    fn lacks(&mut self, keys: &str) {
        let version = self.version;
        self.leave_out(keys, format_args!("{version} has no such field"));
    }

    /// kops ignores a key that is spelt as in another version, so it must not take effect here.
    fn relocate(&mut self, from: &str, to: &str) {
        let version = self.version;
        self.leave_out(to, format_args!("in {version} this field is `{from}`"));
        if let Some(node) = self.lift(from) {
            self.node.put(to, node);
        }
    }

    fn cloud_name(&mut self) -> Result<(), Problem> {
        let Some(node) = self.node.take("cloudProvider") else {
            return Ok(());
        };
        let known = CLOUDS.iter().find(|(name, _)| node.as_text() == Some(name));
        if let Some((_, key)) = known {
            let settings = node.with(Content::Mapping(Arc::default()));
            self.node.put(&format!("cloudProvider.{key}"), settings);
        } else if node.as_text() != Some("") {
            let names = CLOUDS.map(|(name, _)| name).join(", ");
            let message = format!(
                "in {} this is the name of a cloud: one of {names}",
                self.version
            );
            return Err(invalid(&self.path.join("cloudProvider"), &node, message));
        }
        Ok(())
    }

    fn on_cloud(&mut self, from: &str, to: &str, others: OtherClouds) -> Result<(), Problem> {
        let Some(node) = self.lift(from) else {
            return Ok(());
        };
        let cloud = cloud_of(to);
        let reason = format!("this is a setting of {cloud}, and `cloudProvider` is not {cloud}");
        if self.node.get(&format!("cloudProvider.{cloud}")).is_some() {
            self.node.put(&format!("cloudProvider.{to}"), node);
        } else if matches!(others, OtherClouds::Ignored)
            || node.items().is_some_and(<[_]>::is_empty)
            || (self.notes.is_incomplete && self.node.get("cloudProvider").is_none())
        {
            self.notes.ignored(self.path.join(from), &node, &reason);
        } else {
            return Err(invalid(
                &self.path.join(from),
                &node,
                format!("{reason}; remove it"),
            ));
        }
        Ok(())
    }

    fn rename_key(&mut self, from: &str, to: &str) -> Result<(), Problem> {
        let Some(node) = self.lift(from) else {
            return Ok(());
        };
        if self.node.get(to).is_some() {
            let message = format!("this key means the same as `{to}`; keep one");
            return Err(invalid(&self.path.join(from), &node, message));
        }
        self.node.put(to, node);
        Ok(())
    }

    fn unwrap(&mut self, keys: &str, inner: &str) -> Result<(), Problem> {
        let Some(mut wrapper) = self.node.take(keys) else {
            return Ok(());
        };
        let path = self.path.join(keys);
        if let Some(mut node) = wrapper.take(inner) {
            node.origin = Some(Arc::new(path.join(inner)));
            self.node.put(keys, node);
        }
        let expected = format!("a mapping with the key `{inner}`");
        let others = wrapper
            .entries()
            .ok_or_else(|| mismatch(&path, &wrapper, &expected))?;
        for (key, node) in others.iter().filter(|(_, node)| !node.is_null()) {
            let reason = format!("{} has no such field", self.version);
            self.notes
                .unmodelled(path.with(Step::Key(key.clone())), node, &reason);
        }
        Ok(())
    }

    fn disable(&mut self, flag: &str, field: &str) -> Result<(), Problem> {
        let Some(node) = self.node.take(flag) else {
            return Ok(());
        };
        let path = self.path.join(flag);
        if node
            .as_bool()
            .ok_or_else(|| mismatch(&path, &node, "true or false, without quotes"))?
        {
            let earlier = self.node.get(field).and_then(Node::as_text);
            if earlier.is_some_and(|value| !matches!(value, "" | "none")) {
                let message = format!("this overrides `{field}`, as in kops; keep one");
                self.notes.doubt(&path, &node, message);
            }
            self.node.put(field, node.with("none".into()));
        }
        Ok(())
    }

    fn split_at_commas(&mut self, keys: &str) -> Result<(), Problem> {
        if let Some(node) = self.node.get_mut(keys) {
            let text = node
                .as_text()
                .ok_or_else(|| mismatch(&self.path.join(keys), node, "text"))?;
            let items = text
                .split(',')
                .map(|item| Node::new(item.into(), node.line));
            node.content = Content::List(Arc::new(items.collect()));
        }
        Ok(())
    }

    fn pairs_to_map(&mut self, keys: &str) -> Result<(), Problem> {
        let Some(node) = self.node.get_mut(keys) else {
            return Ok(());
        };
        let path = self.path.join(keys);
        let items = node
            .items()
            .ok_or_else(|| mismatch(&path, node, "a list"))?;
        let mut entries = Entries::new();
        for (index, item) in items.iter().enumerate() {
            let refuse = |message| invalid(&path.with(Step::Index(index)), item, message);
            let pair = item.as_text().and_then(|text| text.split_once('='));
            let (key, value) = pair.ok_or_else(|| refuse("expected text in the form key=value"))?;
            if entries
                .insert(key.into(), Node::new(value.into(), item.line))
                .is_some()
            {
                return Err(refuse("an earlier item has the same key; keep one"));
            }
        }
        node.content = Content::Mapping(Arc::new(entries));
        Ok(())
    }
}

/// Replaces one text with another, in a field or in its items.
pub(super) fn respell(parent: &mut Node, keys: &str, from: &str, to: &str) {
    let replace = |node: &mut Node| {
        if node.as_text() == Some(from) {
            node.content = to.into();
        }
    };
    if let Some(node) = parent.get_mut(keys) {
        node.items_mut().iter_mut().for_each(replace);
        replace(node);
    }
}
