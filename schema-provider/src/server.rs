//! The list of what a provider serves, and its `main`.

use std::marker::PhantomData;
use std::process::ExitCode;
use std::{fmt, io, thread};

use crate::plugin::{self, Launch};
use crate::service::typed::{ResourceCode, Served};
use crate::service::{Service, mistakes, typed};
use crate::{DataSource, Docs, EphemeralResource, Function, Identified, Provider, Resource};

/// A provider with all that it serves. See the [crate's example](crate).
#[must_use = "a server does nothing until `serve` is called"]
pub struct Server<P> {
    pub(crate) address: String,
    pub(crate) service: Service,
    /// What is wrong with the names and types given so far.
    pub(crate) mistakes: Vec<String>,
    provider: PhantomData<fn() -> P>,
}

impl<P: Provider> Server<P> {
    /// A server for the provider at `address`, such as `registry.opentofu.org/example/notes`.
    ///
    /// Its last part names the provider in the [docs](Self::docs), and attach mode uses all of it.
    ///
    /// Here and for each resource and data source, a root attribute whose name Terraform reserves
    /// fails `cargo build`:
    ///
    /// ```compile_fail,E0080
    /// # use schema_provider::{Context, Provider, Result, Server};
    /// #[derive(schema_runtime::Schema)]
    /// struct Settings {
    ///     for_each: String,
    /// }
    /// # impl Provider for Settings {
    /// #     type Config = Self;
    /// #     async fn configure(_: &Context, config: Self) -> Result<Self> { Ok(config) }
    /// # }
    /// let server = Server::<Settings>::new("example.com/demo/settings");
    /// ```
    pub fn new(address: impl Into<String>) -> Self {
        Self {
            address: address.into(),
            service: Service::new(typed::provider::<P>()),
            mistakes: Vec::new(),
            provider: PhantomData,
        }
    }

    /// Serves a resource as the type `name`.
    ///
    /// One resource may be served under several names; a `moved` block then carries state between
    /// them.
    pub fn resource<R: Resource<Provider = P>>(self, name: impl Into<String>) -> Self {
        self.add_resource(&name.into(), typed::resource::<R>())
    }

    /// Serves a resource with its identity. Releases of the tools that know no identities treat it
    /// as any other.
    pub fn identified_resource<R: Identified<Provider = P>>(
        mut self,
        name: impl Into<String>,
    ) -> Self {
        let (name, mut served, identity) =
            (name.into(), typed::resource::<R>(), typed::identity::<R>());
        self.refuse("identity of", &name, mistakes::in_identity(&identity));
        served.code.identity = Some(identity);
        self.add_resource(&name, served)
    }

    fn add_resource(mut self, name: &str, served: Served<ResourceCode>) -> Self {
        self.refuse("resource", name, mistakes::in_state(&served));
        let earlier = self.service.resources.insert(name.to_owned(), served);
        self.check_name("resource", name, earlier.is_some());
        self
    }

    /// Serves a data source as the type `name`.
    pub fn data_source<D: DataSource<Provider = P>>(mut self, name: impl Into<String>) -> Self {
        let name = name.into();
        let served = typed::data_source::<D>();
        self.refuse("data source", &name, mistakes::in_state(&served));
        let earlier = self.service.data_sources.insert(name.clone(), served);
        self.check_name("data source", &name, earlier.is_some());
        self
    }

    /// Serves an ephemeral resource as the type `name`.
    pub fn ephemeral_resource<E: EphemeralResource<Provider = P>>(
        mut self,
        name: impl Into<String>,
    ) -> Self {
        let name = name.into();
        let served = typed::ephemeral_resource::<E>();
        self.refuse(
            "ephemeral resource",
            &name,
            mistakes::in_ephemeral_resource(&served),
        );
        let earlier = self
            .service
            .ephemeral_resources
            .insert(name.clone(), served);
        self.check_name("ephemeral resource", &name, earlier.is_some());
        self
    }

    /// Serves a function. Its name does not start with the provider's.
    pub fn function<F: Function>(mut self, name: impl Into<String>) -> Self {
        let name = name.into();
        let served = typed::function::<F>();
        self.refuse("function", &name, mistakes::in_function(&served));
        let earlier = self.service.functions.insert(name.clone(), served);
        self.check_name("function", &name, earlier.is_some());
        self
    }

    /// The provider's pages for the Registry.
    pub fn docs(&self) -> Docs<'_> {
        Docs::new(local_name(&self.address), &self.service)
    }

    /// Serves until Terraform ends the process. Return the result from `main`.
    ///
    /// This starts a Tokio runtime, sends `tracing` events to `TF_LOG` unless a subscriber is
    /// installed already, and sends panics there too.
    ///
    /// With `--debug` on the command line it runs in attach mode: it prints the variable that
    /// makes Terraform use this very process, and serves until Ctrl-C.
    pub fn serve(self) -> ExitCode {
        match self.run() {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => {
                eprintln!("error: {error}");
                ExitCode::FAILURE
            }
        }
    }

    fn run(self) -> io::Result<()> {
        if !self.mistakes.is_empty() {
            return Err(io::Error::other(self.mistakes.join("\n")));
        }
        let launch = Launch::from_environment().map_err(io::Error::other)?;
        let Self {
            service, address, ..
        } = self;
        // On a thread of its own, the runtime can start even under `#[tokio::main]`.
        let server =
            thread::Builder::new().spawn(move || plugin::run(service, &address, &launch))?;
        server
            .join()
            .map_err(|_| io::Error::other("the server panicked"))?
    }

    fn refuse(&mut self, kind: &str, name: &str, mistakes: Vec<String>) {
        let placed = |mistake| format!("in the {kind} {name:?}, {mistake}");
        self.mistakes.extend(mistakes.into_iter().map(placed));
    }

    fn check_name(&mut self, kind: &str, name: &str, is_repeated: bool) {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
        if is_repeated {
            self.mistakes
                .push(format!("the {kind} {name:?} is served twice"));
        } else if !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || !name.chars().all(is_allowed)
        {
            self.mistakes.push(format!(
                "{name:?} cannot name a {kind}; write it as \"provider_thing\""
            ));
        }
    }
}

/// What a configuration calls the provider at this address.
pub(crate) fn local_name(address: &str) -> &str {
    address.rsplit('/').next().unwrap_or(address)
}

impl<P> fmt::Debug for Server<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server")
            .field("address", &self.address)
            .field("resources", &self.service.resources.keys())
            .field("data_sources", &self.service.data_sources.keys())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Context, Result};

    #[derive(schema_runtime::Schema)]
    struct Nothing {}

    impl Provider for Nothing {
        type Config = Self;

        async fn configure(_: &Context, config: Self) -> Result<Self> {
            Ok(config)
        }
    }

    impl DataSource for Nothing {
        type Provider = Self;
        type State = Self;

        async fn read(_: &Context<Self>, lookup: Self) -> Result<Self> {
            Ok(lookup)
        }
    }

    #[test]
    fn a_repeated_or_malformed_name_stops_the_server() {
        let server = ["a_b", "a_b", "a.b"]
            .into_iter()
            .fold(Server::new("a"), Server::data_source::<Nothing>);
        let error = server.run().unwrap_err().to_string();
        assert!(
            error.contains("\"a_b\" is served twice") && error.contains("\"a.b\" cannot name"),
            "{error}"
        );
    }
}
