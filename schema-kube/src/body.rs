//! An object in the API's form.

use kops_types::kubernetes::server_owned;
use serde_json::{Value, json};

use crate::served::Served;

/// As the server would hold it.
pub(crate) fn whole<S: Served>(object: &S::State) -> Value {
    let (mut body, collection) = (json!(object), S::description().collection());
    body["apiVersion"] = collection.api_version().into();
    body["kind"] = collection.kind().into();
    S::adjust_body(&mut body, object);
    body
}

/// As it is sent, without what only the server writes.
pub(crate) fn to_send<S: Served>(object: &S::State) -> Value {
    let mut body = whole::<S>(object);
    server_owned::remove(&mut body);
    body
}
