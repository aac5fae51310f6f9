//! One object's life, with every check after every step.

use serde_json::Value;

use super::Exploration;
use crate::resource::NO_IMPORT;
use crate::testing::client::Stored;
use crate::testing::failure::{Failure, FailureKind, Outcome};
use crate::testing::{Harness, Instance, wire};

pub(super) struct Trial<'a> {
    instance: Instance<'a>,
    options: &'a Exploration<'a>,
    has_identity: bool,
}

/// What became of a configuration.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Applied {
    Created,
    Updated,
    Replaced,
    Unchanged,
    Refused,
}

impl<'a> Trial<'a> {
    #[track_caller]
    pub(super) fn new(harness: &'a Harness, name: &str, options: &'a Exploration<'a>) -> Self {
        let mut instance = harness.resource(name);
        for path in &options.not_stored {
            instance = instance.not_stored(path);
        }
        let served = harness.client.service.resources.get(name);
        let has_identity = served.is_some_and(|served| served.code.identity.is_some());
        Self {
            instance,
            options,
            has_identity,
        }
    }

    /// A drawn configuration as it is to be applied, or why the provider calls it invalid.
    pub(super) fn prepare(&self, mut config: Value) -> Outcome<Value> {
        let resource = self.instance.resource;
        config = wire::configuration(resource.shape, &config);
        if let Some(adjust) = &self.options.adjust {
            adjust(&mut config);
            config = wire::configuration(resource.shape, &config);
        }
        resource.validate(&config)?;
        Ok(config)
    }

    /// Whether the object went with a refusal, so that the next step creates one.
    pub(super) fn is_empty(&self) -> bool {
        self.instance.state().is_null()
    }

    pub(super) fn step(&mut self, config: &Value) -> Outcome<Applied> {
        self.instance.resource.client.clear_journal();
        let planned = match self.instance.driver.plan(config) {
            Err(failure) if self.tolerates(&failure) => return Ok(Applied::Refused),
            planned => planned?,
        };
        let applied = match &planned {
            planned if planned.is_empty() => return Ok(Applied::Unchanged),
            planned if planned.creates() => Applied::Created,
            planned if planned.replaces() => Applied::Replaced,
            _ => Applied::Updated,
        };
        match self.instance.converge(config) {
            Err(failure) if failure.kind == FailureKind::Error && applied == Applied::Updated => {
                return self.judge_failed_update(config, failure, &planned.changes());
            }
            Err(failure) if self.tolerates(&failure) => {
                self.instance.driver.destroy()?;
                return Ok(Applied::Refused);
            }
            Err(failure) if applied == Applied::Updated => {
                self.discard(&planned.before);
                return Err(failure);
            }
            outcome => outcome?,
        }
        if applied == Applied::Updated {
            self.check_stale_read(&planned.before)
                .inspect_err(|_| self.discard(&planned.before))?;
        }
        self.check_import()?;
        Ok(applied)
    }

    pub(super) fn finish(&mut self) -> Outcome {
        self.instance.check_destroy()
    }

    fn tolerates(&self, failure: &Failure) -> bool {
        let is_refusal = |tolerate: &dyn Fn(&crate::Diagnostic) -> bool| {
            !failure.errors.is_empty() && failure.errors.iter().all(tolerate)
        };
        self.options.tolerate.as_deref().is_some_and(is_refusal)
    }

    /// A configuration that only an update cannot reach lacks a `force_new`.
    fn judge_failed_update(
        &mut self,
        config: &Value,
        failure: Failure,
        changes: &[String],
    ) -> Outcome<Applied> {
        self.instance.driver.destroy()?;
        let created = self.instance.driver.apply(config);
        self.instance.driver.destroy()?;
        match created {
            Ok(()) => Err(Failure::new(
                FailureKind::NeedsReplacement,
                format!(
                    "an update fails where a create of the same configuration does not, so mend \
                     `update` or put `force_new` on one of: {}\nIn the update, {}",
                    changes.join(", "),
                    failure.text
                ),
            )),
            Err(_) if self.tolerates(&failure) => Ok(Applied::Refused),
            Err(_) => Err(failure),
        }
    }

    /// To the state from before it, an update is drift, which `read` must find.
    fn check_stale_read(&self, before: &Value) -> Outcome {
        let found = self.instance.fetch(before)?.state;
        // The update has renamed the object.
        if found.is_null() {
            return Ok(());
        }
        let Instance {
            resource,
            not_stored,
            ..
        } = &self.instance;
        let stored = Stored {
            state: self.instance.state().clone(),
            identity: None,
        };
        let current = resource.read(&stored, &[])?.state;
        match not_stored.compare(resource.shape, &current, &found)? {
            lines if lines.is_empty() => Ok(()),
            lines => Err(Failure::new(
                FailureKind::StaleRead,
                format!(
                    "`read` of the state from before an update does not find the update:{lines}\n\
                     Either `read` copies this from its argument, and so misses drift, or the update \
                     made a second object, and the attribute needs `force_new`. If the API cannot \
                     tell it, name it in `not_stored`."
                ),
            )),
        }
    }

    /// Removes what a faulty update may have left behind, which would be in the next trial's way.
    fn discard(&mut self, before: &Value) {
        let _ = self.instance.driver.destroy();
        if let Ok(mut left) = self.instance.fetch(before)
            && !left.state.is_null()
        {
            let _ = self
                .instance
                .resource
                .apply(&mut left, &Value::Null, &Value::Null);
        }
    }

    fn check_import(&mut self) -> Outcome {
        let state = self.instance.state();
        let id = match &self.options.import_id {
            _ if self.options.skips_import => return Ok(()),
            Some(of_state) => of_state(state),
            None if self.has_identity => return self.instance.check_import(None).map(drop),
            None => match [&state["id"], &state["name"]]
                .into_iter()
                .find(|id| !id.is_null())
            {
                Some(Value::String(text)) => text.clone(),
                other => other.unwrap_or(&Value::Null).to_string(),
            },
        };
        match self.instance.check_import(Some(&id)) {
            Ok(_) => Ok(()),
            Err(failure) if self.options.import_id.is_some() => Err(failure),
            Err(failure)
                if failure
                    .errors
                    .iter()
                    .any(|error| error.summary == NO_IMPORT) =>
            {
                Ok(())
            }
            Err(mut failure) => {
                failure.text += "\nThe import id was the attribute `id` or else `name`; `Exploration::import_id` gives another.";
                Err(failure)
            }
        }
    }
}
