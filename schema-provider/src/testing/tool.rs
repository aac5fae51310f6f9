//! The commands, through a real `tofu` or `terraform` that attaches to this process.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use schema_runtime::table::Type;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::client::ResourceClient;
use super::conform::{UNKNOWN, conform, holds_unknown};
use super::driver::Driver;
use super::failure::{Failure, FailureKind, Outcome};
use super::planned::Planned;
use crate::server::local_name;
use crate::{plugin, protocol};

const STATE_FILE: &str = "terraform.tfstate";

pub(super) struct Tool<'a> {
    resource: ResourceClient<'a>,
    program: &'a OsStr,
    address: &'a str,
    attachment: String,
    folder: TempDir,
    state: Value,
}

impl<'a> Tool<'a> {
    pub(super) fn new(
        resource: ResourceClient<'a>,
        program: &'a OsStr,
        address: &'a str,
    ) -> Outcome<Self> {
        let _runtime = resource.client.runtime().enter();
        let attachment = plugin::attach(Arc::clone(&resource.client.service), address);
        let tool = Self {
            resource,
            program,
            address,
            attachment: attachment.map_err(broken)?,
            folder: TempDir::new().map_err(broken)?,
            state: Value::Null,
        };
        tool.write("empty.tfrc", "")?;
        Ok(tool)
    }

    fn write(&self, file: &str, text: &str) -> Outcome {
        fs::write(self.folder.path().join(file), text).map_err(broken)
    }

    /// A null `config` leaves the resource out.
    fn configure(&self, config: &Value) -> Outcome {
        assert!(
            !holds_unknown(config),
            "a real tool cannot be given `UNKNOWN`"
        );
        let (client, provider) = (self.resource.client, local_name(self.address));
        let settings = Type::Object(client.service.provider.shape().block);
        let mut module = json!({
            "terraform": { "required_providers": { provider: { "source": self.address } } },
            "provider": { provider: literal(settings, &client.settings) },
        });
        if !config.is_null() {
            let mut body = literal(Type::Object(self.resource.shape.block), config);
            body["provider"] = provider.into();
            module["resource"] = json!({ self.resource.name: { "test": body } });
        }
        self.write("main.tf.json", &module.to_string())
    }

    /// Gives the standard output.
    fn run(&self, arguments: &[&str]) -> Outcome<Vec<u8>> {
        let client = self.resource.client;
        let earlier = client.journal(protocol::Diagnostic::ERROR).len();
        let mut command = Command::new(self.program);
        // The user's own workspace, backend and flags are not this test's.
        for (name, _) in std::env::vars_os() {
            if name.to_str().is_some_and(|name| name.starts_with("TF_")) {
                command.env_remove(name);
            }
        }
        let output = command
            .args(arguments)
            .current_dir(&self.folder)
            .env("TF_REATTACH_PROVIDERS", &self.attachment)
            .env("TF_CLI_CONFIG_FILE", self.folder.path().join("empty.tfrc"))
            .envs([
                ("TF_CLI_ARGS", "-no-color"),
                ("TF_INPUT", "0"),
                ("CHECKPOINT_DISABLE", "1"),
            ])
            .output()
            .map_err(|error| broken(format!("cannot start {}: {error}", self.program.display())))?;
        if output.status.success() {
            return Ok(output.stdout);
        }
        let errors = client
            .journal(protocol::Diagnostic::ERROR)
            .split_off(earlier);
        if !errors.is_empty() {
            return Err(Failure::of_errors(FailureKind::Error, errors));
        }
        let complaint = without_source(&String::from_utf8_lossy(&output.stderr));
        Err(broken(format!(
            "`{} {}` failed:\n{complaint}",
            self.program.display(),
            arguments[0]
        )))
    }

    fn read_state(&self, file: impl AsRef<Path>) -> Outcome<Value> {
        let text = fs::read(self.folder.path().join(file)).unwrap_or_default();
        let state: Value = serde_json::from_slice(&text).unwrap_or_default();
        let instance = &state["resources"][0]["instances"][0];
        match instance["schema_version"].as_i64() {
            Some(version) => self.resource.upgrade(version, &instance["attributes"]),
            None => Ok(Value::Null),
        }
    }
}

