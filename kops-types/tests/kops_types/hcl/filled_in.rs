//! Settings that an application fills in once it runs.

use kops_types::hcl::Options;

use super::{assert_says, convert_any, says};

fn webhook(rest: &str) -> String {
    format!(
        "{{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, \
         metadata: {{name: a}}, webhooks: [{{name: a.example.com, sideEffects: None, \
         admissionReviewVersions: [v1], {rest}}}]}}"
    )
}

#[test]
fn a_webhook_keeps_the_bundle_and_the_rules_that_it_is_given_later() {
    let hcl = |rest| convert_any(&webhook(rest), Options::new());
    let bare = hcl("clientConfig: {service: {name: a, namespace: a}}");
    assert_says(&bare, "webhook[0].client_config[0].ca_bundle");
    assert_says(&bare, "webhook[0].rule");

    let whole = hcl(
        "clientConfig: {service: {name: a, namespace: a}, caBundle: YQ==}, rules: \
         [{apiGroups: [a], apiVersions: [a], operations: [CREATE], resources: [a]}]",
    );
    assert!(!says(&whole, "ignore_changes"), "{whole}");
}

#[test]
fn only_an_adopted_config_map_with_no_entries_keeps_those_that_it_has() {
    let ignores = |rest, import| {
        let yaml = format!("{{apiVersion: v1, kind: ConfigMap, metadata: {{name: a}}, {rest}}}");
        let hcl = convert_any(&yaml, Options::new().import(import));
        says(&hcl, "ignore_changes")
    };
    assert!(ignores("data: {}", true));
    assert!(!ignores("data: {}", false));
    assert!(!ignores("binaryData: {a: YQ==}", true));
}
