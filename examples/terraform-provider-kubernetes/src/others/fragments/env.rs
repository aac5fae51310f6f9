//! Environment variables of one container.

use kops_types::kubernetes::EnvVar;
use schema_kube::ObjectId;
use schema_provider::{Diagnostic, Result};
use schema_runtime::Schema;
use serde::Deserialize;
use serde_json::{Value, json};

use super::lifecycle::Fragment;
use super::ownership::{Claim, Observed, items};
use super::target::{Target, only};

/// Some environment variables of a container, in a workload that exists already.
#[derive(Schema)]
#[schema(exactly_one_of(container, init_container))]
pub(super) struct Env {
    #[schema(inline)]
    target: Target,
    /// The container's name.
    #[schema(zero_is_unset)]
    container: Option<String>,
    /// Its name, if it is an init container.
    #[schema(zero_is_unset)]
    init_container: Option<String>,
    /// The variables to set.
    #[schema(rename = "env", required)]
    variables: Vec<EnvVar>,
    #[schema(inline)]
    claim: Claim,
}

impl Env {
    /// The JSON pointer to the list that has the container, and the container's name.
    fn place(&self) -> (String, &str) {
        let (list, name) = match &self.container {
            Some(name) => ("containers", name.as_str()),
            None => (
                "initContainers",
                self.init_container.as_deref().unwrap_or_default(),
            ),
        };
        (format!("{}/spec/{list}", self.target.pod_template()), name)
    }

    fn container_in<'a>(&self, live: &'a Value) -> Option<&'a Value> {
        let (list, name) = self.place();
        items(live.pointer(&list)?)
            .iter()
            .find(|it| it["name"] == name)
    }
}

impl Fragment for Env {
    fn target(&self) -> ObjectId {
        self.target.id()
    }

    fn claim(&mut self) -> &mut Claim {
        &mut self.claim
    }

    fn fields(&self, live: &Value) -> Result<Value> {
        let (list, name) = self.place();
        if self.container_in(live).is_none() {
            let summary = format!("\"{}\" has no container {name:?} in {list}", self.target());
            let advice = "Name one that it has, in `container` or `init_container`.";
            return Err(Diagnostic::new(summary).detail(advice));
        }
        let variables = self.variables.iter().map(|variable| {
            let mut fields = json!(variable);
            // Left out, an empty value would not displace that of another manager.
            fields["value"] = variable.value.as_str().into();
            fields
        });
        Ok(only(
            &list,
            json!([{"name": name, "env": variables.collect::<Value>()}]),
        ))
    }

    fn observe(&mut self, found: &Observed<'_>) -> Result<()> {
        let held = self
            .container_in(found.live)
            .map_or(&[][..], |it| items(&it["env"]));
        let named = |known: &EnvVar| held.iter().rfind(|it| it["name"] == known.name);
        let variables = self
            .variables
            .iter()
            .filter_map(named)
            .map(EnvVar::deserialize);
        self.variables = variables.collect::<Result<_, _>>()?;
        Ok(())
    }
}
