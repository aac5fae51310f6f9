//! The provider of the tests, as a program for the real tools to start.

mod hollow;

fn main() -> std::process::ExitCode {
    if std::env::var_os("LAB_HOLLOW").is_some() {
        hollow::server().serve()
    } else {
        terraform_provider_lab::server().serve()
    }
}
