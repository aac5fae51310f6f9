//! A provider for tests. Its API is a folder of JSON files that keeps nothing as it was told.

mod rewrite;
// Not a dependency, since `cargo package` cannot resolve one on an unpublished crate.
#[path = "../../../tests/src/showcase/mod.rs"]
pub mod showcase;
mod specimen;
mod widget;

use std::path::PathBuf;
use std::{fs, io};

use schema_provider::{Context, Provider, Result, Server};
use schema_runtime::__private::unchecked;
use schema_runtime::{Schema, Scope};
use serde_json::Value;

pub use self::specimen::Specimen;
pub use self::widget::Widget;

/// The provider with all that it serves.
pub fn server() -> Server<Lab> {
    Server::new("example.test/test/lab")
        .resource::<Widget>("lab_widget")
        .resource::<Widget>("lab_widget_v1")
        .resource::<Specimen>("lab_specimen")
        .data_source::<Widget>("lab_widget")
        .data_source::<Specimen>("lab_specimen")
}

/// The provider, and its configuration.
#[derive(Schema, Debug)]
pub struct Lab {
    /// Where the objects are kept.
    #[schema(required)]
    folder: String,
    #[schema(sensitive)]
    token: String,
}

impl Provider for Lab {
    type Config = Self;

    async fn configure(_: &Context, config: Self) -> Result<Self> {
        fs::create_dir_all(&config.folder)?;
        Ok(config)
    }
}

impl Lab {
    /// Where the object of this name is kept.
    pub fn file(&self, name: &str) -> PathBuf {
        [&self.folder, &format!("{name}.json")].iter().collect()
    }

    /// Stores an object in another spelling and order, and gives what was stored.
    fn put<T: Schema>(&self, name: &str, object: &T, fill: Option<u8>) -> Result<T> {
        let mut value = object.flatten();
        rewrite::object(T::schema().block(Scope::Resource), &mut value, fill);
        fs::write(self.file(name), value.to_string())?;
        Ok(T::expand_with(&value, unchecked())?)
    }

    fn get<T: Schema>(&self, name: &str) -> Result<Option<T>> {
        match fs::read(self.file(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            text => Ok(Some(T::expand_with(
                &serde_json::from_slice::<Value>(&text?)?,
                unchecked(),
            )?)),
        }
    }

    fn remove(&self, name: &str) -> Result<()> {
        Ok(fs::remove_file(self.file(name))?)
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/providers.md")]
struct Manual;
