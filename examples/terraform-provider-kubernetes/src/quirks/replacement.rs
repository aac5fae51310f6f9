//! Changes that the schema allows in place, and the server does not.

use kops_types::kubernetes::{ConfigMap, StorageClass};
use schema_kube::Quirks;
use schema_provider::Plan;

pub(crate) struct ConfigMaps;

impl Quirks for ConfigMaps {
    type Kind = ConfigMap;

    fn plan_update(plan: &mut Plan<'_, ConfigMap>, prior: &ConfigMap, planned: Option<ConfigMap>) {
        let same = |new: ConfigMap| new.data == prior.data && new.binary_data == prior.binary_data;
        if prior.immutable && !planned.is_some_and(same) {
            plan.require_replacement("data");
            plan.require_replacement("binary_data");
        }
    }
}

pub(crate) struct StorageClasses;

impl Quirks for StorageClasses {
    type Kind = StorageClass;

    fn plan_update(plan: &mut Plan<'_, StorageClass>, _: &StorageClass, _: Option<StorageClass>) {
        plan.require_replacement("reclaim_policy");
    }
}
