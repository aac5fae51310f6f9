//! Generated HCL, by snapshot and under the real tools.

mod modules;
mod resources;
mod samples;
mod text;
mod variables;
mod verdicts;
