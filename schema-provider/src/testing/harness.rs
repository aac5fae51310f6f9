//! A provider under test.

use std::ffi::OsString;
use std::{env, fmt};

use serde_json::Value;

use super::client::{Client, ResourceClient};
use super::comparison::NotStored;
use super::driver::Driver;
use super::failure::{Failure, Outcome, passed};
use super::in_process::InProcess;
use super::instance::Instance;
use super::tool::Tool;
use super::wire;
use crate::protocol::calls::{
    CallFunctionRequest, CallFunctionResponse, DataSourceRequest, DiagnosticsFirst, OpenResponse,
    OpenedRequest, RenewResponse, StateResponse,
};
use crate::tree::{Node, WireShape, decode, encode, json};
use crate::{Diagnostic, Result, Server};

const TOOL_VARIABLE: &str = "HARNESS_TOOL";

/// Plays Terraform's part against a [`Server`], in this process and with no tool installed.
///
/// Every answer is held to Terraform's own rules. The provider's code is the real one, so give it
/// a backend that the test may change at will.
///
/// ```no_run
/// use schema_provider::testing::{Harness, json};
/// # fn test<P>(server: impl Fn() -> schema_provider::Server<P>) {
///
/// let harness = Harness::new(server()).configure(json!({ "folder": "target/notes" }));
/// let mut note = harness.resource("notes_note");
/// note.apply(json!({ "name": "list", "text": "eggs" }));
/// note.expect_error(json!({ "name": "../list" }), "name");
/// note.import("list");
/// note.destroy();
///
/// harness.explore("notes_note");
/// # }
/// ```
#[must_use]
pub struct Harness {
    pub(super) client: Client,
    address: String,
    tool: Option<OsString>,
}

#[expect(clippy::needless_pass_by_value, reason = "`json!` gives a value")]
impl Harness {
    /// A harness whose `provider` block is empty.
    ///
    /// # Panics
    ///
    /// If the server would refuse to start.
    #[track_caller]
    pub fn new<P>(server: Server<P>) -> Self {
        assert!(server.mistakes.is_empty(), "{}", server.mistakes.join("\n"));
        Self {
            client: Client::new(server.service),
            address: server.address,
            tool: env::var_os(TOOL_VARIABLE).filter(|program| !program.is_empty()),
        }
    }

    /// Sets the contents of the `provider` block.
    ///
    /// # Panics
    ///
    /// If they do not fit its schema.
    #[track_caller]
    pub fn configure(mut self, settings: Value) -> Self {
        self.client.settings = wire::configuration(self.client.service.provider.shape(), &settings);
        self.client.is_configured.set(false);
        self
    }

    /// Sets a variable for the provider's `env` options alone. An empty value hides the process's.
    pub fn env(self, name: &str, value: impl Into<OsString>) -> Self {
        self.client
            .service
            .session()
            .variables
            .insert(name.to_owned(), value.into());
        self.client.is_configured.set(false);
        self
    }

    /// Runs the steps of resources through this program, `tofu` or `terraform`, which attaches to
    /// the test's process. The environment variable `HARNESS_TOOL` does so for every harness.
    pub fn tool(mut self, program: impl Into<OsString>) -> Self {
        self.tool = Some(program.into());
        self
    }

