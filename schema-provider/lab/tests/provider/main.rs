//! The server, driven in this process, over its socket, and by the real tools.

mod client;
mod terraform_rules;
mod wire;

mod applying;
mod codec;
mod generated_hcl;
mod planning;
mod process;
mod property;
mod state;
mod tools;
mod tutorial;
mod validation;
