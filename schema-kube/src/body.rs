//! An object as it is sent.

use kops_types::kubernetes::{Object, server_owned};
use serde_json::{Value, json};

/// The object with its type, and without what only the server writes.
pub(crate) fn of<K: Object>(object: &K) -> Value {
    let mut body = json!(object);
    body["apiVersion"] = K::API_VERSION.into();
    body["kind"] = K::KIND.into();
    server_owned::remove(&mut body);
    body
}
