//! Serves derived types to Terraform and OpenTofu.
//!
//! Derive [`Schema`](schema_runtime::Schema) on a struct, write four functions, and hand it to a
//! [`Server`]. Validation, planning and state upgrades follow from the struct's attributes, and
//! your code never meets an unknown value.
//!
//! ```no_run
//! use std::{fs, io, process::ExitCode};
//!
//! use schema_provider::{Context, Provider, Resource, Result, Server};
//! use schema_runtime::Schema;
//!
//! #[derive(Schema)]
//! struct Disk {}
//!
//! impl Provider for Disk {
//!     type Config = Self;
//!
//!     async fn configure(_: &Context, config: Self) -> Result<Self> {
//!         Ok(config)
//!     }
//! }
//!
//! #[derive(Schema)]
//! struct File {
//!     #[schema(required, force_new)]
//!     path: String,
//!     text: String,
//! }
//!
//! impl Resource for File {
//!     type Provider = Disk;
//!     type State = Self;
//!
//!     async fn create(_: &Context<Disk>, file: Self) -> Result<Self> {
//!         fs::write(&file.path, &file.text)?;
//!         Ok(file)
//!     }
//!
//!     async fn read(_: &Context<Disk>, file: Self) -> Result<Option<Self>> {
//!         match fs::read_to_string(&file.path) {
//!             Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
//!             text => Ok(Some(Self { text: text?, ..file })),
//!         }
//!     }
//!
//!     async fn update(context: &Context<Disk>, _: Self, file: Self) -> Result<Self> {
//!         Self::create(context, file).await
//!     }
//!
//!     async fn delete(_: &Context<Disk>, file: Self) -> Result<()> {
//!         Ok(fs::remove_file(file.path)?)
//!     }
//! }
//!
//! fn main() -> ExitCode {
//!     Server::new("registry.opentofu.org/example/disk").resource::<File>("disk_file").serve()
//! }
//! ```
//!
//! | To | See |
//! |---|---|
//! | Serve more than resources | [`DataSource`], [`Function`], [`EphemeralResource`], [`Identified`] |
//! | Write the Registry's pages | [`Docs`] |
//! | Test a provider, and keep its releases compatible | `testing`, behind the feature of that name |

#[doc(hidden)]
#[path = "private.rs"]
pub mod __private;
mod change;
mod context;
mod diagnostic;
mod docs;
mod ephemeral;
mod expansion;
mod function;
mod identity;
mod lifecycle;
mod partial;
mod plan;
mod plugin;
mod protocol;
mod resource;
mod secrets;
mod server;
mod service;
#[cfg(feature = "testing")]
pub mod testing;
mod timeouts;
mod tree;
mod value_type;

pub use change::apply_change;
pub use context::Context;
pub use diagnostic::{Diagnostic, Result};
pub use docs::Docs;
pub use ephemeral::EphemeralResource;
pub use function::Function;
pub use identity::Identified;
pub use partial::{Partial, Reading};
pub use plan::Plan;
pub use resource::{DataSource, Provider, Resource};
pub use server::Server;
pub use timeouts::Timeouts;
pub use value_type::ValueType;
