//! Values that mean something to the API, and that `hashicorp/kubernetes` does not send.

use super::Description;

// Why the provider would give another object, with no error. `hcl` warns, and a module refuses.
pub(crate) const VOLUME_SOURCE: &str = "the provider does not send this source in a pod";
pub(crate) const NO_LIMIT_PER_INDEX: &str =
    "unset, the provider sends 0 for an indexed job, which then ends at its first failure";
pub(crate) const NO_COMPLETIONS: &str =
    "unset, the provider sends 1, so that one pod runs at a time";
pub(crate) const MIN_READY_SECONDS: &str = "the provider sends this only beside a claim template";
pub(crate) const PROTOCOL: &str = "the provider does not send a protocol, so the port would be TCP";
pub(crate) const NO_REPLICAS: &str = "the provider does not send 0, so one pod would stay";
pub(crate) const REASON: &str = "the provider does not send the reason of a validation";

const NO_CLASS: &str = "the provider does not send an empty storageClassName, so new claims get \
                        the cluster's default class; name a class";

/// Those in structs that several kinds may share, by how their dotted API paths end.
const IN_ANY_KIND: [(&str, &str); 3] = [
    (".volumeClaimTemplate.spec.storageClassName", NO_CLASS),
    (".volumeClaimTemplates.spec.storageClassName", NO_CLASS),
    (
        "spec.startingDeadlineSeconds",
        "the provider does not send a deadline of 0, so a job may start however late; name one",
    ),
];

impl Description {
    /// The consequence and the cure, if the provider drops a zero at this dotted API path.
    pub(crate) fn unsent_zero(&self, path: &str) -> Option<&'static str> {
        let own = self.unsent_zeros.iter().find(|(own, _)| *own == path);
        let shared = || IN_ANY_KIND.iter().find(|(end, _)| path.ends_with(end));
        own.or_else(shared).map(|(_, reason)| *reason)
    }
}
