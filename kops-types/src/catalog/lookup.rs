//! From a name that a person typed to its entry.

use std::{error, fmt};

use schema_runtime::did_you_mean;

use super::{Entry, kubernetes, structs};

/// Finds a type by any of its names, in any letter case.
///
/// Those are a resource's or data source's Terraform name, with or without `_v1`; a struct's
/// package and name; or its name alone. A name that both have means the struct of kops.
///
/// # Errors
///
/// When no type has the name, or several do.
pub fn find(name: &str) -> Result<&'static Entry, LookupError> {
    let wanted = normalized(name);
    let named = |is_wanted: &dyn Fn(&str) -> bool| -> Vec<_> {
        let all = structs();
        all.filter(|entry| names(entry).any(is_wanted)).collect()
    };
    let mut matches = named(&|known| known.eq_ignore_ascii_case(name));
    if matches.is_empty() {
        matches = named(&|known| normalized(known) == wanted);
    }
    let is_of_kops = |entry: &&Entry| !entry.name().starts_with(kubernetes::PACKAGE);
    if matches.iter().any(is_of_kops) {
        matches.retain(is_of_kops);
    }
    let reason = match matches[..] {
        [entry] => return Ok(entry),
        [] => Reason::Unknown(did_you_mean(&wanted, structs().flat_map(names))),
        _ => Reason::Ambiguous(matches.into_iter().map(Entry::name).collect()),
    };
    let name = name.to_owned();
    Err(LookupError { name, reason })
}

fn names(entry: &Entry) -> impl Iterator<Item = &'static str> + use<> {
    let bare = entry.name().split_once('.').map(|(_, bare)| bare);
    entry.terraform_names().chain([entry.name()]).chain(bare)
}

fn normalized(name: &str) -> String {
    let name = name.to_ascii_lowercase();
    name.strip_suffix("_v1").unwrap_or(&name).to_owned()
}

/// A name that does not stand for exactly one type.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LookupError {
    name: String,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Reason {
    Unknown(Option<&'static str>),
    Ambiguous(Vec<&'static str>),
}

impl fmt::Display for LookupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = &self.name;
        match &self.reason {
            Reason::Unknown(Some(nearest)) => {
                write!(f, "no type is named {name:?}; did you mean {nearest:?}?")
            }
            Reason::Unknown(None) => {
                write!(f, "no type is named {name:?}; `kops-types list` shows all")
            }
            Reason::Ambiguous(names) => {
                let names = names.join(" or ");
                write!(f, "several types are named {name:?}; write {names}")
            }
        }
    }
}

impl error::Error for LookupError {}
