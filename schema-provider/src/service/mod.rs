//! The provider's calls, from request bytes to response bytes.

mod call;
mod configuration;
mod data_source;
mod describe;
mod ephemeral;
mod function;
mod identity;
pub(crate) mod mistakes;
pub(crate) mod planning;
mod registry;
mod resource;
pub(crate) mod signature;
mod stored;
mod time_limit;
pub(crate) mod typed;

use bytes::Bytes;
use prost::Message;
use tonic::Status;

pub(crate) use self::call::Call;
pub(crate) use self::call::GRACE_PERIOD;
use self::call::catch_panic;
pub(crate) use self::registry::Service;
#[cfg(feature = "testing")]
pub(crate) use self::resource::JUST_IMPORTED;
use crate::Result;
use crate::protocol::calls::Reply;

impl Service {
    /// Answers one call. It blocks, and needs a Tokio runtime only to run the author's futures.
    pub(crate) fn call(&self, method: &str, request: Bytes) -> Result<Vec<u8>, Status> {
        let _span = tracing::info_span!("call", method).entered();
        tracing::debug!(bytes = request.len(), "received");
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
            "GetFunctions" => Ok(describe::functions(self).encode_to_vec()),
            "CallFunction" => Ok(function::call(self, &decode(request)?).encode_to_vec()),
            "GetResourceIdentitySchemas" => Ok(describe::identities(self).encode_to_vec()),
            "UpgradeResourceIdentity" => self.answer(request, stored::upgrade_identity),
            "ValidateEphemeralResourceConfig" => {
                self.answer(request, configuration::validate_ephemeral_resource)
            }
            "OpenEphemeralResource" => self.answer(request, ephemeral::open),
            "RenewEphemeralResource" => self.answer(request, ephemeral::renew),
            "CloseEphemeralResource" => self.answer(request, ephemeral::close),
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
        let request = decode(request)?;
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
        #[cfg(feature = "testing")]
        if let Some(journal) = &mut self.session().journal {
            journal.extend_from_slice(response.diagnostics());
        }
        Ok(response.encode_to_vec())
    }
}

fn decode<Request: Message + Default>(request: Bytes) -> Result<Request, Status> {
    Request::decode(request).map_err(|error| Status::invalid_argument(error.to_string()))
}
