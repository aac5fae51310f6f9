//! Calls the server in this process as Terraform would, and holds every answer to its rules.

use std::fs;
use std::path::PathBuf;

use schema_provider::__private::{Verdict, is_compatible, is_state, plan_is_valid};
use schema_provider::{__private, Server};
use schema_runtime::table::{Attribute, Block, Type};
use schema_runtime::{Schema, Scope, Table};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

use crate::wire::{Message, conform};
use terraform_provider_lab::Widget;
use terraform_provider_lab::{self as lab, Lab};

pub(crate) const TOKEN: &str = "token-of-the-provider";

pub(crate) struct Client {
    server: Server<Lab>,
    runtime: Runtime,
    folder: TempDir,
    type_name: &'static str,
    table: &'static Table,
}

/// A diagnostic reads `path: summary: detail`.
#[derive(Debug, Default)]
pub(crate) struct Reply {
    pub(crate) state: Value,
    pub(crate) replaces: Vec<String>,
    pub(crate) errors: Vec<String>,
    pub(crate) warnings: Vec<String>,
}

impl Reply {
    pub(crate) fn of(state: Value, diagnostics: Vec<Message>) -> Self {
        let mut reply = Self {
            state,
            ..Self::default()
        };
        for found in diagnostics {
            let text = format!(
                "{}: {}: {}",
                found.get(4).path(),
                found.get(2).text(),
                found.get(3).text()
            );
            let is_error = found.get(1).text() == "1";
            if is_error {
                &mut reply.errors
            } else {
                &mut reply.warnings
            }
            .push(text);
        }
        reply
    }

    /// The state of a call that had nothing to say.
    #[track_caller]
    pub(crate) fn clean(self) -> Value {
        assert!(
            self.errors.is_empty() && self.warnings.is_empty(),
            "{:#?} {:#?}",
            self.errors,
            self.warnings
        );
        self.state
    }

    #[track_caller]
    pub(crate) fn only_error(&self) -> &str {
        assert_eq!(self.errors.len(), 1, "{:#?}", self.errors);
        &self.errors[0]
    }
}

#[track_caller]
pub(crate) fn demand(verdict: Verdict) {
    if let Err(fault) = verdict {
        panic!("Terraform would refuse this: {fault}");
    }
}

impl Client {
    pub(crate) fn widgets() -> Self {
        Self::new("lab_widget", Widget::schema())
    }

    pub(crate) fn new(type_name: &'static str, table: &'static Table) -> Self {
        Self::serving(lab::server(), type_name, table)
    }

    pub(crate) fn serving(
        server: Server<Lab>,
        type_name: &'static str,
        table: &'static Table,
    ) -> Self {
        let runtime = Builder::new_multi_thread()
            .worker_threads(1)
            .enable_all()
            .build()
            .unwrap();
        let client = Self {
            server,
            runtime,
            folder: TempDir::new().unwrap(),
            type_name,
            table,
        };
        client
            .configure(&json!({ "folder": client.folder.path(), "token": TOKEN }))
            .clean();
        client
    }

    pub(crate) fn block(&self) -> Block {
        self.table.block(Scope::Resource)
    }

    pub(crate) fn try_call(&self, method: &str, request: Message) -> Result<Message, String> {
        let _runtime = self.runtime.enter();
        __private::call(&self.server, method, request.0.into()).map(Message)
    }

    pub(crate) fn call(&self, method: &str, request: Message) -> Message {
        self.try_call(method, request).unwrap()
    }

    pub(crate) fn request(&self) -> Message {
        Message::default().with(1, self.type_name)
    }

    pub(crate) fn configure(&self, config: &Value) -> Reply {
        let request =
            Message::default().with_value(2, Lab::schema().block(Scope::Resource), config);
        Reply::of(Value::Null, self.call("ConfigureProvider", request).all(1))
    }

    pub(crate) fn validate(&self, config: &Value) -> Reply {
        let allows_write_only = Message::default().with_number(2, 1);
        let request = self
            .request()
            .with_value(2, self.block(), config)
            .with(3, allows_write_only);
        Reply::of(
            Value::Null,
            self.call("ValidateResourceConfig", request).all(1),
        )
    }

