//! The API versions by name.

use std::fmt;
use std::str::FromStr;

use crate::manifest::{Problem, ProblemKind};

/// An API version of kops manifests.
///
/// ```
/// use kops_types::manifest::KopsVersion;
///
/// assert_eq!("kops.k8s.io/v1alpha3".parse(), Ok(KopsVersion::V1Alpha3));
/// assert_eq!(KopsVersion::default().to_string(), "v1alpha2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KopsVersion {
    /// What kops prints, and keeps in its state store.
    #[default]
    V1Alpha2,
    /// Close to the internal types, less some old fields.
    V1Alpha3,
}

impl KopsVersion {
    pub(crate) const GROUP: &str = "kops.k8s.io";
}

impl fmt::Display for KopsVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::V1Alpha2 => "v1alpha2",
            Self::V1Alpha3 => "v1alpha3",
        })
    }
}

/// Takes the version with or without its group.
impl FromStr for KopsVersion {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text.strip_prefix("kops.k8s.io/").unwrap_or(text) {
            "v1alpha2" => Ok(Self::V1Alpha2),
            "v1alpha3" => Ok(Self::V1Alpha3),
            _ => {
                let message = "this version of kops is not known; use v1alpha2 or v1alpha3";
                Err(Problem::new(ProblemKind::Invalid, message))
            }
        }
    }
}
