//! `ValidatingAdmissionPolicy`, which the provider writes with nested attributes and not with blocks.

use std::collections::BTreeMap;

use crate::kubernetes::{
    Collection, Description, FailurePolicy, Kind, MatchPolicy, ObjectMetadata, Timeouts,
};
use crate::mirror;

/// Rules in CEL by which the API server refuses requests, once a binding names it.
#[mirror(object)]
#[schema(nesting = "attribute")]
pub struct ValidatingAdmissionPolicy {
    /// The same as the name.
    #[schema(computed_only)]
    #[serde(skip)]
    pub id: Option<String>,
    /// The name, labels and annotations.
    #[schema(output)]
    pub metadata: PolicyMetadata,
    /// The rules.
    #[schema(required)]
    pub spec: AdmissionPolicySpec,
    /// How long each call may take: 20 minutes unless set.
    #[schema(nesting = "single")]
    #[serde(skip)]
    pub timeouts: Option<Timeouts>,
}

impl Kind for ValidatingAdmissionPolicy {
    const DESCRIPTION: Description = Description::new(
        Collection::cluster_wide("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy", "validatingadmissionpolicies"),
        &["kubernetes_validating_admission_policy_v1"],
    )
    .with_example(
        "
metadata: {name: few-replicas}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], resources: [deployments], operations: [CREATE]}]
  validations: [{expression: object.spec.replicas <= 5}]",
    );
}

/// What identifies an admission policy.
#[mirror]
pub struct PolicyMetadata {
    /// Unique among the policies.
    #[schema(computed, force_new)]
    #[mirror(zero_is_absent)]
    pub name: Option<String>,
    /// Has no effect: the provider does not send it.
    #[schema(force_new)]
    #[mirror(zero_is_absent)]
    pub generate_name: Option<String>,
    /// Has no effect: a policy belongs to the cluster.
    #[mirror(zero_is_absent)]
    pub namespace: Option<String>,
    /// Short marks by which selectors find the object.
    #[schema(skip_nulls)]
    pub labels: BTreeMap<String, String>,
    /// Free text for tools and people.
    #[schema(skip_nulls)]
    pub annotations: BTreeMap<String, String>,
    /// Counts the changes to the spec.
    #[schema(computed_only, volatile)]
    pub generation: Option<i64>,
    /// An opaque mark that changes with every write.
    #[schema(computed_only, volatile)]
    pub resource_version: Option<String>,
    /// Tells this object from any earlier one of the same name.
    #[schema(computed_only)]
    pub uid: Option<String>,
}

impl ObjectMetadata for PolicyMetadata {
    const NAMESPACED: bool = false;

    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    fn namespace(&self) -> Option<&str> {
        None
    }
}

/// The rules of an admission policy.
#[mirror]
#[schema(nesting = "attribute")]
pub struct AdmissionPolicySpec {
    /// The requests that it checks.
    #[schema(required)]
    pub match_constraints: PolicyMatch,
    /// Narrows those to where all of these are true.
    #[schema(within("name", "expression", required))]
    pub match_conditions: Vec<PolicyExpression>,
    /// The kind of object that gives it `params`.
    pub param_kind: Option<PolicyParameterKind>,
    /// Values that the other expressions can use.
    pub variables: Vec<PolicyExpression>,
    /// What must be true.
    pub validations: Vec<PolicyValidation>,
    /// What is noted in the audit log.
    #[schema(required)]
    pub audit_annotations: Vec<AuditAnnotation>,
    /// What happens when an expression cannot be evaluated.
    #[schema(required)]
    #[mirror(absent = Some(FailurePolicy::Fail))]
    pub failure_policy: Option<FailurePolicy>,
}

/// The requests that a policy checks.
#[mirror]
#[schema(nesting = "attribute")]
pub struct PolicyMatch {
    /// Those that match any of these.
    pub resource_rules: Vec<PolicyResourceRule>,
    /// But none that matches any of these.
    pub exclude_resource_rules: Vec<PolicyResourceRule>,
    /// Narrows them by the labels of the namespace.
    #[mirror(zero_is_absent)]
    pub namespace_selector: Option<PolicySelector>,
    /// Narrows them by the labels of the object.
    #[mirror(zero_is_absent)]
    pub object_selector: Option<PolicyObjectSelector>,
    /// Whether a rule covers other versions of the same resource.
    pub match_policy: Option<MatchPolicy>,
}

/// Some operations on some resources. In each list `*` stands for all.
#[mirror]
pub struct PolicyResourceRule {
    /// The API groups, with `""` for the core one.
    #[schema(required)]
    pub api_groups: Vec<String>,
    /// Their versions.
    #[schema(required)]
    pub api_versions: Vec<String>,
    /// The resources by their plurals.
    #[schema(required)]
    pub resources: Vec<String>,
    /// The objects that the rule is limited to. Without any, it covers all.
    pub resource_names: Vec<String>,
    /// `CREATE`, `UPDATE`, `DELETE` or `CONNECT`.
    #[schema(required)]
    pub operations: Vec<String>,
    /// `Cluster` or `Namespaced`, to cover only such resources.
    pub scope: Option<String>,
}

/// Conditions on an object.
#[mirror]
#[schema(nesting = "attribute")]
pub struct PolicyObjectSelector {
    /// Those on its labels. The API has these keys one level up.
    #[serde(flatten)]
    pub label_selector: PolicySelector,
}

/// Conditions on labels, which must all hold.
#[mirror]
#[schema(nesting = "attribute")]
pub struct PolicySelector {
    /// Labels that must have exactly these values.
    #[schema(skip_nulls)]
    pub match_labels: BTreeMap<String, String>,
    /// Conditions with an operator.
    pub match_expressions: Vec<PolicySelectorRequirement>,
}

/// One condition on a label.
#[mirror]
pub struct PolicySelectorRequirement {
    /// The label to look at.
    pub key: String,
    /// `In`, `NotIn`, `Exists` or `DoesNotExist`.
    pub operator: String,
    /// What `In` and `NotIn` compare with.
    pub values: Vec<String>,
}

/// The kind of a policy's parameters.
#[mirror]
pub struct PolicyParameterKind {
    /// Its API version.
    #[schema(required)]
    pub api_version: String,
    /// Its name.
    #[schema(required)]
    pub kind: String,
}

/// An expression with a name.
#[mirror]
pub struct PolicyExpression {
    /// The name.
    #[mirror(zero_is_absent)]
    pub name: Option<String>,
    /// The expression, in CEL.
    #[mirror(zero_is_absent)]
    pub expression: Option<String>,
}

/// One thing that must be true.
#[mirror]
pub struct PolicyValidation {
    /// The check, in CEL.
    #[schema(required)]
    pub expression: String,
    /// What a refusal says. Left empty, it quotes the check.
    #[schema(required)]
    pub message: String,
    /// The same, computed in CEL.
    pub message_expression: String,
    /// The status of a refusal, such as `Forbidden`.
    pub reason: Option<String>,
}

/// One note in the audit log.
#[mirror]
pub struct AuditAnnotation {
    /// Its key, after the policy's name.
    #[schema(required)]
    pub key: String,
    /// Its value, in CEL.
    #[schema(required)]
    pub value_expression: String,
}
