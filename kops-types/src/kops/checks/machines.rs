//! The rules of what a cluster and a group both say about their machines.

use super::field::Field;

pub(super) const ROLES: [&str; 4] = ["ControlPlane", "APIServer", "Node", "Bastion"];

pub(super) fn check(owner: &Field<'_>) {
    owner
        .get("update_policy")
        .one_of(&["automatic", "external"]);
    owner.each("hooks").for_each(|each| hook(&each));
    owner
        .each("rolling_update")
        .for_each(|each| rolling_update(&each));
    for asset in owner.each("file_assets") {
        asset.get("name").required();
        asset.get("content").required();
    }
    for parameter in owner.each("sysctl_parameters") {
        parameter.refuse_if(
            !parameter.text().contains('='),
            "must be of the form name=value",
        );
    }
}

fn hook(hook: &Field<'_>) {
    // kops takes any role here, but a file cannot tell this one from ControlPlane.
    for role in hook.each("roles").filter(|role| role.text() == "Master") {
        role.one_of(&ROLES);
    }
    if hook.get("enabled").is_false() {
        return;
    }
    for name in ["exec_container", "before", "requires"] {
        let message = "cannot stand beside use_raw_manifest; put it in the manifest";
        hook.get(name)
            .forbidden_if(hook.get("use_raw_manifest").is_true(), message);
    }
    for container in hook.each("exec_container") {
        container.get("image").required();
    }
}

fn rolling_update(pace: &Field<'_>) {
    let (unavailable, surge) = (pace.get("max_unavailable"), pace.get("max_surge"));
    for limit in [&unavailable, &surge] {
        let is_valid = amount(limit).is_some_and(|amount| amount >= 0);
        limit.forbidden_if(
            !is_valid,
            "must be a count or a percentage, such as 2 or \"25%\", and not negative",
        );
    }
    // kops takes a percentage of one node here, and rounds it down.
    let least = if unavailable.text().ends_with('%') {
        100
    } else {
        1
    };
    let is_stuck = amount(&surge) == Some(0)
        && amount(&unavailable).is_some_and(|amount| (0..least).contains(&amount));
    surge.refuse_if(
        is_stuck,
        "cannot be 0 while max_unavailable may come to 0; raise either",
    );
}

/// A count, or the number of a percentage.
pub(super) fn amount(limit: &Field<'_>) -> Option<i64> {
    let text = limit.text();
    limit
        .number()
        .or(text.strip_suffix('%').unwrap_or(text).parse().ok())
}

/// What follows `arn:PARTITION:SERVICE:REGION:ACCOUNT:`.
pub(super) fn arn_resource(arn: &str) -> Option<&str> {
    arn.strip_prefix("arn:")?.splitn(5, ':').nth(4)
}
