//! Entry points without a socket, for this workspace's tests, benchmarks and fuzz targets. Nothing
//! here is public API.

#![allow(missing_docs, clippy::missing_errors_doc)]

use std::fmt;

pub use bytes::Bytes;
use prost::Message;
use schema_runtime::{Scope, Table};
use serde_json::Value;

use crate::Server;
use crate::lifecycle::upgrade::{self, StoredBy};
use crate::protocol::calls::{PlanRequest, PlanResponse};
use crate::protocol::{Diagnostic, DynamicValue};
use crate::tree::{WireShape, decode, encode, json};

/// Answers one call of the protocol, such as `PlanResourceChange`.
///
/// Only a call that runs one of the author's `async` functions needs a Tokio runtime.
pub fn call<P>(server: &Server<P>, method: &str, request: Bytes) -> Result<Vec<u8>, String> {
    server
        .service
        .call(method, request)
        .map_err(|status| status.message().to_owned())
}

/// What `serve` would refuse to start with.
pub fn mistakes<P>(server: &Server<P>) -> &[String] {
    &server.mistakes
}

/// The wire form of one resource type.
pub struct Codec(WireShape);

impl Codec {
    pub fn new(table: &'static Table) -> Self {
        Self(WireShape::new(table.block(Scope::Resource)))
    }

    /// Msgpack of attribute values. A missing attribute is unset.
    pub fn encode(&self, value: &Value) -> Result<Vec<u8>, String> {
        let node = json::read(&self.0, value.clone()).map_err(text)?;
        Ok(encode::msgpack(&self.0, &node))
    }

    /// Attribute values of msgpack, with null for each unknown.
    pub fn decode(&self, msgpack: &[u8]) -> Result<Value, String> {
        let node = decode::msgpack(&self.0, msgpack).map_err(text)?;
        Ok(json::write_object(&self.0, &node))
    }

    /// Decodes msgpack and encodes it again, unknowns included.
    pub fn recode(&self, msgpack: &[u8]) -> Result<Vec<u8>, String> {
        let node = decode::msgpack(&self.0, msgpack).map_err(text)?;
        Ok(encode::msgpack(&self.0, &node))
    }

    /// Msgpack of stored JSON, upgraded by shape.
    pub fn upgrade(&self, stored: &[u8], by_sdk_v2: bool) -> Result<Vec<u8>, String> {
        let stored_by = if by_sdk_v2 {
            StoredBy::SdkV2
        } else {
            StoredBy::Exact
        };
        let node =
            json::parse(stored).and_then(|stored| upgrade::upgrade(&self.0, stored, stored_by));
        Ok(encode::msgpack(&self.0, &node.map_err(text)?))
    }

    /// A request for `PlanResourceChange`, as large as Terraform's. A null prior plans a create.
    pub fn plan_request(
        &self,
        type_name: &str,
        prior: &Value,
        config: &Value,
    ) -> Result<Bytes, String> {
        let config = DynamicValue::from(self.encode(config)?);
        let request = PlanRequest {
            type_name: type_name.to_owned(),
            prior_state: self.encode(prior)?.into(),
            proposed_new_state: config.clone(),
            config,
            ..PlanRequest::default()
        };
        Ok(request.encode_to_vec().into())
    }

    /// The planned state in a response to `PlanResourceChange`, or its first error.
    pub fn planned_state(&self, response: &[u8]) -> Result<Value, String> {
        let response = PlanResponse::decode(response).map_err(text)?;
        match response
            .diagnostics
            .iter()
            .find(|found| found.severity == Diagnostic::ERROR)
        {
            Some(error) => Err(format!("{}: {}", error.summary, error.detail)),
            None => self.decode(&response.planned_state.unwrap_or_default().msgpack),
        }
    }
}

impl fmt::Debug for Codec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Codec").finish_non_exhaustive()
    }
}

fn text(error: impl fmt::Display) -> String {
    format!("{error}")
}

#[cfg(feature = "testing")]
pub use crate::testing::{
    compatibility::compatibility_record, conform::*, rules::*, tool::literal,
};
