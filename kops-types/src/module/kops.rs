//! The module for the kops provider.

use schema_runtime::hcl::Module;

use super::resource::Resource;

pub(super) fn module<'a>(resources: &[Resource<'a>]) -> Module {
    let in_order = |resource: &Resource<'a>| match resource.name {
        // serde writes this key, for which the provider has no attribute.
        "cluster" => resource
            .after(&[], resources)
            .expect_key("kubeAPIServer.env.valueFrom.resourceFieldRef.divisor", "0"),
        "instance_group" => resource.after(&["cluster"], resources),
        "cluster_updater" => resource.after(&["cluster", "instance_group"], resources),
        _ => resource.after(&[], resources),
    };
    resources
        .iter()
        .map(in_order)
        .fold(Module::new("terraform-kops/kops"), Module::resource)
}
