//! Valid and unique names for resources.

use std::collections::{HashMap, HashSet};
use std::fmt;

use crate::hcl::syntax::Expr;

/// The type and the label of a resource. `Display` gives `kops_cluster.main`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    resource_type: String,
    label: String,
}

impl Address {
    /// Makes a valid label of any `name`: what HCL does not allow in one becomes `_`.
    ///
    /// ```
    /// use schema_runtime::hcl::Address;
    ///
    /// let address = Address::new("kops_cluster", "1.example.com");
    /// assert_eq!(address.to_string(), "kops_cluster._1_example_com");
    /// ```
    pub fn new(resource_type: &str, name: &str) -> Self {
        Self {
            resource_type: identifier(resource_type),
            label: identifier(name),
        }
    }

    /// The type of the resource.
    pub fn resource_type(&self) -> &str {
        &self.resource_type
    }

    /// The label of the resource.
    pub fn label(&self) -> &str {
        &self.label
    }

    pub(in crate::hcl) fn expression(&self) -> Expr {
        Expr::word(&self.resource_type).attribute(&self.label)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.resource_type, self.label)
    }
}

fn identifier(name: &str) -> String {
    let allowed = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let mut identifier = name.replace(|c| !allowed(c), "_");
    if !identifier.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        identifier.insert(0, '_');
    }
    identifier
}

/// Hands out the addresses of one configuration, each only once.
///
/// ```
/// use schema_runtime::hcl::Addresses;
///
/// let mut addresses = Addresses::new();
/// assert_eq!(addresses.unique("dns_zone", "a.b").label(), "a_b");
/// assert_eq!(addresses.unique("dns_zone", "a:b").label(), "a_b_2");
/// assert_eq!(addresses.unique("dns_record", "a.b").label(), "a_b");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Addresses {
    taken: HashSet<Address>,
    /// The last number tried for each address, so that many equal names take linear time.
    numbers: HashMap<Address, usize>,
}

impl Addresses {
    /// Starts with no address taken.
    pub fn new() -> Self {
        Self::default()
    }

    /// Like [`Address::new`], with a number added to a label that is taken.
    pub fn unique(&mut self, resource_type: &str, name: &str) -> Address {
        let wanted = Address::new(resource_type, name);
        let mut address = wanted.clone();
        while !self.taken.insert(address.clone()) {
            let number = self.numbers.entry(wanted.clone()).or_insert(1);
            *number += 1;
            address.label = format!("{}_{number}", wanted.label);
        }
        address
    }
}
