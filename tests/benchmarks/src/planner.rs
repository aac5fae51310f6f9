//! A provider's plan call, from request bytes to reply bytes, without a socket.

use std::fmt;
use std::marker::PhantomData;

use schema_provider::__private::{Bytes, Codec, call};
use schema_provider::{Context, Provider, Resource, Result, Server};
use schema_runtime::{Schema, Scope};
use serde_json::Value;

const TYPE_NAME: &str = "bench_thing";

/// Plans resources of type `T`. Every method panics on a diagnostic.
pub struct Planner<T> {
    server: Server<Offline>,
    codec: Codec,
    state: PhantomData<T>,
}

#[allow(clippy::missing_panics_doc, clippy::new_without_default)]
impl<T: Schema + 'static> Planner<T> {
    /// A server with this one resource type.
    pub fn new() -> Self {
        let server =
            Server::new("registry.terraform.io/example/bench").resource::<Echo<T>>(TYPE_NAME);
        Self {
            server,
            codec: Codec::new(T::schema()),
            state: PhantomData,
        }
    }

    /// The state after applying `attributes`, and the configuration that they stand for.
    pub fn settle(&self, mut attributes: Value) -> (Value, Value) {
        let state = self
            .codec
            .decode(&self.codec.encode(&attributes).unwrap())
            .unwrap();
        let root = T::schema().block(Scope::Resource);
        for attribute in root
            .attributes()
            .filter(|attribute| attribute.is_computed_only())
        {
            attributes[attribute.name()] = Value::Null;
        }
        (state, attributes)
    }

    /// The bytes of a request.
    pub fn request(&self, prior: &Value, config: &Value) -> Bytes {
        self.codec.plan_request(TYPE_NAME, prior, config).unwrap()
    }

    /// The bytes of the reply.
    pub fn plan(&self, request: &Bytes) -> Vec<u8> {
        call(&self.server, "PlanResourceChange", request.clone()).unwrap()
    }

    /// The planned state in a reply.
    pub fn planned(&self, reply: &[u8]) -> Value {
        self.codec.planned_state(reply).unwrap()
    }
}

impl<T> fmt::Debug for Planner<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Planner").finish_non_exhaustive()
    }
}

#[derive(Schema)]
struct Offline {}

impl Provider for Offline {
    type Config = Self;

    async fn configure(_: &Context, config: Self) -> Result<Self> {
        Ok(config)
    }
}

/// A resource whose API holds just what it is given.
struct Echo<T>(PhantomData<T>);

impl<T: Schema + 'static> Resource for Echo<T> {
    type Provider = Offline;
    type State = T;

    async fn create(_: &Context<Offline>, planned: T) -> Result<T> {
        Ok(planned)
    }

    async fn read(_: &Context<Offline>, prior: T) -> Result<Option<T>> {
        Ok(Some(prior))
    }

    async fn update(_: &Context<Offline>, _: T, planned: T) -> Result<T> {
        Ok(planned)
    }

    async fn delete(_: &Context<Offline>, _: T) -> Result<()> {
        Ok(())
    }
}
