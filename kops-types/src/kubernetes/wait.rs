//! What must come true before a change to an object counts as done.

use std::time::Duration;

use schema_runtime::Value;

use super::Collection;

/// A condition on the server's JSON, and the attribute that turns waiting for it on.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Wait {
    switch: Option<&'static str>,
    all_phases: Option<&'static [&'static str]>,
    goal: &'static str,
    timeout: Duration,
    applies: fn(&Value) -> bool,
    is_over: fn(&Value) -> bool,
    has_failed: fn(&Value) -> bool,
    follows_updates: bool,
    ends_with_object: bool,
    watched: Option<(Collection, &'static str)>,
}

impl Wait {
    /// `switch` is the dotted path of a bool, through blocks of at most one. `goal` completes
    /// "waiting for the object to …".
    pub const fn new(
        switch: &'static str,
        goal: &'static str,
        minutes: u64,
        is_over: fn(&Value) -> bool,
    ) -> Self {
        Self {
            switch: Some(switch),
            ..Self::always(goal, minutes, is_over)
        }
    }

    /// A wait that has no switch.
    pub const fn always(goal: &'static str, minutes: u64, is_over: fn(&Value) -> bool) -> Self {
        Self {
            switch: None,
            all_phases: None,
            goal,
            timeout: Duration::from_secs(minutes * 60),
            applies: |_| true,
            is_over,
            has_failed: |_| false,
            follows_updates: false,
            ends_with_object: false,
            watched: None,
        }
    }

    /// Waits only for objects like these.
    pub const fn only_if(mut self, applies: fn(&Value) -> bool) -> Self {
        self.applies = applies;
        self
    }

    /// Gives up on an object like this, which will not reach the goal any more.
    pub const fn failing_if(mut self, has_failed: fn(&Value) -> bool) -> Self {
        self.has_failed = has_failed;
        self
    }

    /// Waits after an update too.
    pub const fn after_updates(mut self) -> Self {
        self.follows_updates = true;
        self
    }

    /// Counts an object that disappears as one that has reached the goal.
    pub const fn or_gone(mut self) -> Self {
        self.ends_with_object = true;
        self
    }

    /// For a switch that is no bool but a list of phases, any of which is then the goal. Listing
    /// `all` turns the wait off.
    pub const fn for_phases(mut self, all: &'static [&'static str]) -> Self {
        self.all_phases = Some(all);
        self
    }

    /// Watches another object, in the namespace that this one is or is in.
    pub const fn watching(mut self, collection: Collection, name: &'static str) -> Self {
        self.watched = Some((collection, name));
        self
    }

    /// The path of the attribute that turns it on, if there is one.
    pub fn switch(&self) -> Option<&'static str> {
        self.switch
    }

    /// The value of that attribute that turns it off.
    pub fn off(&self) -> Value {
        self.all_phases.map_or(false.into(), Value::from)
    }

    /// Completes "waiting for the object to …".
    pub fn goal(&self) -> &'static str {
        self.goal
    }

    /// How long it lasts unless `timeouts` says otherwise.
    pub fn timeout(&self) -> Duration {
        self.timeout
    }

    /// The collection and the name of what to watch, if that is another object.
    pub fn watched(&self) -> Option<(Collection, &'static str)> {
        self.watched
    }

    /// Whether it follows an update as well as a create.
    pub fn follows_updates(&self) -> bool {
        self.follows_updates
    }

    /// Whether these attributes of a resource turn it on.
    pub fn is_on(&self, attributes: &Value) -> bool {
        self.setting(attributes)
            .is_none_or(|setting| match self.all_phases {
                Some(_) => *setting != self.off(),
                None => *setting == true,
            })
    }

    /// Whether an object as the server holds it has anything to wait for.
    pub fn applies_to(&self, object: &Value) -> bool {
        (self.applies)(object)
    }

    /// Whether the watched object, if it exists, has reached the goal of a resource with these
    /// attributes.
    pub fn is_over(&self, attributes: &Value, watched: Option<&Value>) -> bool {
        match (self.setting(attributes), watched) {
            (_, None) => self.ends_with_object,
            (Some(Value::Array(phases)), Some(watched)) if !phases.is_empty() => {
                phases.contains(&watched["status"]["phase"])
            }
            (_, Some(watched)) => (self.is_over)(watched),
        }
    }

    /// Whether the watched object, if it has not reached the goal, never will.
    pub fn has_failed(&self, watched: &Value) -> bool {
        (self.has_failed)(watched)
    }

    fn setting<'a>(&self, attributes: &'a Value) -> Option<&'a Value> {
        let step = |block: &'a Value, name| &block.get(0).unwrap_or(block)[name];
        Some(self.switch?.split('.').fold(attributes, step))
    }
}

/// The object's condition of this type, or null.
pub(super) fn condition<'a>(object: &'a Value, name: &str) -> &'a Value {
    let mut conditions = object["status"]["conditions"]
        .as_array()
        .into_iter()
        .flatten();
    conditions
        .find(|it| it["type"] == name)
        .unwrap_or(&Value::Null)
}

/// A count in an object, of which the API leaves a zero out.
pub(super) fn count(value: &Value) -> i64 {
    value.as_i64().unwrap_or_default()
}
