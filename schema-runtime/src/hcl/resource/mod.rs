//! `resource` blocks for values.

mod address;
mod dynamic;
mod path;
mod writer;

use std::collections::BTreeMap;
use std::fmt;

use serde_json::Value;

pub use address::{Address, Addresses};

use super::error::Error;
use super::names::check_resource;
use super::syntax::{Body, Expr};
use crate::compile_checks::{Root, check_root};
use crate::table::{Attribute, Block};
use crate::{Schema, Scope, Step, Table};
use writer::{Note, ValueWriter};

/// A `resource` block as a person would write it. `Display` prints it.
///
/// What is unset or computed-only is left out, and text of several lines becomes a heredoc.
///
/// ```
/// use schema_runtime::Schema;
/// use schema_runtime::hcl::{Address, Resource};
///
/// #[derive(Schema, Default)]
/// struct Record {
///     zone: String,
///     ttl: Option<u32>,
///     proxied: Option<bool>,
/// }
///
/// let record = Record { ttl: Some(0), ..Record::default() };
/// let mut resource = Resource::new(Address::new("dns_record", "www.example.com"), &record);
/// resource.refer("zone", &Address::new("dns_zone", "main"), "name")?;
/// resource.comment("ttl", "Never cached.")?;
/// assert_eq!(
///     resource.to_string(),
///     r#"resource "dns_record" "www_example_com" {
///   zone = dns_zone.main.name
///   ## Never cached.
///   ttl = 0
/// }
/// "#
/// );
/// # Ok::<(), schema_runtime::hcl::Error>(())
/// ```
///
/// # Paths
///
/// Methods name an attribute or a block by its path in state, such as `spec[0].port[1].name`. An
/// index of zero may be left out. A value or a reference brings its blocks along, and a comment
/// does not. A call that fails changes nothing.
///
/// A path may lead into a [`Dynamic`](crate::Dynamic), as `manifest.items[0].labels["a/b"]` does.
/// There every index is written, and must exist.
#[derive(Clone)]
pub struct Resource {
    address: Address,
    block: Block,
    attributes: Value,
    notes: BTreeMap<String, Note>,
    heading: Vec<String>,
    dependencies: Vec<Address>,
    ignored: Vec<Expr>,
    import_id: Option<String>,
}

impl Resource {
    /// The block for a value. A field whose name resources reserve, such as `count`, fails the
    /// build.
    ///
    /// What has no form in Terraform, such as a path that is not UTF-8, becomes an expression that
    /// fails with the reason. [`Schema::try_flatten`] finds it beforehand.
    pub fn new<T: Schema>(address: Address, value: &T) -> Self {
        const { check_root(T::SCHEMA_TABLE, Root::Resource) };
        Self::unchecked(address, T::schema(), value.flatten())
    }

    /// The block for attribute values in the shape that flatten writes. Keys may be missing.
    ///
    /// # Errors
    ///
    /// If a key is no attribute, a value has not the structure of its type or no form in
    /// Terraform, or the table has a name that resources reserve.
    pub fn from_attributes(
        address: Address,
        table: &'static Table,
        attributes: Value,
    ) -> Result<Self, Error> {
        check_resource(table)?;
        path::check_object(table.block(Scope::Resource), &attributes, &address)?;
        Ok(Self::unchecked(address, table, attributes))
    }

    fn unchecked(address: Address, table: &'static Table, attributes: Value) -> Self {
        Self {
            address,
            block: table.block(Scope::Resource),
            attributes,
            notes: BTreeMap::new(),
            heading: Vec::new(),
            dependencies: Vec::new(),
            ignored: Vec::new(),
            import_id: None,
        }
    }

    /// The type and the label.
    pub fn address(&self) -> &Address {
        &self.address
    }

    /// Gives the attribute at `path` a value, which is written even if it is zero or the default.
    /// Null leaves the attribute out.
    ///
    /// # Errors
    ///
    /// If the path leads to nothing that can be set, or the value has the wrong structure.
    pub fn set(&mut self, path: &str, value: Value) -> Result<&mut Self, Error> {
        let place = path::find(self.block, &self.attributes, path)?;
        place.check(&value, path)?;
        if value.is_null() && place.is_unset {
            return Ok(self);
        }
        place.set(&mut self.attributes, value);
        self.notes.entry(place.path).or_default().always_written = true;
        Ok(self)
    }

