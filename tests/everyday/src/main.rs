//! The provider's program.

fn main() -> std::process::ExitCode {
    terraform_provider_everyday::server().serve()
}
