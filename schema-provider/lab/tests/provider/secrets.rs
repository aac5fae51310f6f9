//! Secrets that reach the author's code by other ways than a plan or today's state.

use schema_provider::{__private, Context, DataSource, Plan, Provider, Result, Server};
use schema_runtime::{Schema, Scope, Table};
use serde_json::{Value, json};

use crate::client::Client;
use crate::echo::{self, Quirks};
use crate::wire::Message;
use terraform_provider_lab::{self as lab, Lab};

#[derive(Schema)]
#[schema(version = 1)]
struct Account {
    note: String,
    #[schema(computed_only, sensitive)]
    token: String,
    #[schema(renamed_from = "auth")]
    login: Vec<Login>,
}

#[derive(Schema)]
struct Login {
    #[schema(sensitive, renamed_from = "pass")]
    password: String,
}

impl Quirks for Account {
    fn written(mut self, context: &Context<Lab>) -> Result<Self> {
        for token in ["first-made", "second-made"] {
            self.token = token.into();
            context.checkpoint(&self);
        }
        Err("refused first-made and second-made".into())
    }

    fn upgrade(context: &Context, state: &Value) -> Result<()> {
        context.warn(state.to_string());
        Err(state.to_string().into())
    }
}

#[test]
fn the_secrets_of_every_checkpoint_stay_out_of_the_error_that_follows() {
    for prior in [Value::Null, json!({ "note": "old" })] {
        let reply = echo::client::<Account>().apply(&prior, &json!({ "note": "new" }));
        let blanked = "refused (sensitive value) and (sensitive value)";
        assert!(reply.only_error().contains(blanked), "{reply:?}");
    }
}

#[test]
fn an_upgrade_cannot_quote_a_secret_of_an_earlier_name_or_shape() {
    let stored = json!({ "note": "plain", "auth": { "pass": "hunter2" }, "token": ["hunter3"] });
    let reply = echo::client::<Account>().upgrade(0, &stored);
    for message in [reply.only_error(), &reply.warnings[0]] {
        assert!(
            message.contains("plain") && !message.contains("hunter"),
            "{message}"
        );
    }
}

fn from_environment(name: &str) -> String {
    format!("{name}-of-the-environment")
}

/// Serves as configuration, resource and data source, and quotes all that it has.
#[derive(Schema, Debug)]
struct Vault {
    #[schema(lookup)]
    name: Option<String>,
    #[schema(sensitive, default = from_environment("token"))]
    token: String,
    #[schema(default = Door { key: from_environment("key") })]
    door: Door,
}

#[derive(Schema, Debug)]
struct Door {
    #[schema(sensitive)]
    key: String,
}

impl Quirks for Vault {
    fn written(self, _: &Context<Lab>) -> Result<Self> {
        Err(format!("{self:?}").into())
    }

    fn plan(plan: &mut Plan<'_, Self>) -> Result<()> {
        match plan.planned()? {
            Some(vault) if vault.name.is_some() => Err(format!("{vault:?}").into()),
            _ => Ok(()),
        }
    }
}

impl Provider for Vault {
    type Config = Self;

    async fn configure(context: &Context, config: Self) -> Result<Self> {
        context.warn(format!("{config:?}"));
        Ok(config)
    }
}

impl DataSource for Vault {
    type Provider = Lab;
    type State = Self;

    async fn read(_: &Context<Lab>, lookup: Self) -> Result<Self> {
        Err(format!("{lookup:?}").into())
    }
}

#[derive(Schema)]
struct Visit {}

impl DataSource for Visit {
    type Provider = Vault;
    type State = Self;

    async fn read(context: &Context<Vault>, _: Self) -> Result<Self> {
        Err(format!("{:?}", context.provider()).into())
    }
}

#[track_caller]
fn assert_quotes_no_default(message: &str) {
    assert!(
        message.contains("Vault {") && !message.contains("environment"),
        "{message}"
    );
}

#[test]
fn the_default_of_a_secret_is_blanked_in_a_resource_and_a_data_source() {
    let client = echo::client::<Vault>();
    assert_quotes_no_default(client.apply(&Value::Null, &json!({})).only_error());
    assert_quotes_no_default(
        client
            .plan(&Value::Null, &json!({ "name": "a" }))
            .only_error(),
    );
    let server = lab::server().data_source::<Vault>("lab_vault");
    let client = Client::serving(server, "lab_vault", Vault::schema());
    assert_quotes_no_default(client.read_data_source(&json!({})).only_error());
}

#[test]
fn the_default_of_a_secret_of_the_provider_is_blanked_in_every_call() {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let _entered = runtime.enter();
    let server = Server::new("example.test/test/lab").data_source::<Visit>("lab_visit");
    let call = |method, request: Message, table: &'static Table| {
        let request = request.with_value(2, table.block(Scope::Resource), &json!({}));
        Message(__private::call(&server, method, request.0.into()).unwrap())
    };
    let configured = call("ConfigureProvider", Message::default(), Vault::schema());
    assert_quotes_no_default(&configured.get(1).get(2).text());
    let request = Message::default().with(1, "lab_visit");
    let read = call("ReadDataSource", request, Visit::schema());
    assert_quotes_no_default(&read.get(2).get(2).text());
}
