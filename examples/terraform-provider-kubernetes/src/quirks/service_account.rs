//! Service accounts, which have had no token secret of their own since Kubernetes 1.24.

use kops_types::kubernetes::ServiceAccount;
use schema_kube::Quirks;

pub(crate) struct ServiceAccounts;

impl Quirks for ServiceAccounts {
    type Kind = ServiceAccount;

    fn amend_state(found: &mut ServiceAccount, known: &ServiceAccount) {
        // Empty as in `hashicorp/kubernetes`, since a null cannot be interpolated.
        if known.metadata.uid.is_none() {
            found.default_secret_name.get_or_insert_default();
        }
    }
}
