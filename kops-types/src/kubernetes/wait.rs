//! What must come true before a new object counts as created.

use std::time::Duration;

use schema_runtime::Value;

use super::Collection;

/// A condition on the server's JSON, and the attribute that turns waiting for it on.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Wait {
    switch: &'static str,
    off_words: Option<&'static [&'static str]>,
    goal: &'static str,
    timeout: Duration,
    applies: fn(&Value) -> bool,
    is_over: fn(&Value) -> bool,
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
            switch,
            off_words: None,
            goal,
            timeout: Duration::from_secs(minutes * 60),
            applies: |_| true,
            is_over,
            watched: None,
        }
    }

    /// Waits only for objects like these.
    pub const fn only_if(mut self, applies: fn(&Value) -> bool) -> Self {
        self.applies = applies;
        self
    }

    /// For a switch that is no bool but a list: the wait is on unless it holds these words.
    pub const fn turned_off_by(mut self, words: &'static [&'static str]) -> Self {
        self.off_words = Some(words);
        self
    }

    /// Watches another object, in the namespace that this one is or is in.
    pub const fn watching(mut self, collection: Collection, name: &'static str) -> Self {
        self.watched = Some((collection, name));
        self
    }

    /// The path of the attribute that turns it on.
    pub fn switch(&self) -> &'static str {
        self.switch
    }

    /// The value of that attribute that turns it off.
    pub fn off(&self) -> Value {
        self.off_words.map_or(false.into(), Value::from)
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

    /// Whether these attributes of a resource turn it on.
    pub fn is_on(&self, attributes: &Value) -> bool {
        let steps = self.switch.split('.');
        let switch = steps.fold(attributes, |block, name| {
            &block.get(0).unwrap_or(block)[name]
        });
        match self.off_words {
            Some(_) => *switch != self.off(),
            None => *switch == true,
        }
    }

    /// Whether an object as the server holds it has anything to wait for.
    pub fn applies_to(&self, object: &Value) -> bool {
        (self.applies)(object)
    }

    /// Whether the watched object has reached the goal.
    pub fn is_over(&self, watched: &Value) -> bool {
        (self.is_over)(watched)
    }
}