    #[track_caller]
    pub(crate) fn plan(&self, prior: &Value, config: &Value) -> Reply {
        let block = self.block();
        let request = self
            .request()
            .with_value(2, block, prior)
            .with_value(4, block, config);
        let response = self.call("PlanResourceChange", request);
        let mut reply = Reply::of(response.get(1).value(block), response.all(4));
        reply.replaces = response.all(2).iter().map(Message::path).collect();
        assert!(
            response.all(5).is_empty(),
            "the plan claims the legacy type system"
        );
        if reply.errors.is_empty() && !config.is_null() {
            demand(plan_is_valid(
                block,
                &conform(block, prior),
                &conform(block, config),
                &reply.state,
            ));
        }
        reply
    }

    /// Plans and applies in place. A null `prior` creates, and a null `config` destroys.
    #[track_caller]
    pub(crate) fn apply(&self, prior: &Value, config: &Value) -> Reply {
        let block = self.block();
        let planned = self.plan(prior, config).clean();
        let request = self
            .request()
            .with_value(2, block, prior)
            .with_value(3, block, &planned);
        let response = self.call("ApplyResourceChange", request.with_value(4, block, config));
        let reply = Reply::of(response.get(1).value(block), response.all(3));
        demand(is_state(block, &reply.state));
        if reply.errors.is_empty() {
            demand(is_compatible(Type::Object(block), &planned, &reply.state));
        }
        reply
    }

    /// Applies, refreshes, and demands that the next plan is empty.
    #[track_caller]
    pub(crate) fn converge(&self, prior: &Value, config: &Value) -> Value {
        let mut applied = self.apply(prior, config);
        // A configuration may write a block that the API had made up.
        (applied.warnings).retain(|warning| !warning.contains("has displaced"));
        let applied = applied.clean();
        let refreshed = self.read(&applied).clean();
        self.assert_plan_is_empty(&refreshed, config);
        refreshed
    }

    #[track_caller]
    pub(crate) fn create(&self, config: &Value) -> Value {
        self.converge(&Value::Null, config)
    }

    #[track_caller]
    pub(crate) fn assert_plan_is_empty(&self, prior: &Value, config: &Value) {
        let planned = self.plan(prior, config).clean();
        let changes = self.block().attributes().map(Attribute::name);
        let changes = changes.filter(|name| planned[name] != prior[name]);
        let changes: Vec<_> = changes
            .map(|name| format!("{name}: {} -> {}", prior[name], planned[name]))
            .collect();
        assert!(
            changes.is_empty(),
            "the plan is not empty:\n{}",
            changes.join("\n")
        );
    }

    pub(crate) fn read(&self, prior: &Value) -> Reply {
        self.state_call(
            "ReadResource",
            self.request().with_value(2, self.block(), prior),
        )
    }

    /// Imports and reads.
    pub(crate) fn import(&self, id: &str) -> Reply {
        let response = self.call("ImportResourceState", self.request().with(2, id));
        let Some(stub) = response.all(1).pop() else {
            return Reply::of(Value::Null, response.all(2));
        };
        self.state_call(
            "ReadResource",
            self.request().with(2, stub.get(2)).with(3, stub.get(3)),
        )
    }

    pub(crate) fn upgrade(&self, version: usize, stored: &impl ToString) -> Reply {
        let raw = Message::default().with(1, stored.to_string());
        self.state_call(
            "UpgradeResourceState",
            self.request().with_number(2, version).with(3, raw),
        )
    }

    pub(crate) fn state_call(&self, method: &str, request: Message) -> Reply {
        let response = self.call(method, request);
        let reply = Reply::of(response.get(1).value(self.block()), response.all(2));
        demand(is_state(self.block(), &reply.state));
        reply
    }

    pub(crate) fn read_data_source(&self, config: &Value) -> Reply {
        let block = self.table.block(Scope::DataSource);
        let response = self.call(
            "ReadDataSource",
            self.request().with_value(2, block, config),
        );
        Reply::of(response.get(1).value(block), response.all(2))
    }

    /// Where the API keeps an object.
    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(format!("{name}.json"))
    }

    pub(crate) fn stored(&self, name: &str) -> Value {
        serde_json::from_slice(&fs::read(self.file(name)).unwrap()).unwrap()
    }

    /// Changes an object behind Terraform's back.
    pub(crate) fn tamper(&self, name: &str, attribute: &str, value: Value) {
        let mut stored = self.stored(name);
        stored[attribute] = value;
        fs::write(self.file(name), stored.to_string()).unwrap();
    }
}

/// The configuration of a widget named `a`.
pub(crate) fn widget(mut attributes: Value) -> Value {
    attributes["name"] = json!("a");
    attributes
}