    /// A resource of this type, with no object yet.
    ///
    /// # Panics
    ///
    /// If the provider has no such type.
    #[track_caller]
    pub fn resource(&self, name: &str) -> Instance<'_> {
        let resources = &self.client.service.resources;
        let Some((name, served)) = resources.get_key_value(name) else {
            panic!(
                "the provider has no resource `{name}`, but {:?}",
                resources.keys()
            );
        };
        let resource = ResourceClient {
            client: &self.client,
            name,
            shape: served.shape(),
        };
        let driver: Box<dyn Driver> = match &self.tool {
            Some(program) => Box::new(passed(name, Tool::new(resource, program, &self.address))),
            None => Box::new(InProcess::new(resource)),
        };
        Instance {
            resource,
            driver,
            config: Value::Null,
            not_stored: NotStored::default(),
        }
    }

    /// Reads a data source, and gives its attributes.
    ///
    /// # Errors
    ///
    /// The provider's first error.
    ///
    /// # Panics
    ///
    /// If `config` does not fit the schema.
    #[track_caller]
    pub fn data_source(&self, name: &str, config: Value) -> Result<Value> {
        let shape = self.client.service.data_source(name)?.shape();
        let config = wire::configuration(shape, &config);
        let read = || {
            let request = self.validated("ValidateDataResourceConfig", name, shape, &config)?;
            let response: StateResponse = self.client.call("ReadDataSource", &request)?;
            Ok(wire::receive(shape, response.state.as_ref())?)
        };
        read().map_err(first_error)
    }

    /// Opens an ephemeral resource, renews it at once if it asks for that, and closes it. Gives the
    /// attributes that it had while it was open.
    ///
    /// # Errors
    ///
    /// The provider's first error.
    ///
    /// # Panics
    ///
    /// If `config` does not fit the schema.
    #[track_caller]
    pub fn ephemeral_resource(&self, name: &str, config: Value) -> Result<Value> {
        let shape = self.client.service.ephemeral_resource(name)?.shape();
        let config = wire::configuration(shape, &config);
        let cycle = || {
            let request =
                self.validated("ValidateEphemeralResourceConfig", name, shape, &config)?;
            let opened: OpenResponse = self.client.call("OpenEphemeralResource", &request)?;
            let mut request = OpenedRequest {
                type_name: request.type_name,
                private: opened.private,
            };
            let mut renewal = Ok(());
            if opened.renew_at.is_some() {
                let renewed = self
                    .client
                    .call::<RenewResponse>("RenewEphemeralResource", &request);
                renewal = renewed.map(|renewed| request.private = renewed.private);
            }
            let closed = self
                .client
                .call::<DiagnosticsFirst>("CloseEphemeralResource", &request);
            renewal.and(closed)?;
            Ok(wire::receive(shape, opened.result.as_ref())?)
        };
        cycle().map_err(first_error)
    }

    /// Calls a function, and gives its result.
    ///
    /// # Errors
    ///
    /// The function's error, whose path is the parameter that it is about.
    pub fn function(
        &self,
        name: &str,
        arguments: impl IntoIterator<Item = Value>,
    ) -> Result<Value> {
        let served = self.client.service.function(name)?;
        let parameters = served.parameters();
        let parameter_at = |index: usize| {
            parameters
                .get(index)
                .or(parameters.last().filter(|last| last.is_variadic))
        };
        let send = |(index, argument): (usize, Value)| {
            let parameter =
                parameter_at(index).ok_or("The function was given too many arguments")?;
            let node = match argument {
                Value::Null if parameter.allows_null() => Node::Null,
                Value::Null => {
                    return Err(
                        Diagnostic::new("The argument must not be null").at(parameter.field.name)
                    );
                }
                listed if parameter.is_listed() => {
                    json::read_field(parameter.field, vec![listed].into())?
                }
                other => json::read_field(parameter.field, other)?,
            };
            Ok(encode::lone(parameter.wire_type(), parameter.passed(&node)).into())
        };
        let request = CallFunctionRequest {
            name: name.to_owned(),
            arguments: arguments
                .into_iter()
                .enumerate()
                .map(send)
                .collect::<Result<_>>()?,
        };
        let response: CallFunctionResponse = self
            .client
            .exchange("CallFunction", &request)
            .map_err(first_error)?;
        if let Some(error) = response.error {
            let parameter = error
                .argument
                .and_then(|index| parameter_at(index.try_into().ok()?));
            return Err(
                Diagnostic::new(error.text).at(parameter.map_or("", |found| found.field.name))
            );
        }
        let (ty, result) = (
            served.output().wire_type(),
            response.result.unwrap_or_default(),
        );
        Ok(json::write(ty, &decode::lone(ty, &result)?))
    }

    fn validated(
        &self,
        method: &'static str,
        name: &str,
        shape: &WireShape,
        config: &Value,
    ) -> Outcome<DataSourceRequest> {
        self.client.clear_journal();
        let request = DataSourceRequest {
            type_name: name.to_owned(),
            config: wire::send(shape, config)?,
        };
        self.client.call::<DiagnosticsFirst>(method, &request)?;
        self.client.configure()?;
        Ok(request)
    }
}

fn first_error(failure: Failure) -> Diagnostic {
    let first = failure.errors.into_iter().next();
    first.unwrap_or_else(|| Diagnostic::new(failure.text))
}

impl fmt::Debug for Harness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Harness")
            .field("address", &self.address)
            .field("tool", &self.tool)
            .finish_non_exhaustive()
    }
}
