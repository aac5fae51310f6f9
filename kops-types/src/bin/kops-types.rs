//! The `kops-types` command.

fn main() -> std::process::ExitCode {
    kops_types::command::main()
}
