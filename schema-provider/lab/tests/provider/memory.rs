//! A provider whose API is a map in memory, and a resource in which a fault can be planted.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use schema_provider::testing::Harness;
use schema_provider::{Context, Provider, Resource, Result, Server};
use schema_runtime::Schema;

#[derive(Schema)]
pub(crate) struct Nothing {}

#[derive(Default)]
pub(crate) struct Memory(Mutex<BTreeMap<String, Queue>>);

impl Provider for Memory {
    type Config = Nothing;

    async fn configure(_: &Context, _: Nothing) -> Result<Self> {
        Ok(Self::default())
    }
}

pub(crate) fn server() -> Server<Memory> {
    Server::new("example.test/test/memory")
}

/// Serves `R` as `memory_thing`.
pub(crate) fn harness<R: Resource<Provider = Memory>>() -> Harness {
    Harness::new(server().resource::<R>("memory_thing"))
}

/// The message with which a test would fail.
#[track_caller]
pub(crate) fn failure<T>(test: impl FnOnce() -> T) -> String {
    let payload = panic::catch_unwind(AssertUnwindSafe(test))
        .err()
        .expect("a failure");
    let literal = payload.downcast_ref::<&str>().map(ToString::to_string);
    literal.unwrap_or_else(|| *payload.downcast().unwrap())
}

#[derive(Schema, Clone, Default)]
pub(crate) struct Queue {
    #[schema(required, force_new, pattern = "^[a-z]{1,8}$")]
    pub(crate) name: String,
    pub(crate) region: Option<String>,
    pub(crate) note: Option<String>,
    #[schema(default = 30, range = 1..=600)]
    pub(crate) delay: u16,
    pub(crate) tags: BTreeMap<String, String>,
    pub(crate) retry: Option<Retry>,
    #[schema(sensitive)]
    pub(crate) password: Option<String>,
    /// Only the provider knows of it.
    #[schema(default = true)]
    pub(crate) drain: bool,
}

#[derive(Schema, Clone)]
pub(crate) struct Retry {
    pub(crate) limit: Option<u8>,
    pub(crate) backoff: Option<bool>,
}

/// Where the provider departs from a sound one.
pub(crate) trait Fault: 'static {
    const DELETES: bool = true;

    fn key(queue: &Queue) -> String {
        queue.name.clone()
    }

    fn create(_: &Queue) -> Result<()> {
        Ok(())
    }

    fn update(_stored: &Queue, _planned: &mut Queue) -> Result<()> {
        Ok(())
    }

    fn read(_prior: &Queue, _found: &mut Queue) {}

    fn import(_: &mut Queue) {}
}

pub(crate) struct Sound;

impl Fault for Sound {}

pub(crate) struct Queues<F>(PhantomData<F>);

impl<F: Fault> Resource for Queues<F> {
    type Provider = Memory;
    type State = Queue;

    async fn create(context: &Context<Memory>, planned: Queue) -> Result<Queue> {
        F::create(&planned)?;
        let mut queues = context.provider().0.lock().unwrap();
        if queues.contains_key(&F::key(&planned)) {
            return Err("It exists already".into());
        }
        queues.insert(F::key(&planned), planned.clone());
        Ok(planned)
    }

    async fn read(context: &Context<Memory>, prior: Queue) -> Result<Option<Queue>> {
        let mut found = context
            .provider()
            .0
            .lock()
            .unwrap()
            .get(&F::key(&prior))
            .cloned();
        if let Some(found) = &mut found {
            F::read(&prior, found);
        }
        Ok(found)
    }

    async fn update(context: &Context<Memory>, prior: Queue, planned: Queue) -> Result<Queue> {
        let mut sent = planned.clone();
        F::update(&prior, &mut sent)?;
        context
            .provider()
            .0
            .lock()
            .unwrap()
            .insert(F::key(&sent), sent);
        Ok(planned)
    }

    async fn delete(context: &Context<Memory>, prior: Queue) -> Result<()> {
        if F::DELETES {
            context.provider().0.lock().unwrap().remove(&F::key(&prior));
        }
        Ok(())
    }

    async fn import(_: &Context<Memory>, id: &str) -> Result<Queue> {
        let mut stub = Queue {
            name: id.into(),
            ..Queue::default()
        };
        F::import(&mut stub);
        Ok(stub)
    }
}
