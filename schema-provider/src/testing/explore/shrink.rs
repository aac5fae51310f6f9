//! The least configurations that still fail in the same way.

use serde_json::Value;

use super::trial::Trial;
use crate::testing::failure::Failure;

/// Each attempt makes real objects.
const ATTEMPTS: usize = 300;

struct Shrinker<'a, 't> {
    new_trial: &'a dyn Fn() -> Trial<'t>,
    history: Vec<Value>,
    failure: Failure,
    attempts: usize,
}

pub(super) fn shrink<'t>(
    new_trial: &dyn Fn() -> Trial<'t>,
    history: Vec<Value>,
    failure: Failure,
) -> (Vec<Value>, Failure) {
    let mut shrinker = Shrinker {
        new_trial,
        history,
        failure,
        attempts: 0,
    };
    let length = shrinker.history.len();
    for kept in (1..length).take(3) {
        if shrinker.adopt(shrinker.history[length - kept..].to_vec()) {
            break;
        }
    }
    let mut pending = shrinker.parts("");
    while let Some(pointer) = pending.pop() {
        let steps = 0..shrinker.history.len();
        if !shrinker.remove(&pointer, steps.clone()) {
            for step in steps.filter(|_| length > 1) {
                shrinker.remove(&pointer, step..step + 1);
            }
            pending.extend(shrinker.parts(&pointer));
        }
    }
    (shrinker.history, shrinker.failure)
}

impl Shrinker<'_, '_> {
    /// What any configuration has directly below `pointer`. An index comes after those below it.
    fn parts(&self, pointer: &str) -> Vec<String> {
        let mut parts = Vec::new();
        for value in self
            .history
            .iter()
            .filter_map(|config| config.pointer(pointer))
        {
            let keys: Vec<_> = match value {
                Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
                Value::Object(members) => members
                    .keys()
                    .map(|key| key.replace('~', "~0").replace('/', "~1"))
                    .collect(),
                _ => Vec::new(),
            };
            for part in keys.iter().map(|key| format!("{pointer}/{key}")) {
                if !parts.contains(&part) {
                    parts.push(part);
                }
            }
        }
        parts
    }

    fn remove(&mut self, pointer: &str, steps: std::ops::Range<usize>) -> bool {
        let Some((parent, key)) = pointer.rsplit_once('/') else {
            return false;
        };
        let mut candidate = self.history.clone();
        for config in &mut candidate[steps] {
            match (config.pointer_mut(parent), key.parse::<usize>()) {
                (Some(Value::Array(items)), Ok(index)) if index < items.len() => {
                    drop(items.remove(index))
                }
                (Some(Value::Object(members)), _) => {
                    members.remove(&key.replace("~1", "/").replace("~0", "~"));
                }
                _ => {}
            }
        }
        self.adopt(candidate)
    }

    /// Takes the candidate if it fails as the history does.
    fn adopt(&mut self, candidate: Vec<Value>) -> bool {
        if self.attempts == ATTEMPTS {
            return false;
        }
        let mut trial = (self.new_trial)();
        let prepared: Result<Vec<_>, _> = candidate
            .into_iter()
            .map(|config| trial.prepare(config))
            .collect();
        let Some(candidate) = prepared.ok().filter(|candidate| *candidate != self.history) else {
            return false;
        };
        self.attempts += 1;
        let outcome = candidate
            .iter()
            .try_for_each(|config| trial.step(config).map(drop));
        let place = |failure: &Failure| failure.errors.first().map(|error| error.path.clone());
        match outcome.and_then(|()| trial.finish()) {
            Err(failure)
                if failure.kind == self.failure.kind && place(&failure) == place(&self.failure) =>
            {
                (self.history, self.failure) = (candidate, failure);
                true
            }
            _ => false,
        }
    }
}