    /// Writes a reference to an attribute of another resource in place of the value at `path`.
    ///
    /// `attribute` is written as it is given, so it needs its indexes: `metadata[0].name`.
    ///
    /// # Errors
    ///
    /// If `path` leads to a block or to nothing that can be set, or `attribute` is no path.
    pub fn refer(
        &mut self,
        path: &str,
        target: &Address,
        attribute: &str,
    ) -> Result<&mut Self, Error> {
        let reference = traverse(target.expression(), path::parse(attribute)?.steps());
        let place = path::find(self.block, &self.attributes, path)?;
        if !place.takes_expression {
            return Err(Error::new(
                path,
                "only an attribute can be a reference; name one",
            ));
        }
        place.make(&mut self.attributes);
        self.notes.entry(place.path).or_default().reference = Some(reference);
        Ok(self)
    }

    /// Puts a comment above the attribute or block at `path`, or where it would stand.
    ///
    /// # Errors
    ///
    /// If the path leads to nothing that can be set.
    pub fn comment(&mut self, path: &str, text: &str) -> Result<&mut Self, Error> {
        let place = path::find(self.block, &self.attributes, path)?;
        self.notes
            .entry(place.path)
            .or_default()
            .comments
            .push(text.to_owned());
        Ok(self)
    }

    /// Puts a comment above the whole resource.
    pub fn heading(&mut self, text: &str) -> &mut Self {
        self.heading.push(text.to_owned());
        self
    }

    /// Adds a resource to `depends_on`.
    pub fn depends_on(&mut self, other: &Address) -> &mut Self {
        if !self.dependencies.contains(other) {
            self.dependencies.push(other.clone());
        }
        self
    }

    /// Adds the attribute at `path` to `ignore_changes`, so that no plan changes it once it exists.
    ///
    /// # Errors
    ///
    /// If the path leads to nothing that can be set.
    pub fn ignore_changes(&mut self, path: &str) -> Result<&mut Self, Error> {
        let place = path::find(self.block, &self.attributes, path)?;
        if let [Step::Attribute(name), rest @ ..] = &place.steps[..] {
            self.ignored.push(traverse(Expr::word(name), rest));
        }
        Ok(self)
    }

    /// Adds an `import` block, which adopts the existing object with this id.
    pub fn import(&mut self, id: &str) -> &mut Self {
        self.import_id = Some(id.to_owned());
        self
    }

    /// Writes this attribute or block of the root first, where attributes else come before blocks.
    pub fn lead_with(&mut self, name: &str) -> &mut Self {
        self.notes.entry(name.to_owned()).or_default().leads = true;
        self
    }

    /// The paths of the sensitive and write-only attributes whose values the text shows, but for
    /// empty ones.
    pub fn sensitive_paths(&self) -> Vec<String> {
        if !self.block.attributes().any(Attribute::holds_secret) {
            return Vec::new();
        }
        let mut writer = ValueWriter::new(&self.notes);
        writer.body(self.block, &self.attributes, "");
        writer.sensitive_paths
    }
}

fn traverse(start: Expr, steps: &[Step]) -> Expr {
    steps.iter().fold(start, |outer, step| match step {
        Step::Attribute(name) => outer.attribute(name),
        Step::Index(index) => outer.index(Expr::word(index)),
        Step::Key(key) => outer.index(Expr::text(key)),
    })
}

impl fmt::Display for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut body = ValueWriter::new(&self.notes).body(self.block, &self.attributes, "");
        if !self.dependencies.is_empty() {
            let others = self.dependencies.iter().map(Address::expression);
            body.gap().attribute("depends_on", Expr::tuple(others));
        }
        if !self.ignored.is_empty() {
            let mut lifecycle = Body::new();
            lifecycle.attribute("ignore_changes", Expr::tuple(self.ignored.clone()));
            body.gap().block("lifecycle", &[], lifecycle);
        }
        let mut file = Body::new();
        for text in &self.heading {
            file.comment(text);
        }
        let labels = [self.address.resource_type(), self.address.label()];
        file.block("resource", &labels, body);
        if let Some(id) = &self.import_id {
            let mut import = Body::new();
            import.attribute("to", self.address.expression());
            import.attribute("id", Expr::text(id));
            file.gap().block("import", &[], import);
        }
        f.write_str(&file.print())
    }
}

/// Shows no values, since some may be sensitive.
impl fmt::Debug for Resource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Resource")
            .field("address", &self.address)
            .finish_non_exhaustive()
    }
}
