//! What the author of a module says about one resource.

use serde_json::Value;

use super::adjustment::{Accepted, Adjustment};
use super::reference::Reference;
use crate::hcl::attributes::settable;
use crate::hcl::syntax::Expr;
use crate::table::{Attribute, Block};
use crate::{Scope, Table};

/// One resource of a [`Module`](super::Module).
///
/// A path here is made of API names, with dots and without indexes: `spec.ports.protocol`. It names
/// each variant and field on the way, also one that serde writes without its name.
/// [`Module::files`](super::Module::files) reports one that leads nowhere.
#[derive(Clone, Debug)]
#[must_use]
pub struct ModuleResource {
    pub(super) name: String,
    pub(super) variable: String,
    pub(super) resource_type: String,
    pub(super) table: &'static Table,
    pub(super) dependencies: Vec<String>,
    pub(super) adjustments: Vec<(String, Adjustment)>,
    pub(super) references: Vec<(String, Reference)>,
}

impl ModuleResource {
    /// A resource of `resource_type`, whose variable, label and output are all called `name`.
    pub fn new(name: &str, resource_type: &str, table: &'static Table) -> Self {
        Self {
            name: name.to_owned(),
            variable: name.to_owned(),
            resource_type: resource_type.to_owned(),
            table,
            dependencies: Vec::new(),
            adjustments: Vec::new(),
            references: Vec::new(),
        }
    }

    /// Gives the variable a name of its own.
    pub fn variable(mut self, name: &str) -> Self {
        name.clone_into(&mut self.variable);
        self
    }

    /// Makes all of these objects wait for those of the module's resource called `name`.
    pub fn depends_on(mut self, name: &str) -> Self {
        self.dependencies.push(name.to_owned());
        self
    }

    /// Accepts a key that no attribute reads, whatever it holds.
    pub fn ignore_key(self, path: &str) -> Self {
        self.adjust(path, Adjustment::Ignore(Accepted::Anything))
    }

    /// Accepts a key that no attribute reads, as long as it holds `value`.
    pub fn expect_key(self, path: &str, value: impl Into<Value>) -> Self {
        self.adjust(path, Adjustment::Ignore(Accepted::Only(value.into())))
    }

    /// Accepts a list that no attribute reads, as long as each element is among `values`.
    pub fn expect_elements(
        self,
        path: &str,
        values: impl IntoIterator<Item = impl Into<Value>>,
    ) -> Self {
        let values = values.into_iter().map(Into::into).collect();
        self.adjust(path, Adjustment::Ignore(Accepted::Elements(values)))
    }

    /// Says that the object at `path`, or each in a list or a map there, may name an object of the
    /// module. The empty path is the whole object.
    pub fn reference(mut self, path: &str, reference: Reference) -> Self {
        self.references.push((path.to_owned(), reference));
        self
    }

    /// Uses `value` where the key is absent or null, as when the provider's default is not the
    /// API's.
    pub fn when_absent(self, path: &str, value: impl Into<Value>) -> Self {
        self.adjust(path, Adjustment::WhenAbsent(value.into()))
    }

    /// Leaves a string, a number or a bool unset where it is `value`, as when the API takes `""`
    /// for absent and the provider does not.
    pub fn absent_if(self, path: &str, value: impl Into<Value>) -> Self {
        self.adjust(path, Adjustment::AbsentIf(value.into()))
    }

    /// Drops the entries of a map whose keys the map `sibling`, in the same object, has too.
    /// Leaves a string, a number or a bool unset where `sibling` is set.
    pub fn yields_to(self, path: &str, sibling: &str) -> Self {
        self.adjust(path, Adjustment::YieldsTo(sibling.to_owned()))
    }

    /// Drops the entry with this `key` from a map.
    pub fn drop_entry(self, path: &str, key: &str) -> Self {
        self.adjust(path, Adjustment::DropEntry(key.to_owned()))
    }

    /// Uses `value` for each null in a list or a map of scalars, which would else be refused.
    pub fn null_elements(self, path: &str, value: impl Into<Value>) -> Self {
        self.adjust(path, Adjustment::NullElements(value.into()))
    }

    /// Fails the plan where a string, a number or a bool is `value`, giving `reason` and the paths.
    pub fn refuse(self, path: &str, value: impl Into<Value>, reason: &str) -> Self {
        self.adjust(path, Adjustment::Refuse(value.into(), reason.to_owned()))
    }

    /// Fails the plan where `condition` holds, giving `reason` and the paths. The condition is HCL,
    /// in which `it` is the object that has the key, as in `it.min != null && it.max == null`.
    pub fn refuse_if(self, path: &str, condition: &str, reason: &str) -> Self {
        let refusal = Adjustment::RefuseIf(condition.to_owned(), reason.to_owned());
        self.adjust(path, refusal)
    }

    /// Takes the struct or enum at `path` with each field or variant under its own name, whatever
    /// serde's `tag`, `untagged`, `transparent` or `flatten` say. The empty path is the whole
    /// object. This is the way out where HCL cannot read what serde writes.
    ///
    /// ```
    /// use schema_runtime::Schema;
    /// use schema_runtime::hcl::{Module, ModuleResource};
    ///
    /// #[derive(Schema, serde::Deserialize)]
    /// #[serde(untagged)]
    /// enum Host {
    ///     Address(std::net::IpAddr),
    ///     Name(String),
    /// }
    ///
    /// #[derive(Schema)]
    /// struct Probe {
    ///     host: Option<Host>,
    /// }
    ///
    /// let probes = ModuleResource::new("probe", "watch_probe", Probe::schema());
    /// let module = |resource| Module::new("example/watch").resource(resource).files();
    /// assert!(module(probes.clone()).is_err());
    /// // Callers write `host = { Name = "example.com" }`.
    /// assert!(module(probes.by_name("host")).is_ok());
    /// ```
    pub fn by_name(self, path: &str) -> Self {
        self.adjust(path, Adjustment::ByName)
    }

    pub(super) fn adjust(mut self, path: &str, adjustment: Adjustment) -> Self {
        self.adjustments.push((path.to_owned(), adjustment));
        self
    }

    pub(super) fn block(&self) -> Block {
        self.table.block(Scope::Resource)
    }

    pub(super) fn address(&self) -> Expr {
        Expr::word(&self.resource_type).attribute(&self.name)
    }

    pub(super) fn holds_secret(&self) -> bool {
        settable(self.block()).any(Attribute::holds_secret)
    }

    /// Why values are refused.
    pub(super) fn reasons(&self) -> impl Iterator<Item = &str> {
        self.adjustments
            .iter()
            .filter_map(|(_, adjustment)| match adjustment {
                Adjustment::Refuse(_, reason) | Adjustment::RefuseIf(_, reason) => {
                    Some(reason.as_str())
                }
                _ => None,
            })
    }

    pub(super) fn adjustments_at(&self, path: &str) -> impl Iterator<Item = &Adjustment> {
        let found = self.adjustments.iter().filter(move |(at, _)| at == path);
        found.map(|(_, adjustment)| adjustment)
    }
}
