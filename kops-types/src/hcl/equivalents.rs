//! Where the provider would change what a manifest means, and other values mean the same.
//!
//! A rule that concerns one field alone is on that field. These need to see more of the object.

use schema_runtime::Value;
use schema_runtime::hcl::Error;

use super::api;
use super::directory::Directory;
use super::draft::{Draft, Setting};
use super::identity::Identity;

/// The structs that say nothing when they are empty, and that the provider then reads back as
/// absent, so that its plan never settles.
const SAME_AS_ABSENT: &str = "spec.securityContext spec.dnsConfig spec.affinity nodeAffinity \
    podAffinity podAntiAffinity lifecycle seLinuxOptions";

pub(super) fn write(
    draft: &mut Draft,
    setting: &Setting<'_>,
    directory: &Directory<'_>,
) -> Result<(), Error> {
    let object = draft.object();
    let pod = api::pod_spec(&object);
    let (value, comment) = if !setting.stated.is_null() {
        let is_idle = is_hollow(setting.stated) && setting.attribute.is_optional();
        if is_idle && SAME_AS_ABSENT.split(' ').any(|keys| setting.is_at(keys)) {
            draft.resource.set(setting.path, Value::Null)?;
        }
        return Ok(());
    } else if setting.is_at("securityContext.runAsNonRoot")
        && pod["securityContext"]["runAsNonRoot"] == true
    {
        (
            true,
            "As for the pod. Unset, the provider would send false.",
        )
    } else if setting.is_at("spec.automountServiceAccountToken")
        && account_withholds_token(pod, directory.identity(draft.index), directory)
    {
        let comment = "As for the service account. Unset, the provider would send true.";
        (false, comment)
    } else {
        return Ok(());
    };
    draft.resource.set(setting.path, value.into())?;
    draft.resource.comment(setting.path, comment)?;
    Ok(())
}

/// Whether it is a mapping that holds nothing, at any depth.
fn is_hollow(value: &Value) -> bool {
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
