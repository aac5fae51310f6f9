//! A request and a response for each call.

use bytes::Bytes;
use prost::Message;

use super::{AttributePath, Diagnostic, DynamicValue, IdentityData, RawState, Timestamp};

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ValidateProviderRequest {
    #[prost(message, required, tag = "1")]
    pub(crate) config: DynamicValue,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ConfigureRequest {
    #[prost(message, required, tag = "2")]
    pub(crate) config: DynamicValue,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ValidateResourceRequest {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) config: DynamicValue,
    #[prost(message, required, tag = "3")]
    pub(crate) client_capabilities: ClientCapabilities,
}

#[derive(Message)]
pub(crate) struct ClientCapabilities {
    #[prost(bool, tag = "2")]
    pub(crate) write_only_attributes_allowed: bool,
}

/// Validates or reads a data source, or validates or opens an ephemeral resource.
#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct DataSourceRequest {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) config: DynamicValue,
}

/// Any response whose diagnostics have tag 1, and that carries nothing else.
#[derive(Message)]
pub(crate) struct DiagnosticsFirst {
    #[prost(message, repeated, tag = "1")]
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// Any response whose diagnostics have tag 2, and that carries nothing else.
#[derive(Message)]
pub(crate) struct DiagnosticsSecond {
    #[prost(message, repeated, tag = "2")]
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// Upgrades a state or an identity.
#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct UpgradeRequest {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(int64, tag = "2")]
    pub(crate) version: i64,
    #[prost(message, required, tag = "3")]
    pub(crate) raw_state: RawState,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct MoveRequest {
    #[prost(string, tag = "2")]
    pub(crate) source_type_name: String,
    #[prost(int64, tag = "3")]
    pub(crate) source_version: i64,
    #[prost(message, required, tag = "4")]
    pub(crate) source_state: RawState,
    #[prost(string, tag = "5")]
    pub(crate) target_type_name: String,
    #[prost(bytes = "bytes", tag = "6")]
    pub(crate) source_private: Bytes,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ReadRequest {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) current_state: DynamicValue,
    #[prost(bytes = "bytes", tag = "3")]
    pub(crate) private: Bytes,
    #[prost(message, optional, tag = "6")]
    pub(crate) current_identity: Option<IdentityData>,
}

/// Answers an upgrade, and the read of a data source.
#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct StateResponse {
    #[prost(message, optional, tag = "1")]
    pub(crate) state: Option<DynamicValue>,
    #[prost(message, repeated, tag = "2")]
    pub(crate) diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct PlanRequest {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) prior_state: DynamicValue,
    #[prost(message, required, tag = "3")]
    pub(crate) proposed_new_state: DynamicValue,
    #[prost(message, required, tag = "4")]
    pub(crate) config: DynamicValue,
    #[prost(message, optional, tag = "8")]
    pub(crate) prior_identity: Option<IdentityData>,
    #[prost(bytes = "bytes", tag = "5")]
    pub(crate) prior_private: Bytes,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct PlanResponse {
    #[prost(message, optional, tag = "1")]
    pub(crate) planned_state: Option<DynamicValue>,
    #[prost(message, repeated, tag = "2")]
    pub(crate) requires_replace: Vec<AttributePath>,
    #[prost(message, repeated, tag = "4")]
    pub(crate) diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "7")]
    pub(crate) planned_identity: Option<IdentityData>,
    #[prost(bytes = "bytes", tag = "3")]
    pub(crate) planned_private: Bytes,
    /// Asks Terraform for the leniency that it shows the Go SDK.
    #[prost(bool, tag = "5")]
    pub(crate) legacy_type_system: bool,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ApplyRequest {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) prior_state: DynamicValue,
    #[prost(message, required, tag = "3")]
    pub(crate) planned_state: DynamicValue,
    #[prost(message, required, tag = "4")]
    pub(crate) config: DynamicValue,
    #[prost(message, optional, tag = "7")]
    pub(crate) planned_identity: Option<IdentityData>,
    #[prost(bytes = "bytes", tag = "5")]
    pub(crate) planned_private: Bytes,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ApplyResponse {
    #[prost(message, optional, tag = "1")]
    pub(crate) new_state: Option<DynamicValue>,
    #[prost(message, repeated, tag = "3")]
    pub(crate) diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "5")]
    pub(crate) new_identity: Option<IdentityData>,
    #[prost(bytes = "bytes", tag = "2")]
    pub(crate) private: Bytes,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ImportRequest {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(string, tag = "2")]
    pub(crate) id: String,
    #[prost(message, optional, tag = "4")]
    pub(crate) identity: Option<IdentityData>,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ImportResponse {
    #[prost(message, repeated, tag = "1")]
    pub(crate) imported: Vec<ImportedResource>,
    #[prost(message, repeated, tag = "2")]
    pub(crate) diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ImportedResource {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) state: DynamicValue,
    #[prost(bytes = "bytes", tag = "3")]
    pub(crate) private: Bytes,
    #[prost(message, optional, tag = "4")]
    pub(crate) identity: Option<IdentityData>,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct ReadResponse {
    #[prost(message, optional, tag = "1")]
    pub(crate) state: Option<DynamicValue>,
    #[prost(message, repeated, tag = "2")]
    pub(crate) diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "5")]
    pub(crate) identity: Option<IdentityData>,
    #[prost(bytes = "bytes", tag = "3")]
    pub(crate) private: Bytes,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct MoveResponse {
    #[prost(message, optional, tag = "1")]
    pub(crate) state: Option<DynamicValue>,
    #[prost(message, repeated, tag = "2")]
    pub(crate) diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "4")]
    pub(crate) identity: Option<IdentityData>,
    #[prost(bytes = "bytes", tag = "3")]
    pub(crate) private: Bytes,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct IdentityResponse {
    #[prost(message, optional, tag = "1")]
    pub(crate) identity: Option<IdentityData>,
    #[prost(message, repeated, tag = "2")]
    pub(crate) diagnostics: Vec<Diagnostic>,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct OpenResponse {
    #[prost(message, repeated, tag = "1")]
    pub(crate) diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "2")]
    pub(crate) renew_at: Option<Timestamp>,
    #[prost(message, optional, tag = "3")]
    pub(crate) result: Option<DynamicValue>,
    #[prost(bytes = "bytes", tag = "4")]
    pub(crate) private: Bytes,
}

