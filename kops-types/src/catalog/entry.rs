//! One struct, with its type erased.

use std::{error, fmt};

use schema_runtime::{ExpandError, Options, Schema, Table, Value};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::kubernetes::{Description, Kind};
use crate::manifest::{Decoded, Document, Problem};

/// A mirror struct: its names, its table and its conversions.
///
/// ```
/// use kops_types::{catalog, manifest::Document};
/// use schema_runtime::Options;
///
/// let entry = catalog::find("ClusterAutoscalerConfig")?;
/// let document = Document::parse(b"balanceSimilarNodeGroups: false")?;
/// let attributes = entry.flatten(&document, Options::new())?.value;
/// assert_eq!(attributes["balance_similar_node_groups"], false);
///
/// let json = entry.expand(&attributes, Options::new().partial(true))?;
/// assert_eq!(json["balanceSimilarNodeGroups"], false);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Entry {
    name: &'static str,
    resource_names: &'static [&'static str],
    data_source_names: &'static [&'static str],
    kind: Option<&'static Description>,
    table: fn() -> &'static Table,
    /// For a Kubernetes kind, the attributes of an object, with no check but serde's.
    pub(crate) read: fn(Value) -> Option<Value>,
    expand: fn(&Value, Options) -> Result<Value, ConvertError>,
    flatten: fn(&Document, Options) -> Result<Decoded<Value>, Problem>,
}

impl Entry {
    pub(super) const fn of<T: Schema + Serialize + DeserializeOwned>(name: &'static str) -> Self {
        Self {
            name,
            resource_names: &[],
            data_source_names: &[],
            kind: None,
            table: T::schema,
            read: |_| None,
            expand: expand::<T>,
            flatten: flatten::<T>,
        }
    }

    pub(super) fn of_kind<K: Kind>(name: &'static str) -> Self {
        Self {
            resource_names: K::DESCRIPTION.resource_names(),
            data_source_names: K::DESCRIPTION.data_source_names(),
            kind: Some(&K::DESCRIPTION),
            read: |object| Some(serde_json::from_value::<K>(object).ok()?.flatten()),
            ..Self::of::<K>(name)
        }
    }

    pub(super) const fn resource(mut self, names: &'static [&'static str]) -> Self {
        self.resource_names = names;
        self
    }

    pub(super) const fn data_source(mut self, names: &'static [&'static str]) -> Self {
        self.data_source_names = names;
        self
    }

    /// The struct's package and name, such as `kops.ClusterSpec` or `core.EnvVar`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The Terraform name of a resource or data source, with `_v1` where the provider has that.
    pub fn resource_name(&self) -> Option<&'static str> {
        self.terraform_names().next()
    }

    /// The short Terraform name, such as `kubernetes_service`, or else the struct's.
    pub fn short_name(&self) -> &'static str {
        let names = self.resource_names.last().or(self.data_source_names.last());
        names.unwrap_or(&self.name)
    }

    pub(super) fn terraform_names(&self) -> impl Iterator<Item = &'static str> + use<> {
        (self.resource_names.iter().chain(self.data_source_names)).copied()
    }

    /// Whether the struct is a resource.
    pub fn is_resource(&self) -> bool {
        !self.resource_names.is_empty()
    }

    /// Whether the struct is a data source.
    pub fn is_data_source(&self) -> bool {
        !self.data_source_names.is_empty()
    }

    /// The description, if the struct is a Kubernetes kind.
    pub fn kind(&self) -> Option<&'static Description> {
        self.kind
    }

    /// The struct's schema.
    pub fn table(&self) -> &'static Table {
        (self.table)()
    }

    /// Turns attribute values into the struct's API JSON.
    ///
    /// # Errors
    ///
    /// When the attributes do not fit the table, or the API has no form for the value.
    pub fn expand(&self, attributes: &Value, options: Options) -> Result<Value, ConvertError> {
        (self.expand)(attributes, options)
    }

    /// Turns a document of the struct's API JSON into attribute values.
    ///
    /// # Errors
    ///
    /// When a value does not fit its field.
    pub fn flatten(
        &self,
        document: &Document,
        options: Options,
    ) -> Result<Decoded<Value>, Problem> {
        (self.flatten)(document, options)
    }
}

fn flatten<T: Schema + Serialize + DeserializeOwned>(
    document: &Document,
    options: Options,
) -> Result<Decoded<Value>, Problem> {
    Ok(document
        .deserialize::<T>()?
        .map(|value| value.flatten_with(options)))
}

fn expand<T: Schema + Serialize>(
    attributes: &Value,
    options: Options,
) -> Result<Value, ConvertError> {
    match T::expand_with(attributes, options) {
        Ok(value) => serde_json::to_value(&value).map_err(ConvertError::Serialize),
        Err(error) => Err(ConvertError::Expand(error)),
    }
}

impl fmt::Debug for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Entry").field(&self.name).finish()
    }
}

/// Why attribute values did not become API JSON.
#[derive(Debug)]
#[non_exhaustive]
pub enum ConvertError {
    /// The attributes do not fit the table.
    Expand(ExpandError),
    /// The API has no form for the value.
    Serialize(serde_json::Error),
}

impl fmt::Display for ConvertError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Expand(error) => error.fmt(f),
            Self::Serialize(error) => error.fmt(f),
        }
    }
}

impl error::Error for ConvertError {}
