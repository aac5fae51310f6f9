//! An object in the API's form.

use kops_types::kubernetes::{Object, server_owned};
use serde_json::{Value, json};

use crate::Quirks;

/// As the server would hold it.
pub(crate) fn whole<Q: Quirks>(object: &Q::Kind) -> Value {
    let mut body = json!(object);
    body["apiVersion"] = Q::Kind::API_VERSION.into();
    body["kind"] = Q::Kind::KIND.into();
    Q::amend_body(&mut body, object);
    body
}

/// As it is sent, without what only the server writes.
pub(crate) fn to_send<Q: Quirks>(object: &Q::Kind) -> Value {
    let mut body = whole::<Q>(object);
    server_owned::remove(&mut body);
    body
}
