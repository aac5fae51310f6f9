//! The provider's executable, which OpenTofu or Terraform starts.

use std::process::ExitCode;

use kops_types::kops::{Cluster, InstanceGroup};
use schema_provider::Server;
use terraform_provider_kops::{Specs, Store};

fn main() -> ExitCode {
    Server::<Store>::new("registry.terraform.io/example/kops")
        .resource::<Specs<Cluster>>("kops_cluster")
        .resource::<Specs<InstanceGroup>>("kops_instance_group")
        .data_source::<Specs<Cluster>>("kops_cluster")
        .data_source::<Specs<InstanceGroup>>("kops_instance_group")
        .serve()
}
