//! Labels and annotations on an object of any kind.

use std::collections::BTreeMap;

use schema_kube::ObjectId;
use schema_provider::Result;
use schema_runtime::Schema;
use serde_json::{Value, json};

use super::lifecycle::Fragment;
use super::ownership::{Claim, Observed};
use super::target::{Target, only};

/// Some labels of an object that exists already.
#[derive(Schema)]
#[expect(clippy::struct_field_names, reason = "they are the names in Terraform")]
pub(super) struct Labels {
    #[schema(inline)]
    target: Target,
    /// The labels to set.
    #[schema(required, skip_nulls)]
    labels: BTreeMap<String, String>,
    #[schema(inline)]
    claim: Claim,
}

impl Fragment for Labels {
    fn target(&self) -> ObjectId {
        self.target.id()
    }

    fn claim(&mut self) -> &mut Claim {
        &mut self.claim
    }

    fn fields(&self, _: &Value) -> Result<Value> {
        Ok(json!({"metadata": {"labels": self.labels}}))
    }

    fn observe(&mut self, found: &Observed<'_>) -> Result<()> {
        self.labels = found.entries("/metadata/labels", &self.labels);
        Ok(())
    }
}

/// Some annotations of an object that exists already, or of its pods.
#[derive(Schema)]
#[schema(at_least_one_of(own, of_pods))]
pub(super) struct Annotations {
    #[schema(inline)]
    target: Target,
    /// The annotations to set on the object.
    #[schema(rename = "annotations", skip_nulls)]
    own: Option<BTreeMap<String, String>>,
    /// Those to set in its template for pods.
    #[schema(rename = "template_annotations", skip_nulls)]
    of_pods: Option<BTreeMap<String, String>>,
    #[schema(inline)]
    claim: Claim,
}

const ANNOTATIONS: &str = "/metadata/annotations";

impl Annotations {
    fn in_template(&self) -> String {
        match self.target.pod_template() {
            // A pod has no template, and the server will say so.
            "" => format!("/spec/template{ANNOTATIONS}"),
            template => format!("{template}{ANNOTATIONS}"),
        }
    }
}

impl Fragment for Annotations {
    fn target(&self) -> ObjectId {
        self.target.id()
    }

    fn claim(&mut self) -> &mut Claim {
        &mut self.claim
    }

    fn fields(&self, _: &Value) -> Result<Value> {
        let mut fields = json!({});
        if let Some(entries) = self.of_pods.as_ref().filter(|it| !it.is_empty()) {
            fields = only(&self.in_template(), json!(entries));
        }
        if let Some(entries) = self.own.as_ref().filter(|it| !it.is_empty()) {
            fields["metadata"]["annotations"] = json!(entries);
        }
        Ok(fields)
    }

    fn observe(&mut self, found: &Observed<'_>) -> Result<()> {
        let in_template = self.in_template();
        for (pointer, map) in [
            (ANNOTATIONS, &mut self.own),
            (&in_template, &mut self.of_pods),
        ] {
            let entries = found.entries(pointer, map.as_ref().unwrap_or(&BTreeMap::new()));
            if map.is_some() || !entries.is_empty() {
                *map = Some(entries);
            }
        }
        Ok(())
    }
}
