//! The subcommand `hcl`, for the binary of a provider that serves custom resources.
//!
//! `schema-kube`'s `CustomProvider` calls it, and few others need to.
#![cfg_attr(
    not(feature = "cli"),
    allow(dead_code, reason = "the other subcommands use it")
)]

mod cluster;
mod console;
mod file_name;
mod folder;
mod hcl;
mod input;
#[cfg(feature = "cli")]
mod program;
mod store;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Args, Command, FromArgMatches};

use self::console::Console;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use self::program::main;
pub use crate::hcl::custom::CustomKind;

/// Runs `kops-types hcl`, and writes each object of one of the `kinds` as its typed resource.
///
/// The first of the `arguments` names the command in its help. After a wrong call, or `--help`, the
/// process ends.
pub fn hcl(arguments: impl IntoIterator<Item = OsString>, kinds: &[CustomKind]) -> ExitCode {
    let command = hcl::Arguments::augment_args(Command::new("hcl")).after_help(None);
    let arguments = hcl::Arguments::from_arg_matches(&command.get_matches_from(arguments));
    let console = &mut Console::default();
    let outcome = arguments
        .unwrap_or_else(|error| error.exit())
        .run(kinds, console);
    console.finish(outcome)
}
