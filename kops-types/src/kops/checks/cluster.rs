//! A cluster's name, cloud, API, permissions and etcd.

use schema_runtime::Value;

use super::field::{Field, distinct};
use super::machines::{self, arn_resource};
use super::{add_ons, components, networking, plugins};

const CLOUDS: [&str; 8] = [
    "aws",
    "azure",
    "do",
    "gce",
    "hetzner",
    "linode",
    "openstack",
    "scaleway",
];
const POLICY_ROLES: [&str; 4] = ["control-plane", "apiserver", "node", "bastion"];

pub(super) fn check(cluster: &Field<'_>) {
    cluster.get("name").must_be(
        "a DNS name in lower case, such as k8s.example.com",
        |name| {
            name.split('.').all(|label| {
                let is_plain = label
                    .chars()
                    .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'));
                is_plain && !label.is_empty() && label.trim_matches('-') == label
            })
        },
    );
    cluster
        .get("kubernetes_version")
        .must_be("a version such as 1.34.1", |version| {
            let number = version.trim().trim_start_matches('v');
            number.starts_with(|c: char| c.is_ascii_digit()) || version.contains("/v1.")
        });
    cluster.get("cloud_provider").exclusive(&CLOUDS);
    machines::check(cluster);
    api_load_balancer(cluster);
    policies(cluster);
    service_accounts(cluster);
    etcd(cluster);
    networking::check(cluster);
    plugins::check(cluster);
    components::check(cluster);
    add_ons::check(cluster);
}

/// Whether it names a cloud, and none of these.
pub(super) fn is_outside(cluster: &Field<'_>, clouds: &[&str]) -> bool {
    let provider = cluster.get("cloud_provider");
    let cloud = CLOUDS.iter().find(|cloud| provider.get(cloud).is_set());
    cloud.is_some_and(|cloud| !clouds.contains(cloud))
}

fn api_load_balancer(cluster: &Field<'_>) {
    let balancer = cluster.get("api.load_balancer");
    for name in [
        "access_log",
        "additional_security_groups",
        "class",
        "cross_zone_load_balancing",
        "idle_timeout_seconds",
        "security_group_override",
        "ssl_certificate",
        "ssl_policy",
    ] {
        balancer
            .get(name)
            .forbidden_if(is_outside(cluster, &["aws"]), "is for AWS only; remove it");
    }
    let (class, kind) = (balancer.get("class"), balancer.get("type"));
    class.one_of(&["Classic", "Network"]);
    if kind.text() == "Internal" {
        let has_private = cluster
            .each("networking.subnet")
            .any(|subnet| subnet.get("type").text() == "Private");
        kind.retired_if(
            !has_private,
            "an Internal load balancer needs a subnet of the type Private",
        );
        let internal = balancer.get("use_for_internal_api");
        let message = "does not work with an Internal load balancer of the class Network";
        internal.refuse_if(internal.is_true() && class.text() == "Network", message);
    }
    let certificate = balancer.get("ssl_certificate");
    certificate.retired_if(
        certificate.is_set() && class.text() == "Classic",
        "use the class Network",
    );
}

fn policies(cluster: &Field<'_>) {
    let inline = cluster.get("additional_policies");
    for (role, policy) in inline.entries() {
        inline.check_key(role, |role| role.one_of(&POLICY_ROLES));
        // Go reads a key in any case.
        let has_effect = |statement: &Value| {
            let mut members = statement.as_object().into_iter().flatten();
            members.any(|(key, value)| {
                key.eq_ignore_ascii_case("Effect") && (value == "Allow" || value == "Deny")
            })
        };
        let statements = serde_json::from_str::<Option<Vec<Value>>>(policy);
        inline.refuse_if(
            !statements.is_ok_and(|statements| statements.iter().flatten().all(has_effect)),
            format_args!("the policy for {role:?} must be a JSON list of statements, each with the Effect Allow or Deny"),
        );
    }
    for entry in cluster.each("external_policies") {
        entry.get("key").one_of(&POLICY_ROLES);
        for policy in entry.each("value") {
            policy.must_be("the ARN of a policy", |arn| {
                arn_resource(arn).is_some_and(|resource| resource.starts_with("policy/"))
            });
        }
    }
    let legacy = cluster.get("iam.legacy");
    legacy.retired_if(legacy.is_true(), "remove it");
}

fn service_accounts(cluster: &Field<'_>) {
    for account in cluster.each("iam.service_account_external_permissions") {
        for name in ["name", "namespace", "aws"] {
            account.get(name).required();
        }
        for aws in account.each("aws") {
            let is_wrong = aws.get("inline_policy").is_set() == aws.get("policy_ar_ns").is_set();
            aws.refuse_if(
                is_wrong,
                "needs exactly one of inline_policy and policy_ar_ns",
            );
        }
    }
    for discovery in cluster.each("service_account_issuer_discovery") {
        discovery.exclusive(&["discovery_store", "discovery_service"]);
        let (store, provider) = (
            discovery.get("discovery_store"),
            discovery.get("enable_aws_oidc_provider"),
        );
        let has_issuer = store.is_set() || discovery.get("discovery_service").is_set();
        provider.refuse_if(
            provider.is_true() && !has_issuer,
            "needs a discovery_store or a discovery_service",
        );
        store.must_be("in a bucket whose name has no dot", |url| {
            let bucket = url
                .strip_prefix("s3://")
                .and_then(|rest| rest.split('/').next());
            !bucket.is_some_and(|bucket| bucket.contains('.'))
        });
    }
}

fn etcd(cluster: &Field<'_>) {
    distinct(cluster.each("etcd_cluster").map(|etcd| etcd.get("name")));
    let first_version = cluster.get("etcd_cluster.version").text();
    for etcd in cluster.each("etcd_cluster") {
        etcd.get("name")
            .one_of(&["main", "events", "cilium", "leases"]);
        let members = etcd.get("member");
        members.forbidden_if(
            members.len() % 2 == 0,
            "etcd needs an odd number of members; add or remove one",
        );
        let version = etcd.get("version");
        version.forbidden_if(
            version.text() != first_version,
            "must be that of the first etcd_cluster",
        );
        let is_third = version.text().trim_start_matches('v').starts_with("3.");
        version.retired_if(version.is_set() && !is_third, "use a release of etcd 3");
        let provider = etcd.get("provider");
        provider.retired_if(
            provider.is_set() && provider.text() != "Manager",
            "use Manager",
        );
        for member in etcd.each("member") {
            member.get("name").required();
            member.get("instance_group").required();
        }
    }
}
