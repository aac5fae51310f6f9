//! The server, driven in this process, over its socket, and by the real tools.

mod client;
mod echo;
mod terraform_rules;
mod wire;

mod applying;
mod codec;
mod generated_hcl;
mod pairing;
mod planning;
mod process;
mod property;
mod replacement;
mod second_plan;
mod secrets;
mod state;
mod tools;
mod tutorial;
mod unseen;
mod validation;
mod withheld;
