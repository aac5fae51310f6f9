//! No error shows a sensitive value.

use std::collections::BTreeMap;
use std::fmt::Debug;

use schema_runtime::{Bytes, Duration, Schema, Value};
use schema_tests::showcase::*;
use serde_json::json;

use crate::both_paths::refused;

const SECRET: &str = "4815162342";

#[track_caller]
fn assert_hidden<T: Schema + Debug + PartialEq>(value: Value) {
    let error = refused::<T>(value);
    let shown = format!("{error} {error:?}");
    assert!(!shown.contains(&SECRET[..6]), "{shown}");
}

#[test]
fn sensitive_and_write_only_values_stay_out_of_errors() {
    let text = format!("x{SECRET}");
    let cases = [
        json!({ "password": SECRET[..7] }),
        json!({ "pin": text }),
        json!({ "pin": 4_815_162_342.5 }),
        json!({ "pin": SECRET.repeat(3) }),
        json!({ "bootstrap_code": 4_815_162_342_u64 }),
        json!({ "limits": { "a": text } }),
        json!({ "limits": { SECRET: "x" } }),
        json!({ "limits": text }),
        json!({ "login": [{ "user": text }] }),
        json!({ "login": [{ "protocol": text }] }),
        json!({ "login": text }),
    ];
    for value in cases {
        assert_hidden::<Secrets>(value);
    }
}

#[test]
fn parsers_and_the_users_own_errors_do_not_leak_them() {
    fn quotes(text: &str) -> Result<(), String> {
        Err(format!("{text} is too weak"))
    }
    fn prints(secrets: &Secrets) -> Result<(), String> {
        Err(format!("{secrets:?}"))
    }
    #[derive(Schema, Debug, Default, PartialEq)]
    struct Keys {
        #[schema(validate = quotes)]
        phrase: Option<String>,
        der: Option<Bytes>,
        document: Option<Value>,
        lifetime: Option<Duration>,
        mode: Option<FileMode>,
        custom: Option<Custom>,
        #[schema(entries)]
        by_name: BTreeMap<String, u8>,
    }
    #[derive(Schema, Debug, PartialEq)]
    struct Vault {
        #[schema(sensitive)]
        keys: Option<Keys>,
        #[schema(validate = prints)]
        secrets: Option<Secrets>,
    }
    let text = format!("{SECRET}!");
    for name in ["phrase", "der", "document", "lifetime", "mode"] {
        assert_hidden::<Vault>(json!({ "keys": { name: text } }));
    }
    assert_hidden::<Vault>(json!({ "keys": { "custom": { "even": 481_516_231 } } }));
    assert_hidden::<Vault>(
        json!({ "keys": { "by_name": vec![json!({ "key": text, "value": 1 }); 2] } }),
    );
    assert_hidden::<Vault>(json!({ "secrets": { "password": text } }));
}

#[test]
fn syntax_error_does_not_quote_the_text() {
    let error =
        Secrets::expand_json(format!(r#"{{"password": "{SECRET}" "#).as_bytes()).unwrap_err();
    assert!(!format!("{error} {error:?}").contains(SECRET), "{error}");
}

#[test]
fn other_values_are_shown() {
    assert!(
        refused::<Scalars>(json!({ "flag": SECRET }))
            .to_string()
            .contains(SECRET)
    );
}
