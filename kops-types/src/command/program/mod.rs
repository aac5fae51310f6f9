//! The `kops-types` command.

mod completions;
mod docs;
mod expand;
mod flatten;
mod list;
mod mirror;
mod module;
mod own_files;
mod schema;
mod type_name;
mod variables;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::console::Console;
use super::hcl;

const EXAMPLES: &str = "\
Examples:
  kops-types hcl cluster.yaml
  kops-types schema kops_instance_group
  kops-types flatten cluster.yaml
  kubectl get service web -o yaml | kops-types flatten | kops-types expand kubernetes_service

Exit status: 0, 1 for bad input, 2 for a wrong call.";

/// Converts kops and Kubernetes manifests to Terraform and back.
#[derive(Parser)]
#[command(name = "kops-types", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    List(list::Arguments),
    Schema(schema::Arguments),
    Flatten(flatten::Arguments),
    Expand(expand::Arguments),
    Docs(docs::Arguments),
    Module(module::Arguments),
    Variables(variables::Arguments),
    Hcl(hcl::Arguments),
    Mirror(mirror::Arguments),
    Completions(completions::Arguments),
}

/// Runs the command that the process was called with.
pub fn main() -> ExitCode {
    let command = Arguments::parse().command;
    let console = &mut Console::default();
    let outcome = match command {
        Command::List(_) => list::run(console),
        Command::Schema(arguments) => arguments.run(console),
        Command::Flatten(arguments) => arguments.run(console),
        Command::Expand(arguments) => arguments.run(console),
        Command::Docs(arguments) => arguments.run(console),
        Command::Module(arguments) => arguments.run(),
        Command::Variables(arguments) => arguments.run(console),
        Command::Hcl(arguments) => arguments.run(&[], console),
        Command::Mirror(arguments) => arguments.run(console),
        Command::Completions(arguments) => arguments.run(console),
    };
    console.finish(outcome)
}
