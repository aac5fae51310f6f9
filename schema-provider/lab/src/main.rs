//! The provider of the tests, as a program for the real tools to start.

fn main() -> std::process::ExitCode {
    terraform_provider_lab::server().serve()
}
