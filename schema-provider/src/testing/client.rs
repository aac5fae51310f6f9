//! Calls the server in this process, and holds each answer to Terraform's rules.

use std::cell::Cell;
use std::sync::{Arc, mpsc};

use bytes::Bytes;
use prost::Message;
use schema_runtime::table::Type;
use serde_json::Value;
use tokio::runtime::{Builder, Handle, Runtime};

use super::failure::{Failure, FailureKind, Outcome, demand};
use super::planned::Planned;
use super::rules::{is_compatible, is_state, plan_is_valid};
use super::wire::{self, receive, send};
use crate::plugin::STACK_SIZE;
use crate::protocol::calls::{
    ApplyRequest, ApplyResponse, ClientCapabilities, ConfigureRequest, DiagnosticsFirst,
    DiagnosticsSecond, ImportRequest, ImportResponse, PlanRequest, PlanResponse, ReadRequest,
    ReadResponse, Reply, StateResponse, UpgradeRequest, ValidateProviderRequest,
    ValidateResourceRequest,
};
use crate::protocol::{self, IdentityData, RawState};
use crate::service::Service;
use crate::tree::WireShape;

pub(super) struct Client {
    pub(super) service: Arc<Service>,
    /// The `provider` block.
    pub(super) settings: Value,
    pub(super) is_configured: Cell<bool>,
    handle: Handle,
    runtime: Option<Runtime>,
}

impl Client {
    pub(super) fn new(service: Service) -> Self {
        let runtime = Builder::new_multi_thread()
            .worker_threads(2)
            .thread_stack_size(STACK_SIZE)
            .enable_all()
            .build()
            .expect("a Tokio runtime should start");
        service.session().journal = Some(Vec::new());
        Self {
            settings: wire::from_node(service.provider.shape(), &service.provider.shape().unset()),
            service: Arc::new(service),
            is_configured: Cell::new(false),
            handle: runtime.handle().clone(),
            runtime: Some(runtime),
        }
    }

    pub(super) fn runtime(&self) -> &Handle {
        &self.handle
    }

    /// On a thread of the runtime, as when it is served, so that the test may have its own.
    pub(super) fn exchange<Response: Message + Default>(
        &self,
        method: &'static str,
        request: &impl Message,
    ) -> Outcome<Response> {
        let (service, request) = (Arc::clone(&self.service), request.encode_to_vec());
        let (sender, receiver) = mpsc::channel();
        self.handle
            .spawn_blocking(move || sender.send(service.call(method, request.into())));
        let response = receiver.recv().ok().and_then(Result::ok);
        response
            .and_then(|bytes| Response::decode(Bytes::from(bytes)).ok())
            .ok_or_else(|| Failure::new(FailureKind::BrokenRule, format!("{method} got no answer")))
    }

    /// An error in the response fails the call.
    pub(super) fn call<Response: Reply>(
        &self,
        method: &'static str,
        request: &impl Message,
    ) -> Outcome<Response> {
        let mut response = self.exchange(method, request)?;
        let is_validation = method.starts_with("Validate");
        succeeded(
            &mut response,
            if is_validation {
                FailureKind::Invalid
            } else {
                FailureKind::Error
            },
        )?;
        Ok(response)
    }

    pub(super) fn configure(&self) -> Outcome {
        if !self.is_configured.get() {
            let config = send(self.service.provider.shape(), &self.settings)?;
            let validate = ValidateProviderRequest {
                config: config.clone(),
            };
            self.call::<DiagnosticsSecond>("ValidateProviderConfig", &validate)?;
            self.call::<DiagnosticsFirst>("ConfigureProvider", &ConfigureRequest { config })?;
            self.is_configured.set(true);
        }
        Ok(())
    }

    /// The diagnostics of one severity since the journal was cleared.
    pub(super) fn journal(&self, severity: i32) -> Vec<crate::Diagnostic> {
        let session = self.service.session();
        wire::diagnostics(session.journal.as_deref().unwrap_or_default(), severity)
    }

    pub(super) fn clear_journal(&self) {
        self.service.session().journal = Some(Vec::new());
    }
}

impl Drop for Client {
    /// Dropping the runtime itself would block, which an `async` test must not.
    fn drop(&mut self) {
        self.service.cancel_running_calls();
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

fn succeeded(response: &mut impl Reply, kind: FailureKind) -> Outcome {
    let errors = wire::diagnostics(response.diagnostics(), protocol::Diagnostic::ERROR);
    if errors.is_empty() {
        Ok(())
    } else {
        Err(Failure::of_errors(kind, errors))
    }
}

/// What Terraform keeps of an object. The state is null if there is none.
#[derive(Clone, Default)]
pub(super) struct Stored {
    pub(super) state: Value,
    pub(super) identity: Option<IdentityData>,
}

/// The calls for one resource type.
#[derive(Clone, Copy)]
pub(super) struct ResourceClient<'a> {
    pub(super) client: &'a Client,
    pub(super) name: &'a str,
    pub(super) shape: &'a WireShape,
}

impl ResourceClient<'_> {
    pub(super) fn validate(self, config: &Value) -> Outcome {
        let request = ValidateResourceRequest {
            type_name: self.name.to_owned(),
            config: send(self.shape, config)?,
            client_capabilities: ClientCapabilities {
                write_only_attributes_allowed: true,
            },
        };
        self.client
            .call::<DiagnosticsFirst>("ValidateResourceConfig", &request)
            .map(drop)
    }

