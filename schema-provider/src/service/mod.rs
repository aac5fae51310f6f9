//! The provider's calls, from request bytes to response bytes.

mod call;
mod configuration;
mod data_source;
mod describe;
mod planning;
mod registry;
mod resource;
mod stored;
pub(crate) mod typed;
pub(crate) mod withheld;

use bytes::Bytes;
use prost::Message;
use tonic::Status;

pub(crate) use self::call::GRACE_PERIOD;
use self::call::{Call, catch_panic};
pub(crate) use self::registry::Service;
use crate::protocol::calls::{
    CallFunctionResponse, DiagnosticsFirst, DiagnosticsSecond, FunctionError, Reply,
};
use crate::{Diagnostic, Result};

impl Service {
    /// Answers one call. It blocks, and needs a Tokio runtime only to run the author's futures.
    pub(crate) fn call(&self, method: &str, request: Bytes) -> Result<Vec<u8>, Status> {
        let _span = tracing::info_span!("call", method).entered();
        tracing::debug!(bytes = request.len(), "received");
        let unsupported = |what: &str| {
            let mut call = self.begin();
            call.fail(Diagnostic::new(format!(
                "This provider does not support {what}"
            )));
            call.finish()
        };
        match method {
            "GetProviderSchema" => Ok(describe::provider(self).encode_to_vec()),
            "ValidateProviderConfig" => self.answer(request, configuration::validate_provider),
            "ConfigureProvider" => self.answer(request, configuration::configure),
            "ValidateResourceConfig" => self.answer(request, configuration::validate_resource),
            "ValidateDataResourceConfig" => {
                self.answer(request, configuration::validate_data_source)
            }
            "UpgradeResourceState" => self.answer(request, stored::upgrade),
            "MoveResourceState" => self.answer(request, stored::move_state),
            "PlanResourceChange" => self.answer(request, planning::plan),
            "ApplyResourceChange" => self.answer(request, resource::apply),
            "ReadResource" => self.answer(request, resource::read),
            "ImportResourceState" => self.answer(request, resource::import),
            "ReadDataSource" => self.answer(request, data_source::read),
            "StopProvider" => {
                self.cancel_running_calls();
                Ok(Vec::new())
            }
            // An empty message says that there are none.
            "GetFunctions" | "GetResourceIdentitySchemas" => Ok(Vec::new()),
            "CallFunction" => {
                let error = FunctionError {
                    text: "This provider has no functions".into(),
                };
                Ok(CallFunctionResponse { error }.encode_to_vec())
            }
            "UpgradeResourceIdentity" => Ok(DiagnosticsSecond {
                diagnostics: unsupported("resource identities"),
            }
            .encode_to_vec()),
            _ if method.contains("EphemeralResource") => Ok(DiagnosticsFirst {
                diagnostics: unsupported("ephemeral resources"),
            }
            .encode_to_vec()),
            _ => Err(Status::unimplemented(format!(
                "this provider does not support {method}"
            ))),
        }
    }

    fn answer<Request: Message + Default, Response: Reply>(
        &self,
        request: Bytes,
        handle: for<'a> fn(&'a Self, &mut Call<'a>, &Request) -> Result<Response>,
    ) -> Result<Vec<u8>, Status> {
        let request = Request::decode(request)
            .map_err(|error| Status::invalid_argument(error.to_string()))?;
        let mut call = self.begin();
        // Validators and equivalences are the author's code too, and run almost anywhere.
        let handled = catch_panic(|| handle(self, &mut call, &request));
        let mut response = handled
            .unwrap_or_else(|panic| Err(call.redacted(panic)))
            .unwrap_or_else(|error| {
                call.fail(error);
                Response::default()
            });
        *response.diagnostics() = call.finish();
        Ok(response.encode_to_vec())
    }
}
