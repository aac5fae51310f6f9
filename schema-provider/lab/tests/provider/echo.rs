//! Serves any struct as a resource whose API answers with what it is told.

use std::marker::PhantomData;

use schema_provider::{Context, DataSource, Plan, Resource, Result};
use schema_runtime::Schema;
use serde_json::Value;

use crate::client::Client;
use terraform_provider_lab::{self as lab, Lab};

/// Where a struct departs from that.
pub(crate) trait Quirks: Schema + 'static {
    fn written(self, _: &Context<Lab>) -> Result<Self> {
        Ok(self)
    }

    fn reread(self) -> Self {
        self
    }

    fn plan(_: &mut Plan<'_, Self>) -> Result<()> {
        Ok(())
    }

    fn upgrade(_: &Context, _: &Value) -> Result<()> {
        Ok(())
    }
}

pub(crate) struct Echo<T>(PhantomData<T>);

pub(crate) fn client<T: Quirks>() -> Client {
    let server = lab::server().resource::<Echo<T>>("lab_echo");
    assert_eq!(schema_provider::__private::mistakes(&server), [""; 0]);
    Client::serving(server, "lab_echo", T::schema())
}

impl<T: Quirks> Resource for Echo<T> {
    type Provider = Lab;
    type State = T;

    async fn create(context: &Context<Lab>, planned: T) -> Result<T> {
        planned.written(context)
    }

    async fn read(_: &Context<Lab>, prior: T) -> Result<Option<T>> {
        Ok(Some(prior.reread()))
    }

    async fn update(context: &Context<Lab>, _: T, planned: T) -> Result<T> {
        planned.written(context)
    }

    async fn delete(_: &Context<Lab>, _: T) -> Result<()> {
        Ok(())
    }

    /// The id is the object, as JSON.
    async fn import(_: &Context<Lab>, id: &str) -> Result<T> {
        Ok(T::expand_json(id.as_bytes())?)
    }

    fn plan(plan: &mut Plan<'_, T>) -> Result<()> {
        T::plan(plan)
    }

    fn upgrade(context: &Context, _: u32, state: &mut Value) -> Result<()> {
        T::upgrade(context, state)
    }
}

impl<T: Quirks> DataSource for Echo<T> {
    type Provider = Lab;
    type State = T;

    async fn read(_: &Context<Lab>, lookup: T) -> Result<T> {
        Ok(lookup)
    }
}
