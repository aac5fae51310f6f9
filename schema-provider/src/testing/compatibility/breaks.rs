//! The changes between two records that break a configuration or stored state.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::limits::{is_implied, items, narrower_type, narrower_validators};
use super::record::RULES;

const UPGRADE: &str = "raise the struct's `version`, and convert stored state in `upgrade`";

pub(super) fn between(old: &Value, new: &Value) -> Vec<String> {
    let mut found = Vec::new();
    let start = |has_state: bool| Comparison {
        old: &old["structs"],
        new: &new["structs"],
        strands_state: has_state,
        is_argument: false,
        seen: HashSet::new(),
        found: Vec::new(),
    };
    let mut provider = start(false);
    provider.structs("provider", &old["provider"], &new["provider"], false);
    found.append(&mut provider.found);
    let kinds = [
        ("resources", ""),
        ("data_sources", "data."),
        ("ephemeral_resources", "ephemeral."),
        ("functions", "function "),
    ];
    for (kind, prefix) in kinds {
        for (name, old) in members(&old[kind]) {
            let (path, new) = (format!("{prefix}{name}"), &new[kind][name]);
            let mut comparison = start(kind == "resources" && version(old) == version(new));
            match kind {
                _ if new.is_null() => comparison.report(
                    &path,
                    "is no longer served",
                    "serve it still, as `deprecated`",
                ),
                "functions" => comparison.function(&path, old, new),
                "resources" => comparison.resource(&path, old, new),
                _ => comparison.structs(&path, old, new, false),
            }
            found.append(&mut comparison.found);
        }
    }
    found
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object
        .as_object()
        .into_iter()
        .flatten()
        .filter(|(name, _)| *name != RULES)
}

fn version(root: &Value) -> u64 {
    root["version"].as_u64().unwrap_or(0)
}

fn is(record: &Value, flag: &str) -> bool {
    record["is"]
        .as_str()
        .is_some_and(|flags| flags.split(' ').any(|own| own == flag))
}

struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
    /// Whether there is stored state, and no new version that could convert it.
    strands_state: bool,
    /// Whether values are a function's arguments, whose objects must name every attribute.
    is_argument: bool,
    /// The pairs of structs that have been compared, and whether as outputs.
    seen: HashSet<(&'a str, &'a str, bool)>,
    found: Vec<String>,
}

impl<'a> Comparison<'a> {
    fn report(&mut self, path: &str, change: &str, cure: &str) {
        self.found.push(format!("{path}: {change}; {cure}"));
    }

