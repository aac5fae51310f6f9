//! Fields for which Terraform sends no value: write-only ones in state, and most of a data source.

use std::collections::BTreeMap;

use schema_provider::{__private, Context, Plan, Result};
use schema_runtime::Schema;
use serde_json::{Value, json};

use crate::echo::{self, Echo, Quirks};
use terraform_provider_lab::{self as lab, Lab};

/// It has no zero.
#[derive(Schema)]
enum Mode {
    Fast,
    Safe,
}

#[derive(Schema)]
struct Login {
    #[schema(required)]
    mode: Mode,
    #[schema(entries)]
    claims: BTreeMap<String, String>,
}

#[derive(Schema)]
struct Vault {
    note: String,
    #[schema(required, write_only)]
    mode: Option<Mode>,
    #[schema(write_only, entries)]
    keys: BTreeMap<String, String>,
    #[schema(write_only)]
    login: Vec<Login>,
    #[schema(write_only, nesting = "single")]
    admin: Option<Login>,
    #[schema(write_only, nullable)]
    flag: Option<bool>,
}

impl Quirks for Vault {
    fn written(self, _: &Context<Lab>) -> Result<Self> {
        assert!(self.mode.is_some() && self.admin.is_some() && self.flag == Some(false));
        assert_eq!([&self.keys["b"], &self.login[0].claims["c"]], ["2", "3"]);
        Ok(self)
    }

    fn reread(self) -> Self {
        assert!(self.keys.is_empty() && self.login.is_empty() && self.admin.is_none());
        self
    }

    fn plan(plan: &mut Plan<'_, Self>) -> Result<()> {
        plan.prior().and(plan.planned()).map(drop)
    }
}

#[test]
fn write_only_blocks_stay_in_state_and_hinder_no_call() {
    let login = json!({ "mode": "Safe", "claims": [{ "key": "c", "value": "3" }] });
    let mut config = json!({
        "mode": "Fast", "login": [login], "admin": login, "flag": [{ "value": false }],
        "keys": [{ "key": "a", "value": "1" }, { "key": "b", "value": "2" }],
    });
    let client = echo::client::<Vault>();
    let created = client.create(&config);
    let husk = json!({ "key": null, "value": null });
    assert_eq!(created["keys"], json!([husk, husk]));
    config["note"] = json!("new");
    let updated = client.converge(&created, &config);
    assert_eq!(client.apply(&updated, &Value::Null).clean(), Value::Null);
}

#[derive(Schema)]
struct Unreadable {
    #[schema(required, write_only)]
    mode: Mode,
    #[schema(required)]
    stored: Mode,
    account: Vec<Account>,
}

#[derive(Schema)]
struct Account {
    #[schema(lookup(optional))]
    name: String,
    #[schema(required, write_only)]
    access: Mode,
}

impl Quirks for Unreadable {}

#[test]
fn a_withheld_field_without_a_zero_stops_the_server_by_name() {
    let server = lab::server()
        .resource::<Echo<Unreadable>>("lab_a")
        .data_source::<Echo<Unreadable>>("lab_a");
    let mistakes = __private::mistakes(&server);
    assert!(mistakes.iter().all(|text| text.contains("`Option<T>`")));
    let mut places: Vec<_> = mistakes
        .iter()
        .filter_map(|text| text.split(" is ").next())
        .collect();
    places.sort_unstable();
    assert_eq!(
        places,
        [
            r#"in the data source "lab_a", `account[0].access`"#,
            r#"in the data source "lab_a", `mode`"#,
            r#"in the data source "lab_a", `stored`"#,
            r#"in the resource "lab_a", `account[0].access`"#,
            r#"in the resource "lab_a", `mode`"#,
        ]
    );
}
