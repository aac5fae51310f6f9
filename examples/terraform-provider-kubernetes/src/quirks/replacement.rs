//! Changes that the schema allows in place, and the server does not.

use kops_types::kubernetes::{ConfigMap, StorageClass};

use super::Quirks;

pub(super) const CONFIG_MAP: Quirks<ConfigMap> = Quirks {
    plan_update: |plan, prior: &ConfigMap, planned| {
        let same = |new: ConfigMap| new.data == prior.data && new.binary_data == prior.binary_data;
        if prior.immutable && !planned.is_some_and(same) {
            plan.require_replacement("data");
            plan.require_replacement("binary_data");
        }
    },
    ..Quirks::NONE
};

pub(super) const STORAGE_CLASS: Quirks<StorageClass> = Quirks {
    plan_update: |plan, _, _| plan.require_replacement("reclaim_policy"),
    ..Quirks::NONE
};
