//! The provider's calls, from request bytes to response bytes.

mod call;
mod configuration;
mod data_source;
mod describe;
mod planning;
mod resource;
mod stored;
pub(crate) mod typed;
pub(crate) mod withheld;

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bytes::Bytes;
use prost::Message;
use tokio_util::sync::CancellationToken;
use tonic::Status;

pub(crate) use self::call::GRACE_PERIOD;
use self::call::{Call, catch_panic};
use self::configuration::Configuration;
use self::typed::{DataSourceCode, ProviderCode, ResourceCode, Served};
use crate::protocol::calls::{
    CallFunctionResponse, DiagnosticsFirst, DiagnosticsSecond, FunctionError, Reply,
};
use crate::{Diagnostic, Result};

pub(crate) struct Service {
    provider: Served<ProviderCode>,
    pub(crate) resources: BTreeMap<String, Served<ResourceCode>>,
    pub(crate) data_sources: BTreeMap<String, Served<DataSourceCode>>,
    session: Mutex<Session>,
}

#[derive(Default)]
struct Session {
    configuration: Configuration,
    /// Shared by the calls that are running.
    cancellation: CancellationToken,
}

impl Service {
    pub(crate) fn new(provider: Served<ProviderCode>) -> Self {
        Self {
            provider,
            resources: BTreeMap::new(),
            data_sources: BTreeMap::new(),
            session: Mutex::default(),
        }
    }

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

    /// Later calls run as usual: in attach mode the process outlives the run that was stopped.
    pub(crate) fn cancel_running_calls(&self) {
        std::mem::take(&mut self.session().cancellation).cancel();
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

    fn begin<'a>(&self) -> Call<'a> {
        let session = self.session();
        Call::new(session.configuration.clone(), session.cancellation.clone())
    }

    fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn resource(&self, name: &str) -> Result<&Served<ResourceCode>> {
        self.resources
            .get(name)
            .ok_or_else(|| format!("This provider has no resource type {name:?}").into())
    }

    fn data_source(&self, name: &str) -> Result<&Served<DataSourceCode>> {
        self.data_sources
            .get(name)
            .ok_or_else(|| format!("This provider has no data source {name:?}").into())
    }
}
