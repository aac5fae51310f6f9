//! From one configuration to the next.

use std::fmt::Write;

use schema_runtime::table::Type;
use serde_json::Value;

use super::edits::{self, Route};
use super::trial::{Applied, Trial};
use super::{Exploration, shrink};
use crate::testing::Harness;
use crate::testing::conform::shown;
use crate::testing::failure::{Failure, Outcome};

const SEED_VARIABLE: &str = "EXPLORE_SEED";

/// Two cycles of the generator, each from nearly empty to everything set.
const DONORS: usize = 48;

/// How many edits are drawn for one step, before its attribute is passed over.
const ATTEMPTS: usize = 12;

/// What an exploration did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explored {
    /// The objects that were made, replacements among them.
    pub creates: usize,
    /// The updates in place.
    pub updates: usize,
    /// The configurations that the API refused with an error that was tolerated.
    pub refusals: usize,
}

/// `SplitMix64`, so that a seed means the same under every release of every crate.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        usize::try_from((mixed ^ (mixed >> 31)) % limit.max(1) as u64).unwrap_or_default()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Edit {
    Set,
    Thin,
    Unset,
}

struct Walk<'a> {
    trial: Trial<'a>,
    donors: Vec<Value>,
    random: Random,
    /// The last configuration that the API took.
    current: Value,
    /// Those that the living object has had, and the one that is being tried.
    history: Vec<Value>,
    explored: Explored,
}

#[track_caller]
pub(super) fn walk(
    harness: &Harness,
    name: &str,
    options: &Exploration<'_>,
) -> Result<Explored, String> {
    let seed = match std::env::var(SEED_VARIABLE) {
        Ok(text) => text
            .parse()
            .map_err(|_| format!("{SEED_VARIABLE} must be a whole number"))?,
        Err(_) => 0,
    };
    let trial = Trial::new(harness, name, options);
    let served = &harness.client.service.resources[name];
    let ty = Type::Object(served.shape().block);
    let mut donors = (served.code.configurations)(seed, DONORS);
    for donor in &mut donors {
        edits::clear_computed_only(ty, donor);
        // A drawn limit would only cut the calls short.
        donor.get_mut("timeouts").map(Value::take);
    }
    let mut walk = Walk {
        trial,
        donors,
        random: Random(seed),
        current: Value::Null,
        history: Vec::new(),
        explored: Explored::default(),
    };
    let outcome = walk.run(options, edits::routes(served.shape().block));
    let Walk {
        trial,
        history,
        explored,
        ..
    } = walk;
    drop(trial);
    let Err(failure) = outcome else {
        let applied = explored.creates + explored.updates;
        return if applied == 0 || explored.refusals > applied * 3 {
            Err(format!(
                "the API refused too many configurations to tell much: {explored:?}. Give a sound \
                 one to `starting_from`, and narrow the rest with validators, examples or `adjust`."
            ))
        } else {
            Ok(explored)
        };
    };
    let (history, failure) =
        shrink::shrink(&|| Trial::new(harness, name, options), history, failure);
    let mut report = failure.text;
    for (index, config) in history.iter().enumerate() {
        let verb = if index == 0 { "apply" } else { " then" };
        let _ = write!(report, "\n  {verb}: {}", shown(ty, config));
    }
    Err(format!("{report}\n   seed: {SEED_VARIABLE}={seed}"))
}

impl Walk<'_> {
    fn run(&mut self, options: &Exploration<'_>, mut routes: Vec<Route>) -> Outcome {
        self.start(options)?;
        if self.current.is_null() {
            return Ok(());
        }
        for index in (1..routes.len()).rev() {
            routes.swap(index, self.random.below(index + 1));
        }
        let steps = options.steps.unwrap_or((routes.len() * 6).min(300));
        let mut left = steps;
        // Each attribute in turn is set, changed and taken away. Later rounds leave some for others
        // to meet.
        for round in 0..steps {
            let before = left;
            for route in &routes {
                let stays = round > 0 && self.random.below(2) == 0;
                for edit in [Edit::Set, Edit::Set, Edit::Thin, Edit::Unset] {
                    let is_wanted = left > 0 && !(stays && edit == Edit::Unset);
                    if let Some(config) = is_wanted.then(|| self.edit(route, edit)).flatten() {
                        self.step(config)?;
                        left -= 1;
                    }
                }
            }
            if left == before {
                break;
            }
        }
        self.trial.finish()
    }

    fn start(&mut self, options: &Exploration<'_>) -> Outcome {
        if let Some(config) = &options.start {
            return self.step(self.trial.prepare(config.clone())?);
        }
        let mut invalid: Option<Failure> = None;
        for donor in self.donors.clone() {
            match self.trial.prepare(donor) {
                Ok(config) => self.step(config)?,
                Err(failure) => invalid = Some(failure),
            }
            if !self.current.is_null() {
                return Ok(());
            }
        }
        invalid.map_or(Ok(()), |mut failure| {
            failure.text +=
                "\nNo drawn configuration was accepted; give one to `Exploration::starting_from`.";
            Err(failure)
        })
    }

    /// A valid configuration that differs from the current one at `route`.
    fn edit(&mut self, route: &Route, edit: Edit) -> Option<Value> {
        let donors: Vec<_> = self
            .donors
            .iter()
            .filter(|donor| edits::is_set(donor, route))
            .collect();
        let attempts = if edit == Edit::Set { ATTEMPTS } else { 1 };
        (0..attempts).find_map(|attempt| {
            let mut config = self.current.clone();
            if edit == Edit::Thin {
                edits::thin(edits::find(&mut config, route)?, self.random.below(2) == 0);
            } else if edit == Edit::Unset {
                *edits::find(&mut config, route)? = Value::Null;
            } else {
                let donor = donors.get(self.random.below(donors.len()))?;
                // Where a rule ties the attribute to its siblings, they come along.
                let depth = route.len() - usize::from(attempt >= ATTEMPTS * 2 / 3);
                match &route[..depth] {
                    [] => config = (*donor).clone(),
                    route => edits::graft(&mut config, donor, route, attempt < ATTEMPTS / 3),
                }
            }
            self.trial
                .prepare(config)
                .ok()
                .filter(|config| *config != self.current)
        })
    }

    fn step(&mut self, config: Value) -> Outcome {
        // After a refusal has cost the object, the next edit is still to be an update.
        if self.trial.is_empty() && !self.current.is_null() {
            self.history = vec![self.current.clone()];
            self.trial.step(&self.current)?;
        }
        self.history.push(config.clone());
        match self.trial.step(&config)? {
            Applied::Refused => {
                self.explored.refusals += 1;
                self.history.pop();
                return Ok(());
            }
            Applied::Created | Applied::Replaced => {
                self.explored.creates += 1;
                self.history = vec![config.clone()];
            }
            Applied::Updated => self.explored.updates += 1,
            Applied::Unchanged => {}
        }
        self.current = config;
        Ok(())
    }
}