    fn resource(&mut self, path: &str, old: &'a Value, new: &'a Value) {
        if version(new) < version(old) {
            self.report(
                path,
                "has a lower `version` than stored state",
                "never lower it",
            );
        }
        if old["sdk_v2_until"] != new["sdk_v2_until"] && !old["sdk_v2_until"].is_null() {
            self.report(
                path,
                "has another `sdk_v2_until`",
                "restore it, since it says who wrote stored state",
            );
        }
        self.structs(path, old, new, false);

        let (path, old, new) = (
            format!("{path} identity"),
            &old["identity"],
            &new["identity"],
        );
        if old.is_null() {
            return;
        }
        if new.is_null() || version(new) < version(old) {
            return self.report(
                &path,
                "is gone, or has a lower `version`",
                "restore it, since stored state holds it",
            );
        }
        let types = |structs: &'a Value, root: &Value| -> Vec<_> {
            let attributes = members(&structs[root["struct"].as_str().unwrap_or_default()]);
            let mut types: Vec<_> = attributes
                .map(|(name, record)| (name, &record["type"]))
                .collect();
            types.sort_by_key(|(name, _)| *name);
            types
        };
        self.strands_state = version(old) == version(new);
        if self.strands_state && types(self.old, old) != types(self.new, new) {
            let cure = "raise its `version`, and convert stored ones in `upgrade_identity`";
            self.report(&path, "has other attributes", cure);
        }
        self.structs(&path, old, new, false);
    }

    fn function(&mut self, path: &str, old: &'a Value, new: &'a Value) {
        let (before, after) = (items(&old["parameters"]), items(&new["parameters"]));
        let fixed = |all: &[Value]| all.iter().filter(|one| !is(one, "variadic")).count();
        if fixed(before) != fixed(after) || before.len() > after.len() {
            return self.report(
                path,
                "takes another number of arguments",
                "serve that under a new name",
            );
        }
        self.is_argument = true;
        for (index, (old, new)) in before.iter().zip(after).enumerate() {
            self.attribute(&format!("{path}, argument {}", index + 1), old, new, false);
        }
        self.value(
            &format!("{path}, result"),
            &old["result"],
            &new["result"],
            true,
        );
    }

    /// `old` and `new` name them. In an output, the user sets nothing.
    fn structs(&mut self, path: &str, old: &'a Value, new: &'a Value, is_output: bool) {
        let (Some(old), Some(new)) = (old["struct"].as_str(), new["struct"].as_str()) else {
            return;
        };
        if !self.seen.insert((old, new, is_output)) {
            return;
        }
        let (old, new) = (&self.old[old], &self.new[new]);
        for (name, before) in members(old) {
            let path = format!("{path}.{name}");
            let heir = members(new)
                .find(|(_, after)| items(&after["renamed_from"]).contains(&json!(name)));
            match (&new[name], heir) {
                (Value::Null, Some((heir, _))) => self.report(
                    &path,
                    &format!("was renamed to `{heir}`, which `renamed_from` mends in state alone"),
                    "keep the old name beside the new, as `deprecated`",
                ),
                (Value::Null, None) => {
                    self.report(&path, "was removed", "keep it, as `deprecated`")
                }
                (after, _) => self.attribute(&path, before, after, is_output),
            }
        }
        if is_output {
            return;
        }
        for (name, added) in members(new).filter(|(name, _)| old[name].is_null()) {
            let path = format!("{path}.{name}");
            if self.is_argument {
                self.report(
                    &path,
                    "is new, and a call must give every attribute of an object",
                    "serve that under a new name",
                );
            } else if is(added, "required") || is(added, "demanded") {
                self.report(
                    &path,
                    "is new and required",
                    "make it optional, or give it a `default`",
                );
            }
            if self.strands_state && is(added, "force_new") && !added["default"].is_null() {
                self.report(
                    &path,
                    "is new, and its default would replace every stored object",
                    UPGRADE,
                );
            }
        }
        let is_new = |name: &Value| name.as_str().is_some_and(|name| old[name].is_null());
        let checks = |record: &Value| {
            items(&record[RULES])
                .iter()
                .filter(|rule| !rule["check"].is_null())
                .count()
        };
        for rule in items(&new[RULES]) {
            // A check is known only by its message, which may be reworded.
            let is_reworded = !rule["check"].is_null() && checks(new) <= checks(old);
            if !is_reworded && !is_implied(rule, items(&old[RULES]), &is_new) {
                self.report(
                    path,
                    &format!("has the new rule {rule}"),
                    "warn in `validate` instead",
                );
            }
        }
    }

    fn attribute(&mut self, path: &str, old: &'a Value, new: &'a Value, is_output: bool) {
        let gained = |flag| is(new, flag) && !is(old, flag);
        let lost = |flag| is(old, flag) && !is(new, flag);
        let is_settable = !is_output && !is(old, "read_only");
        let is_filled = |record| is(record, "computed") || is(record, "read_only");
        let lacks = |key: &str| {
            items(&old[key])
                .iter()
                .any(|name| !items(&new[key]).contains(name))
        };
        let default = |record: &Value| match &record["default"] {
            Value::Null => "none".to_owned(),
            value => value.to_string(),
        };
        let new_default = format!(
            "has the default {} in place of {}",
            default(new),
            default(old)
        );
        let changes = [
            (
                !is_output && (gained("required") || (gained("demanded") && !is(old, "required"))),
                "is required now",
                "keep it optional",
            ),
            (
                is_settable && gained("read_only"),
                "can no longer be set",
                "make it `computed`, and `deprecated`",
            ),
            (
                !is_output && is_filled(old) && !is_filled(new) && old["default"].is_null(),
                "is no longer computed, so plans would clear what the API chose",
                "keep `computed`",
            ),
            (
                is_settable && !is(old, "required") && old["default"] != new["default"],
                &new_default,
                "restore it, since users who leave it out would get a change",
            ),
            (
                is_settable
                    && (gained("force_new") || (gained("force_new_if") && !is(old, "force_new"))),
                "replaces the resource now, where it was updated",
                "update it in place, or refuse the change in `plan`",
            ),
            (
                is_settable && !is(new, "read_only") && (gained("block") || lost("block")),
                "has changed between a block and an attribute",
                "restore its `nesting`",
            ),
            (
                gained("sensitive"),
                "is sensitive now, which fails outputs that show it",
                "add a sensitive attribute beside it",
            ),
            (
                !is_output && (gained("write_only") || lost("write_only")),
                "has changed in `write_only`",
                "add another attribute beside it",
            ),
            (
                is_settable && gained("checked"),
                "has a new `validate` function or conversion",
                "warn in the resource's `validate` instead",
            ),
            (
                is_settable && lost("equivalent"),
                "has lost `equivalent`, so plans would show other spellings",
                "keep it",
            ),
            (
                is_settable && (gained("zero_is_unset") || lost("zero_is_unset")),
                "gives a zero another meaning",
                "restore `zero_is_unset` as it was",
            ),
            (
                is_settable && lost("skip_nulls"),
                "no longer takes null entries",
                "keep `skip_nulls`",
            ),
            (
                lacks("env"),
                &format!("has lost an environment variable of {}", old["env"]),
                "keep it as a second `env`",
            ),
            (
                lacks("renamed_from"),
                "has lost a `renamed_from` that stored state may need",
                "keep it",
            ),
        ];
        for (_, change, cure) in changes.into_iter().filter(|change| change.0) {
            self.report(path, change, cure);
        }
        self.value(path, old, new, !is_settable);
    }

    fn value(&mut self, path: &str, old: &'a Value, new: &'a Value, is_output: bool) {
        if old["type"] != new["type"] {
            let change = format!("has the type {} in place of {}", new["type"], old["type"]);
            return self.report(path, &change, "add an attribute of the new type beside it");
        }
        for change in narrower_type(old, new) {
            if !is_output {
                self.report(path, &change, "take all that it took before");
            } else if self.strands_state {
                self.report(
                    path,
                    &format!("{change}, but stored state may not agree"),
                    UPGRADE,
                );
            }
        }
        if !is_output {
            for change in narrower_validators(old, new) {
                let cure = "take all that it took before, with a warning if need be; if it does \
                            so already, edit this line of the record";
                self.report(path, &change, cure);
            }
            if !old["format"].is_null() && new["format"].is_null() {
                self.report(path, "no longer compares by meaning", "keep its type");
            }
        }
        if !old["each"].is_null() {
            self.value(&format!("{path}[*]"), &old["each"], &new["each"], is_output);
        }
        if !is_output {
            let (old, new) = (&old["keys"], &new["keys"]);
            for change in [narrower_type(old, new), narrower_validators(old, new)].concat() {
                self.report(
                    path,
                    &format!("each key {change}"),
                    "take all that it took before",
                );
            }
        }
        self.structs(path, old, new, is_output);
    }
}
