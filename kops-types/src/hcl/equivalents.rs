//! Where the provider would change what a manifest means, and other values mean the same.
//!
//! A rule that concerns one field alone is on that field. These need to see more of the object.

use schema_runtime::{Quantity, Value};

use super::api;
use super::directory::Directory;
use super::draft::{Draft, Setting};
use super::identity::Identity;

/// The structs that say nothing when they are empty, and that the provider then reads back as
/// absent, so that its plan never settles.
const SAME_AS_ABSENT: &str = "spec.securityContext spec.dnsConfig spec.affinity nodeAffinity \
    podAffinity podAntiAffinity lifecycle seLinuxOptions";

pub(super) fn write(draft: &mut Draft, setting: &Setting<'_>, directory: &Directory<'_>) {
    if let Some(spelled) = as_the_server_spells(setting) {
        draft.edits.set(setting.path, spelled);
        return;
    }
    let pod = || api::pod_spec(setting.object);
    let (value, comment) = if !setting.stated.is_null() {
        let is_idle = is_hollow(setting.stated) && setting.attribute.is_optional();
        if is_idle && SAME_AS_ABSENT.split(' ').any(|keys| setting.is_at(keys)) {
            draft.edits.set(setting.path, Value::Null);
        }
        return;
    } else if setting.is_at("securityContext.runAsNonRoot")
        && pod()["securityContext"]["runAsNonRoot"] == true
    {
        (
            true,
            "As for the pod. Unset, the provider would send false.",
        )
    } else if setting.is_at("spec.automountServiceAccountToken")
        && account_withholds_token(pod(), directory.identity(draft.index), directory)
    {
        let comment = "As for the service account. Unset, the provider would send true.";
        (false, comment)
    } else {
        return;
    };
    draft.edits.set(setting.path, value.into());
    draft.edits.comment(setting.path, comment);
}

/// The provider compares the quantities of limit ranges and autoscalers as text.
fn as_the_server_spells(setting: &Setting<'_>) -> Option<Value> {
    let spell = |text: &Value| Some(text.as_str()?.parse::<Quantity>().ok()?.canonical().into());
    let spelled = match setting.value {
        Value::Object(amounts) if setting.api_path.starts_with("spec.limits.") => {
            let amounts = amounts.iter();
            let spelled = amounts.map(|(name, amount)| Some((name.clone(), spell(amount)?)));
            Value::Object(spelled.collect::<Option<_>>()?)
        }
        amount if setting.is_at("target.value") || setting.is_at("target.averageValue") => {
            spell(amount)?
        }
        _ => return None,
    };
    (spelled != *setting.value).then_some(spelled)
}

/// Whether it is a mapping that holds nothing, at any depth.
pub(super) fn is_hollow(value: &Value) -> bool {
    let is_nothing = |inner: &Value| inner.is_null() || inner.as_array().is_some_and(Vec::is_empty);
    let entries = value.as_object();
    entries.is_some_and(|entries| entries.values().all(|it| is_nothing(it) || is_hollow(it)))
}

fn account_withholds_token(pod: &Value, workload: &Identity, directory: &Directory<'_>) -> bool {
    let mut names = ["serviceAccountName", "serviceAccount"].into_iter();
    let name = names.find_map(|key| pod[key].as_str().filter(|name| !name.is_empty()));
    let name = name.unwrap_or("default");
    let account = Identity::new("", "ServiceAccount", workload.owner(), name);
    (directory.position(&account))
        .is_some_and(|at| directory.sources[at].object["automountServiceAccountToken"] == false)
}
