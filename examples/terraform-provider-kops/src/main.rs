//! The provider's executable, which OpenTofu or Terraform starts.

use std::process::ExitCode;

fn main() -> ExitCode {
    terraform_provider_kops::server().serve()
}
