//! Generated HCL, by snapshot and under the real tools.

mod dynamic;
mod modules;
mod resources;
mod samples;
mod text;
mod variables;
mod verdicts;