impl Driver for Tool<'_> {
    fn state(&self) -> &Value {
        &self.state
    }

    fn plan(&mut self, config: &Value) -> Outcome<Planned> {
        self.configure(config)?;
        self.run(&["plan", "-out=plan"])?;
        let mut plan: Value =
            serde_json::from_slice(&self.run(&["show", "-json", "plan"])?).map_err(broken)?;
        let mut change = plan["resource_changes"][0]["change"].take();
        let mut after = change["after"].take();
        show_unknowns(&mut after, &change["after_unknown"]);
        let block = self.resource.shape.block;
        Ok(Planned {
            block,
            before: conform(block, &change["before"]),
            after: conform(block, &after),
            replaces: !change["actions"][1].is_null(),
        })
    }

    fn apply(&mut self, config: &Value) -> Outcome {
        self.configure(config)?;
        let outcome = self.run(&["apply", "-auto-approve"]);
        self.state = self.read_state(STATE_FILE)?;
        outcome.map(drop)
    }

    fn import(&mut self, id: &str, config: &Value) -> Outcome<Value> {
        self.configure(config)?;
        self.write("imported.tfstate", "")?;
        let address = format!("{}.test", self.resource.name);
        self.run(&["import", "-state=imported.tfstate", &address, id])?;
        self.read_state("imported.tfstate")
    }

    fn destroy(&mut self) -> Outcome {
        self.apply(&Value::Null)
    }

    fn load(&mut self, version: u32, stored: &Value) -> Outcome {
        let resource = json!({
            "mode": "managed",
            "type": self.resource.name,
            "name": "test",
            "provider": format!("provider[{}]", json!(self.address)),
            "instances": [{ "schema_version": version, "attributes": stored }],
        });
        let state =
            json!({ "version": 4, "serial": 1, "lineage": "test", "resources": [resource] });
        self.write(STATE_FILE, &state.to_string())?;
        self.state = self.read_state(STATE_FILE)?;
        Ok(())
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
fn broken(cause: impl ToString) -> Failure {
    Failure::new(FailureKind::Tool, cause.to_string())
}

/// Drops the numbered lines in which the tool quotes the configuration, secrets and all.
fn without_source(complaint: &str) -> String {
    let is_source = |line: &str| {
        let number = line.split_once(':').map(|(number, _)| number.trim());
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    };
    let lines = complaint.split_inclusive('\n');
    lines.filter(|line| !is_source(line)).collect()
}

fn show_unknowns(value: &mut Value, unknown: &Value) {
    match (value, unknown) {
        (value, Value::Bool(true)) => *value = UNKNOWN.into(),
        (Value::Array(items), Value::Array(unknown)) => {
            for (item, unknown) in items.iter_mut().zip(unknown) {
                show_unknowns(item, unknown);
            }
        }
        (Value::Object(members), Value::Object(unknown)) => {
            for (key, unknown) in unknown {
                show_unknowns(members.entry(key).or_insert(Value::Null), unknown);
            }
        }
        _ => {}
    }
}

/// A value in the syntax of `.tf.json`, where every string is a template.
pub fn literal(ty: Type, value: &Value) -> Value {
    match (ty, value) {
        // The type that stands beside it has no literal.
        (Type::Dynamic, Value::Object(typed)) if typed.contains_key("type") => {
            untyped_literal(&value["value"])
        }
        (Type::List(element) | Type::Set(element), Value::Array(items)) => items
            .iter()
            .map(|item| literal(element.ty(), item))
            .collect(),
        (Type::Map(_, element), Value::Object(entries)) => entries
            .iter()
            .map(|(key, item)| (escape(key), literal(element.ty(), item)))
            .collect(),
        (Type::Object(block), Value::Object(_)) => block
            .attributes()
            .map(|attribute| (attribute, &value[attribute.name()]))
            .filter(|(_, value)| !value.is_null())
            .map(|(attribute, value)| (attribute.name(), literal(attribute.ty(), value)))
            .collect(),
        _ => untyped_literal(value),
    }
}

fn untyped_literal(value: &Value) -> Value {
    match value {
        Value::String(text) => escape(text).into(),
        Value::Array(items) => items.iter().map(untyped_literal).collect(),
        Value::Object(entries) => entries
            .iter()
            .map(|(key, item)| (escape(key), untyped_literal(item)))
            .collect(),
        _ => value.clone(),
    }
}

fn escape(text: &str) -> String {
    text.replace("${", "$${").replace("%{", "%%{")
}
