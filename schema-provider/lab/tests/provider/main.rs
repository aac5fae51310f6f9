//! The server, driven in this process, over its socket, and by the real tools.

mod client;
mod echo;
mod memory;
mod wire;

mod applying;
mod codec;
mod compatibility;
mod docs;
mod environment;
mod ephemeral;
mod explore;
mod functions;
mod generated_hcl;
mod harness;
mod identity;
mod pairing;
mod partial;
mod planning;
mod process;
mod property;
mod releasing;
mod replacement;
mod second_plan;
mod secrets;
mod state;
mod takeover;
mod terraform_rules;
mod timeouts;
mod tools;
mod tutorial;
mod unseen;
mod validation;
mod withheld;
