//! A provider whose backend is a folder of serde's JSON.
//!
//! Only the Rust value survives there, so every value comes back in another spelling.
#![allow(missing_docs, reason = "only the tests beside it use this")]

mod record;

use std::path::PathBuf;
use std::{fs, io};

pub use record::Record;
use schema_provider::{Context, DataSource, Provider, Resource, Result, Server};
use schema_runtime::Schema;

pub const ADDRESS: &str = "example.test/test/everyday";

pub fn server() -> Server<Backend> {
    Server::new(ADDRESS)
        .resource::<Record>("everyday_record")
        .data_source::<Record>("everyday_record")
}

#[derive(Schema, Debug)]
pub struct Backend {
    #[schema(required)]
    folder: PathBuf,
}

impl Backend {
    fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}.json"))
    }

    fn load(&self, name: &str) -> Result<Option<Record>> {
        match fs::read(self.file(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(serde_json::from_slice(&bytes?)?)),
        }
    }
}

impl Provider for Backend {
    type Config = Self;

    async fn configure(_: &Context, config: Self) -> Result<Self> {
        Ok(config)
    }
}

impl Resource for Record {
    type Provider = Backend;
    type State = Self;

    async fn create(context: &Context<Backend>, mut record: Self) -> Result<Self> {
        record.echo = record.values.clone();
        let json = serde_json::to_vec(&record)?;
        fs::write(context.provider().file(&record.name), &json)?;
        Ok(serde_json::from_slice(&json)?)
    }

    async fn read(context: &Context<Backend>, prior: Self) -> Result<Option<Self>> {
        context.provider().load(&prior.name)
    }

    async fn update(context: &Context<Backend>, _: Self, record: Self) -> Result<Self> {
        Self::create(context, record).await
    }

    async fn delete(context: &Context<Backend>, prior: Self) -> Result<()> {
        Ok(fs::remove_file(context.provider().file(&prior.name))?)
    }

    async fn import(context: &Context<Backend>, name: &str) -> Result<Self> {
        Ok(context
            .provider()
            .load(name)?
            .ok_or("There is no such record")?)
    }
}

impl DataSource for Record {
    type Provider = Backend;
    type State = Self;

    async fn read(context: &Context<Backend>, lookup: Self) -> Result<Self> {
        <Self as Resource>::import(context, &lookup.name).await
    }
}
