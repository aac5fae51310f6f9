//! Admission policies, whose schema leaves out the server's defaults.

use kops_types::kubernetes::ValidatingAdmissionPolicy;
use schema_kube::Quirks;
use serde_json::Value;

pub(crate) struct AdmissionPolicies;

impl Quirks for AdmissionPolicies {
    type Kind = ValidatingAdmissionPolicy;

    fn amend_body(body: &mut Value, _: &ValidatingAdmissionPolicy) {
        if let Some(Value::Object(metadata)) = body.get_mut("metadata") {
            metadata.remove("namespace");
        }
        let constraints = &mut body["spec"]["matchConstraints"];
        fill(&mut constraints["matchPolicy"], "Equivalent");
        for list in ["resourceRules", "excludeResourceRules"] {
            let rules = constraints.get_mut(list).and_then(Value::as_array_mut);
            for rule in rules.into_iter().flatten() {
                fill(&mut rule["scope"], "*");
            }
        }
    }
}

fn fill(value: &mut Value, default: &str) {
    if value.is_null() {
        *value = default.into();
    }
}
