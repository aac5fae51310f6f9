//! The two programs that run configurations.

use std::fmt;

/// OpenTofu or Terraform, found on `PATH`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// `tofu`
    OpenTofu,
    /// `terraform`
    Terraform,
}

impl Tool {
    /// Both of them.
    pub const BOTH: [Self; 2] = [Self::OpenTofu, Self::Terraform];

    /// The name of the program.
    pub fn program(self) -> &'static str {
        match self {
            Self::OpenTofu => "tofu",
            Self::Terraform => "terraform",
        }
    }

    /// The host under which it looks for a provider whose source names none.
    pub fn registry(self) -> &'static str {
        match self {
            Self::OpenTofu => "registry.opentofu.org",
            Self::Terraform => "registry.terraform.io",
        }
    }
}

impl fmt::Display for Tool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.program())
    }
}
