//! A resource with every type and attribute.

use std::collections::BTreeMap;

use crate::showcase::Showcase;
use schema_provider::{Context, DataSource, Resource, Result};
use schema_runtime::{Quantity, Schema};

use super::Lab;

/// The showcase, and where the API keeps it.
#[derive(Schema, Debug)]
pub struct Specimen {
    #[schema(required, force_new, lookup)]
    file: String,
    /// Decides what the API makes up for computed values.
    #[schema(computed_only, volatile)]
    writes: u8,
    #[schema(inline)]
    showcase: Showcase,
    list: Vec<Part>,
    #[schema(key(name))]
    keyed: Vec<Part>,
    #[schema(set)]
    set: Vec<Part>,
    entries: BTreeMap<String, Part>,
    #[schema(set, nesting = "attribute")]
    attribute_set: Vec<Part>,
    #[schema(nesting = "attribute")]
    attribute_map: BTreeMap<String, Part>,
    #[schema(computed)]
    computed_block: Option<Part>,
    #[schema(computed, nesting = "attribute")]
    computed_attribute: Option<Part>,
    login: Vec<Login>,
}

/// An element that the API completes, so that its planned and stored forms must be paired.
#[derive(Schema, Debug)]
struct Part {
    #[schema(required)]
    name: String,
    size: Option<Quantity>,
    zones: Vec<String>,
    #[schema(default = 1)]
    weight: u8,
    #[schema(computed)]
    address: Option<String>,
    #[schema(computed_only, volatile)]
    generation: u8,
}

#[derive(Schema, Debug)]
struct Login {
    user: String,
    #[schema(write_only)]
    password: Option<String>,
}

impl Resource for Specimen {
    type Provider = Lab;
    type State = Self;

    async fn create(context: &Context<Lab>, planned: Self) -> Result<Self> {
        context.provider().put(&planned.file, &planned, Some(0))
    }

    async fn read(context: &Context<Lab>, prior: Self) -> Result<Option<Self>> {
        context.provider().get(&prior.file)
    }

    async fn update(context: &Context<Lab>, prior: Self, planned: Self) -> Result<Self> {
        context
            .provider()
            .put(&planned.file, &planned, Some(prior.writes))
    }

    async fn delete(context: &Context<Lab>, prior: Self) -> Result<()> {
        context.provider().remove(&prior.file)
    }

    async fn import(context: &Context<Lab>, id: &str) -> Result<Self> {
        Ok(context.provider().get(id)?.ok_or("No such specimen")?)
    }
}

impl DataSource for Specimen {
    type Provider = Lab;
    type State = Self;

    async fn read(context: &Context<Lab>, lookup: Self) -> Result<Self> {
        Ok(context
            .provider()
            .get(&lookup.file)?
            .ok_or("No such specimen")?)
    }
}
