//! Settings that come from the environment.

use schema_provider::testing::{Harness, json};
use schema_provider::{Context, DataSource, Diagnostic, Provider, Result, Server};
use schema_runtime::Schema;
use schema_tests::{Tool, Workspace};
use serde_json::Value;

use crate::echo::{Echo, Quirks};
use crate::process::PROGRAM;

#[derive(Schema)]
struct Settings {
    #[schema(required, sensitive, length = 6.., env = "T_TOKEN", env = "T_OLD_TOKEN")]
    token: String,
    #[schema(default = 3, range = 1..=9, env = "T_RETRIES")]
    retries: u8,
    #[schema(env = "T_INSECURE")]
    insecure: Option<bool>,
    #[schema(env = "T_FILE", conflicts_with(text))]
    file: Option<String>,
    text: Option<String>,
    proxy: Proxy,
}

#[derive(Schema, Default)]
struct Proxy {
    #[schema(env = "T_PROXY")]
    url: Option<String>,
}

impl Quirks for Settings {}

impl Provider for Settings {
    type Config = Self;

    async fn configure(_: &Context, settings: Self) -> Result<Self> {
        if settings.retries == 9 {
            return Err(format!("{} was refused", settings.token).into());
        }
        Ok(settings)
    }
}

#[derive(Schema)]
struct Seen {
    json: String,
}

impl DataSource for Seen {
    type Provider = Settings;
    type State = Self;

    async fn read(context: &Context<Settings>, _: Self) -> Result<Self> {
        Ok(Self {
            json: context.provider().flatten().to_string(),
        })
    }
}

fn configured(settings: Value, variables: &[(&str, &str)]) -> Result<Value, Diagnostic> {
    let server = Server::new("example.test/test/t").data_source::<Seen>("t_seen");
    let harness = Harness::new(server).configure(settings);
    let harness = variables
        .iter()
        .fold(harness, |harness, (name, value)| harness.env(name, value));
    Ok(harness.data_source("t_seen", json!({}))?["json"]
        .as_str()
        .unwrap()
        .parse()?)
}

const TOKEN: (&str, &str) = ("T_TOKEN", "hunter22");

#[test]
fn the_configuration_comes_first_then_each_variable_then_the_default() {
    let old = ("T_OLD_TOKEN", "older-token");
    let token =
        |settings, variables: &[_]| configured(settings, variables).unwrap()["token"].take();
    assert_eq!(
        token(json!({ "token": "written" }), &[TOKEN, old]),
        "written"
    );
    assert_eq!(token(json!({}), &[TOKEN, old]), TOKEN.1);
    assert_eq!(token(json!({}), &[("T_TOKEN", ""), old]), old.1);
    assert_eq!(configured(json!({}), &[TOKEN]).unwrap()["retries"], 3);
    let variables = [
        TOKEN,
        ("T_RETRIES", "5"),
        ("T_INSECURE", "0"),
        ("T_PROXY", "p"),
    ];
    let seen = configured(json!({}), &variables).unwrap();
    assert_eq!(
        [
            &seen["retries"],
            &seen["insecure"],
            &seen["proxy"][0]["url"]
        ],
        [&json!(5), &json!(false), &json!("p")]
    );
}

#[test]
fn what_the_user_wrote_wins_over_a_variable_that_conflicts_with_it() {
    let seen = configured(json!({ "text": "t" }), &[TOKEN, ("T_FILE", "f")]).unwrap();
    assert_eq!(seen["file"], Value::Null);
}

#[test]
fn an_error_names_the_variable_and_no_secret() {
    let cases: [(&[_], _, _); 5] = [
        (&[], "token", "T_TOKEN or T_OLD_TOKEN"),
        (
            &[("T_OLD_TOKEN", "hunt")],
            "token",
            "from the environment variable T_OLD_TOKEN",
        ),
        (&[TOKEN, ("T_RETRIES", "10")], "retries", "T_RETRIES"),
        (
            &[TOKEN, ("T_INSECURE", "yes")],
            "insecure",
            "T_INSECURE: It sets insecure, and must be true or false",
        ),
        (
            &[TOKEN, ("T_RETRIES", "9")],
            "",
            "(sensitive value) was refused",
        ),
    ];
    for (variables, path, words) in cases {
        let error = configured(json!({}), variables).unwrap_err();
        assert_eq!(error.path().to_string(), path);
        assert!(
            error.to_string().contains(words) && !error.to_string().contains("hunt"),
            "{error}"
        );
    }
}

#[test]
fn a_variable_outside_the_providers_configuration_stops_the_server() {
    let server = terraform_provider_lab::server().resource::<Echo<Settings>>("lab_echo");
    let mistakes = schema_provider::__private::mistakes(&server).join("\n");
    assert!(
        mistakes.contains("`token` has `env`") && mistakes.contains("`proxy.url` has `env`"),
        "{mistakes}"
    );
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_required_setting_can_come_from_the_environment_under_the_real_tools() {
    for tool in Tool::BOTH {
        let workspace = Workspace::new(tool).with_provider("example.test/test/lab", PROGRAM);
        let module = json!({
            "terraform": { "required_providers": { "lab": { "source": "example.test/test/lab" } } },
            "resource": { "lab_widget": { "a": { "name": "a" } } },
        });
        workspace.write("main.tf.json", module.to_string());
        workspace.run(&["validate"]).success();
        assert!(workspace.run(&["plan"]).failure().contains("LAB_FOLDER"));
        let workspace = workspace.with_env("LAB_FOLDER", "api");
        workspace.apply();
        assert!(workspace.path().join("api/a.json").exists());
    }
}
