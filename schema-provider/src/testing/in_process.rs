//! The commands, without Terraform.

use schema_runtime::table::Type;
use serde_json::Value;

use super::client::{ResourceClient, Stored};
use super::conform::UNKNOWN;
use super::driver::Driver;
use super::failure::{Failure, FailureKind, Outcome, demand};
use super::planned::Planned;
use super::rules::is_compatible;

pub(super) struct InProcess<'a> {
    resource: ResourceClient<'a>,
    stored: Stored,
    is_tainted: bool,
}

impl<'a> InProcess<'a> {
    pub(super) fn new(resource: ResourceClient<'a>) -> Self {
        Self {
            resource,
            stored: Stored::default(),
            is_tainted: false,
        }
    }

    fn refreshed(&self) -> Outcome<Stored> {
        self.resource.client.configure()?;
        if self.stored.state.is_null() {
            return Ok(Stored::default());
        }
        self.resource.read(&self.stored, &[])
    }

    fn plan_from(&self, prior: &Stored, config: &Value) -> Outcome<Planned> {
        let planned = self.resource.plan(prior, config)?;
        if prior.state.is_null() || !(planned.replaces || self.is_tainted) {
            return Ok(planned);
        }
        let after = self.resource.plan(&Stored::default(), config)?.after;
        Ok(Planned {
            after,
            replaces: true,
            ..planned
        })
    }

    /// Any argument may refer to what only apply gives. Terraform then plans twice, and the second
    /// plan must keep all that the first knew.
    fn check_early_plans(&self, config: &Value, late: &Planned) -> Outcome {
        let block = self.resource.shape.block;
        for attribute in block.attributes().filter(|attribute| !attribute.is_block()) {
            let name = attribute.name();
            if config[name].is_null() {
                continue;
            }
            let mut blurred = config.clone();
            blurred[name] = UNKNOWN.into();
            let early = match self.plan_from(&self.stored, &blurred) {
                // A provider may insist on knowing a value.
                Err(failure) if failure.kind == FailureKind::Error => continue,
                early => early?,
            };
            let what = format!("the final plan, if `{name}` had been unknown in the first");
            if late.replaces && !early.replaces {
                let text = format!("Terraform would refuse {what}: an update became a replacement");
                return Err(Failure::new(FailureKind::BrokenRule, text));
            }
            if late.replaces == early.replaces {
                demand(
                    &what,
                    is_compatible(Type::Object(block), &early.after, &late.after),
                )?;
            }
        }
        Ok(())
    }

    fn delete(&mut self) -> Outcome {
        if !self.stored.state.is_null() {
            self.resource
                .apply(&mut self.stored, &Value::Null, &Value::Null)?;
        }
        self.is_tainted = false;
        Ok(())
    }
}

impl Driver for InProcess<'_> {
    fn state(&self) -> &Value {
        &self.stored.state
    }

    fn plan(&mut self, config: &Value) -> Outcome<Planned> {
        self.resource.validate(config)?;
        self.plan_from(&self.refreshed()?, config)
    }

    fn apply(&mut self, config: &Value) -> Outcome {
        self.resource.validate(config)?;
        self.stored = self.refreshed()?;
        let planned = self.plan_from(&self.stored, config)?;
        if planned.is_empty() {
            return Ok(());
        }
        self.check_early_plans(config, &planned)?;
        if planned.replaces {
            self.delete()?;
        }
        let creates = self.stored.state.is_null();
        let outcome = self
            .resource
            .apply(&mut self.stored, &planned.after, config);
        self.is_tainted = creates && outcome.is_err();
        outcome
    }

    fn import(&mut self, id: &str, _: &Value) -> Outcome<Value> {
        self.resource.client.configure()?;
        Ok(self.resource.import(id, None)?.state)
    }

    fn destroy(&mut self) -> Outcome {
        self.stored = self.refreshed()?;
        self.delete()
    }

    fn load(&mut self, version: u32, stored: &Value) -> Outcome {
        let state = self.resource.upgrade(version.into(), stored)?;
        self.stored = Stored {
            state,
            identity: None,
        };
        self.is_tainted = false;
        Ok(())
    }
}