/// Renews or closes an ephemeral resource.
#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct OpenedRequest {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(bytes = "bytes", tag = "2")]
    pub(crate) private: Bytes,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct RenewResponse {
    #[prost(message, repeated, tag = "1")]
    pub(crate) diagnostics: Vec<Diagnostic>,
    #[prost(message, optional, tag = "2")]
    pub(crate) renew_at: Option<Timestamp>,
    #[prost(bytes = "bytes", tag = "3")]
    pub(crate) private: Bytes,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct CallFunctionRequest {
    #[prost(string, tag = "1")]
    pub(crate) name: String,
    #[prost(message, repeated, tag = "2")]
    pub(crate) arguments: Vec<DynamicValue>,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct CallFunctionResponse {
    #[prost(message, optional, tag = "1")]
    pub(crate) result: Option<DynamicValue>,
    #[prost(message, optional, tag = "2")]
    pub(crate) error: Option<FunctionError>,
}

#[derive(Message)]
#[prost(skip_debug)]
pub(crate) struct FunctionError {
    #[prost(string, tag = "1")]
    pub(crate) text: String,
    #[prost(int64, optional, tag = "2")]
    pub(crate) argument: Option<i64>,
}

/// A response that carries diagnostics.
pub(crate) trait Reply: Message + Default {
    fn diagnostics(&mut self) -> &mut Vec<Diagnostic>;
}

macro_rules! replies {
    ($($response:ty),*) => {$(
        impl Reply for $response {
            fn diagnostics(&mut self) -> &mut Vec<Diagnostic> {
                &mut self.diagnostics
            }
        }
    )*};
}

replies!(
    DiagnosticsFirst,
    DiagnosticsSecond,
    StateResponse,
    PlanResponse,
    ApplyResponse,
    ImportResponse,
    ReadResponse,
    MoveResponse,
    IdentityResponse,
    OpenResponse,
    RenewResponse
);

impl StateResponse {
    pub(crate) fn of(state: impl Into<DynamicValue>) -> Self {
        Self {
            state: Some(state.into()),
            diagnostics: Vec::new(),
        }
    }
}
