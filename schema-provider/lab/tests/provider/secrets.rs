//! Secrets that reach the author's code by other ways than a plan or today's state.

use schema_provider::{Context, Result};
use schema_runtime::Schema;
use serde_json::{Value, json};

use crate::echo::{self, Quirks};
use terraform_provider_lab::Lab;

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
