//! A provider whose messages are as empty as they can be. Doc comments would fill them.

#![allow(
    clippy::zero_sized_map_values,
    reason = "the empty struct is the point"
)]

use std::collections::BTreeMap;
use std::marker::PhantomData;

use schema_provider::{Context, DataSource, Provider, Resource, Result, Server};
use schema_runtime::Schema;

pub(crate) fn server() -> Server<Nothing> {
    Server::new("example.test/test/lab")
        .resource::<Kept<Nothing>>("lab_nothing")
        .resource::<Kept<Nest>>("lab_nest")
        .data_source::<Kept<Nothing>>("lab_nothing")
        .data_source::<Kept<Nest>>("lab_nest")
}

#[derive(Schema)]
pub(crate) struct Nothing {}

#[derive(Schema)]
struct Nest {
    block: Option<Nothing>,
    list: Vec<Nothing>,
    #[schema(nesting = "single")]
    single: Option<Nothing>,
    #[schema(nesting = "attribute")]
    attribute: Option<Nothing>,
    #[schema(nesting = "attribute")]
    attribute_list: Vec<Nothing>,
    #[schema(nesting = "attribute")]
    attribute_map: BTreeMap<String, Nothing>,
    #[schema(computed_only)]
    computed: Option<Nothing>,
}

impl Provider for Nothing {
    type Config = Self;

    async fn configure(_: &Context, config: Self) -> Result<Self> {
        Ok(config)
    }
}

struct Kept<T>(PhantomData<T>);

impl<T: Schema + 'static> Resource for Kept<T> {
    type Provider = Nothing;
    type State = T;

    async fn create(_: &Context<Nothing>, planned: T) -> Result<T> {
        Ok(planned)
    }

    async fn read(_: &Context<Nothing>, prior: T) -> Result<Option<T>> {
        Ok(Some(prior))
    }

    async fn update(_: &Context<Nothing>, _: T, planned: T) -> Result<T> {
        Ok(planned)
    }

    async fn delete(_: &Context<Nothing>, _: T) -> Result<()> {
        Ok(())
    }
}

impl<T: Schema + 'static> DataSource for Kept<T> {
    type Provider = Nothing;
    type State = T;

    async fn read(_: &Context<Nothing>, lookup: T) -> Result<T> {
        Ok(lookup)
    }
}
