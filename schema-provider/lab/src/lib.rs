//! A provider for tests. Its API is a folder of JSON files that keeps nothing as it was told.

mod functions;
mod lease;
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
        .identified_resource::<Widget>("lab_widget_v1")
        .resource::<Specimen>("lab_specimen")
        .data_source::<Widget>("lab_widget")
        .data_source::<Specimen>("lab_specimen")
        .ephemeral_resource::<lease::Lease>("lab_lease")
        .function::<functions::Pad>("pad")
        .function::<functions::Sum>("sum")
        .function::<functions::Swap>("swap")
        .function::<functions::Wrap>("wrap")
}

/// The provider, and its configuration.
#[derive(Schema, Debug)]
pub struct Lab {
    /// Where the objects are kept.
    #[schema(required, env = "LAB_FOLDER")]
    folder: String,
    #[schema(sensitive, env = "LAB_TOKEN")]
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

#[cfg(doctest)]
#[doc = include_str!("../../../docs/testing-a-provider.md")]
struct Testing;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/compatibility.md")]
struct Compatibility;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/functions.md")]
struct Functions;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/ephemeral-resources.md")]
struct EphemeralResources;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/identities.md")]
struct Identities;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/provider-docs.md")]
struct ProviderDocs;
