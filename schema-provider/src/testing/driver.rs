//! Terraform's commands for one resource.

use serde_json::Value;

use super::failure::Outcome;
use super::planned::Planned;

/// What runs the commands and keeps the state: this process, or a real tool.
pub(super) trait Driver {
    fn state(&self) -> &Value;

    /// Refreshes and plans, and stores nothing.
    fn plan(&mut self, config: &Value) -> Outcome<Planned>;

    fn apply(&mut self, config: &Value) -> Outcome;

    /// The state that an import into an empty one would give.
    fn import(&mut self, id: &str, config: &Value) -> Outcome<Value>;

    fn destroy(&mut self) -> Outcome;

    /// Starts from state as some release stored it.
    fn load(&mut self, version: u32, stored: &Value) -> Outcome;
}
