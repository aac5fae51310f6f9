//! The one pod spec. What differs between a pod, a job and a deployment stands where they hold it.

mod container;
mod env;
mod file_mode;
mod files;
mod probe;
mod scheduling;
mod security;
mod spec;
mod volume;

pub use container::*;
pub use env::*;
pub use file_mode::{FileMode, ParseFileModeError};
pub use files::*;
pub use probe::*;
pub use scheduling::*;
pub use security::*;
pub use spec::*;
pub use volume::*;