    pub(super) fn plan(self, prior: &Stored, config: &Value) -> Outcome<Planned> {
        let sent = send(self.shape, config)?;
        let request = PlanRequest {
            type_name: self.name.to_owned(),
            prior_state: send(self.shape, &prior.state)?,
            proposed_new_state: sent.clone(),
            config: sent,
            prior_identity: prior.identity.clone(),
            prior_private: Bytes::new(),
        };
        planned(
            self.shape,
            &prior.state,
            config,
            self.client.exchange("PlanResourceChange", &request)?,
        )
    }

    /// Leaves in `stored` what Terraform would keep, even after an error.
    pub(super) fn apply(self, stored: &mut Stored, planned: &Value, config: &Value) -> Outcome {
        let request = ApplyRequest {
            type_name: self.name.to_owned(),
            prior_state: send(self.shape, &stored.state)?,
            planned_state: send(self.shape, planned)?,
            config: send(self.shape, config)?,
            planned_identity: stored.identity.clone(),
            planned_private: Bytes::new(),
        };
        let mut response: ApplyResponse = self.client.exchange("ApplyResourceChange", &request)?;
        let earlier = stored.identity.take();
        if response.new_state.is_some() {
            stored.state = receive(self.shape, response.new_state.as_ref())?;
        }
        stored.identity = response.new_identity.take();
        demand("the new state", is_state(self.shape.block, &stored.state))?;
        succeeded(&mut response, FailureKind::Error)?;
        let ty = Type::Object(self.shape.block);
        demand(
            "the result of the plan",
            is_compatible(ty, planned, &stored.state),
        )?;
        keeps_identity(earlier.as_ref(), stored)
    }

    pub(super) fn read(self, prior: &Stored, private: &'static [u8]) -> Outcome<Stored> {
        let request = ReadRequest {
            type_name: self.name.to_owned(),
            current_state: send(self.shape, &prior.state)?,
            private: Bytes::from_static(private),
            current_identity: prior.identity.clone(),
        };
        let read = self.answer_to_read(&request)?;
        keeps_identity(prior.identity.as_ref(), &read)?;
        Ok(read)
    }

    /// Imports by the identity if there is one, and reads.
    pub(super) fn import(self, id: &str, identity: Option<IdentityData>) -> Outcome<Stored> {
        let type_name = self.name.to_owned();
        let request = ImportRequest {
            type_name,
            id: id.to_owned(),
            identity,
        };
        let response: ImportResponse = self.client.call("ImportResourceState", &request)?;
        let Some(stub) = response.imported.into_iter().next() else {
            return Ok(Stored::default());
        };
        self.answer_to_read(&ReadRequest {
            type_name: stub.type_name,
            current_state: stub.state,
            private: stub.private,
            current_identity: stub.identity,
        })
    }

    pub(super) fn upgrade(self, version: i64, stored: &Value) -> Outcome<Value> {
        let request = UpgradeRequest {
            type_name: self.name.to_owned(),
            version,
            raw_state: RawState {
                json: stored.to_string().into(),
            },
        };
        let response: StateResponse = self.client.call("UpgradeResourceState", &request)?;
        Ok(receive(self.shape, response.state.as_ref())?)
    }

    fn answer_to_read(self, request: &ReadRequest) -> Outcome<Stored> {
        let response: ReadResponse = self.client.call("ReadResource", request)?;
        let state = receive(self.shape, response.state.as_ref())?;
        demand("the refreshed state", is_state(self.shape.block, &state))?;
        Ok(Stored {
            state,
            identity: response.identity,
        })
    }
}

pub(super) fn planned(
    shape: &WireShape,
    prior: &Value,
    config: &Value,
    mut response: PlanResponse,
) -> Outcome<Planned> {
    succeeded(&mut response, FailureKind::Error)?;
    let after = receive(shape, response.planned_state.as_ref())?;
    demand(
        "the plan",
        plan_is_valid(shape.block, prior, config, &after),
    )?;
    let mut planned = Planned {
        block: shape.block,
        before: prior.clone(),
        after,
        replaces: false,
    };
    // Terraform passes over a path at which nothing changes.
    let changes = planned.differences();
    planned.replaces = !prior.is_null()
        && response
            .requires_replace
            .iter()
            .map(wire::path)
            .any(|path| {
                let mut changed = changes.iter().map(|change| change.path.steps());
                changed
                    .any(|steps| steps.starts_with(path.steps()) || path.steps().starts_with(steps))
            });
    Ok(planned)
}

fn keeps_identity(earlier: Option<&IdentityData>, now: &Stored) -> Outcome {
    match (earlier, &now.identity) {
        (Some(earlier), Some(now)) if earlier.value.msgpack != now.value.msgpack => {
            Err(Failure::new(
                FailureKind::NeedsReplacement,
                "the object's identity has changed; mark the attributes that make it `force_new`",
            ))
        }
        _ => Ok(()),
    }
}
