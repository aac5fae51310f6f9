//! Every move between the four forms of a secret's data.

use schema_runtime::Bytes;
use schema_tests::{Cluster, Workspace};
use serde_json::{Value, json};

use crate::{apply_and_settle, planned_changes};

const FORMS: [&str; 4] = ["data", "binary_data", "data_wo", "binary_data_wo"];

fn base64(text: &str) -> String {
    Bytes::from(text.as_bytes()).to_string()
}

fn is_write_only(form: &str) -> bool {
    form.ends_with("_wo")
}

/// Adds entries in one form to the arguments of a secret.
fn give(secret: &mut Value, form: &str, entries: &[(&str, &str)], revision: u8) {
    for &(key, text) in entries {
        secret[form][key] = json!(if form.starts_with("binary") {
            base64(text)
        } else {
            text.to_owned()
        });
    }
    if is_write_only(form) {
        secret[format!("{form}_revision")] = revision.into();
    }
}

/// One secret. If it is `shared`, another client adds an entry before the move.
struct Move {
    from: &'static str,
    to: &'static str,
    shared: bool,
}

impl Move {
    fn all() -> impl Iterator<Item = Self> {
        let pairs = FORMS.into_iter().flat_map(|a| FORMS.map(|b| (a, b)));
        pairs.flat_map(|(from, to)| [false, true].map(|shared| Self { from, to, shared }))
    }

    fn name(&self) -> String {
        format!("{}-to-{}-{}", self.from, self.to, self.shared).replace('_', "-")
    }

    /// The entry of the others was hidden, and is drift once `data` claims the whole map.
    fn uncovers_drift(&self) -> bool {
        self.shared && is_write_only(self.from) && self.to == "data"
    }

    fn expected(&self) -> Value {
        let mut entries = json!({"word": base64("new-word")});
        if self.shared && (self.to != "data" || self.uncovers_drift()) {
            entries["theirs"] = base64("their-word").into();
        }
        // `data` is computed, so taking it out of the configuration takes out no entry.
        if (self.from, self.to) == ("data", "binary_data") {
            entries["dropped"] = base64("old-extra").into();
        }
        entries
    }
}

fn configure(workspace: &Workspace, fill: impl Fn(&Move, &mut Value)) {
    let mut root = json!({});
    for step in Move::all() {
        let secret = &mut root["resource"]["kubernetes_secret_v1"][step.name()];
        secret["metadata"] = json!({"name": step.name(), "labels": {"shared": step.shared}});
        fill(&step, secret);
    }
    workspace.write("main.tf.json", format!("{root:#}"));
}

pub(crate) fn every_move_stores_the_new_value_and_spares_others(
    workspace: &Workspace,
    cluster: &Cluster,
) {
    let old = [("word", "old-word"), ("dropped", "old-extra")];
    configure(workspace, |step, secret| give(secret, step.from, &old, 1));
    workspace.apply();
    let patch = json!({"stringData": {"theirs": "their-word"}}).to_string();
    let names: Vec<_> = Move::all()
        .filter(|step| step.shared)
        .map(|step| step.name())
        .collect();
    let mut call = vec!["patch", "--patch", &patch, "secret"];
    call.extend(names.iter().map(String::as_str));
    cluster.kubectl(&call).success();

    let new = [("word", "new-word")];
    configure(workspace, |step, secret| give(secret, step.to, &new, 2));
    workspace.apply();
    let (live, state) = (cluster.get(&["secrets"]), workspace.state());
    for step in Move::all() {
        let name = step.name();
        let mut secrets = live["items"].as_array().unwrap().iter();
        let secret = secrets.find(|secret| secret["metadata"]["name"] == name);
        assert_eq!(secret.unwrap()["data"], step.expected(), "{name}");

        let mut resources = state["resources"].as_array().unwrap().iter();
        let stored = resources.find(|resource| resource["name"] == name).unwrap();
        let holds = |text| [text, &base64(text)].map(|form| stored.to_string().contains(form));
        assert_eq!(holds("old-word"), [false; 2], "{name}");
        let is_hidden = holds("new-word") == [false; 2];
        assert_eq!(is_hidden, is_write_only(step.to), "{name}");
    }

    let mut drifted: Vec<_> = Move::all()
        .filter(Move::uncovers_drift)
        .map(|step| format!("kubernetes_secret_v1.{} update", step.name()))
        .collect();
    drifted.sort();
    assert_eq!(planned_changes(&workspace.plan()), drifted);
    workspace.destroy();
}

pub(crate) fn a_revision_sends_its_own_map_alone(workspace: &Workspace, cluster: &Cluster) {
    let apply = |word, text_revision, binary_revision| {
        let mut secret = json!({"metadata": {"name": "both"}});
        give(&mut secret, "data_wo", &[("a", word)], text_revision);
        give(
            &mut secret,
            "binary_data_wo",
            &[("b", word)],
            binary_revision,
        );
        let root = json!({"resource": {"kubernetes_secret_v1": {"both": secret}}});
        workspace.write("main.tf.json", format!("{root:#}"));
        apply_and_settle(workspace);
        cluster.get(&["secret", "both"])["data"].take()
    };
    let entries = |a, b| json!({"a": base64(a), "b": base64(b)});
    assert_eq!(apply("first", 1, 1), entries("first", "first"));
    assert_eq!(apply("second", 2, 1), entries("second", "first"));
    assert_eq!(apply("third", 2, 2), entries("second", "third"));
}
