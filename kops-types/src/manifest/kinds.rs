//! The kinds that have mirror structs.

use std::any::Any;
use std::sync::Arc;

use schema_runtime::{ExpandError, Options, Table};
use serde_json::Value;

use super::format::{AnyFormat, Api, Format};
use super::node::Node;
use super::notes::Notes;
use super::yaml::emit::Yaml;
use super::{KopsVersion, Problem};
use crate::kops;
use crate::kubernetes::{self, Description, Kind, with_kinds};

macro_rules! manifest {
    ($($package:ident::$kind:ident,)*) => {
        /// An object of one of the kinds that have mirror structs.
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        pub enum Manifest {
            $(
                #[doc = concat!("A `", stringify!($kind), "`.")]
                $kind(Box<$package::$kind>),
            )*
            /// An object of a [`Kind`] from another crate.
            Foreign(ForeignObject),
        }

        $(impl From<$package::$kind> for Manifest {
            fn from(object: $package::$kind) -> Self {
                Self::$kind(Box::new(object))
            }
        })*

        impl Manifest {
            fn of(object: impl Format) -> Self {
                let mut object = Some(object);
                $(if let Some(own) = (&mut object as &mut dyn Any).downcast_mut::<Option<_>>()
                    && let Some(own) = own.take()
                {
                    return Self::$kind(Box::new(own));
                })*
                Self::Foreign(ForeignObject(Arc::new(object.expect("no kind took it"))))
            }

            fn object(&self) -> &dyn AnyFormat {
                match self {
                    $(Self::$kind(object) => &**object,)*
                    Self::Foreign(object) => &*object.0,
                }
            }
        }

        pub(super) static CODECS: &[Codec] = &[$(Codec::of::<$package::$kind>(),)*];
    };
}

macro_rules! beside_kops {
    ($($file:ident::$kind:ident,)*) => {
        manifest! { kops::Cluster, kops::InstanceGroup, $(kubernetes::$kind,)* }
    };
}

with_kinds!(beside_kops);

/// What [`Manifest::Foreign`] holds. [`Manifest::get`] gives it its type back.
#[derive(Clone, Debug)]
pub struct ForeignObject(Arc<dyn AnyFormat>);

impl PartialEq for ForeignObject {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// The ways to make a manifest of one kind.
pub(super) struct Codec {
    pub(super) api: Api,
    pub(super) read: fn(Node, KopsVersion, &mut Notes) -> Result<Manifest, Problem>,
    expand: fn(&Value, Options) -> Result<Manifest, ExpandError>,
}

impl Codec {
    pub(super) const fn of<T: Format>() -> Self {
        Self {
            api: T::API,
            read: |body, version, notes| T::read(body, version, notes).map(Manifest::of),
            expand: |attributes, options| T::expand_with(attributes, options).map(Manifest::of),
        }
    }
}

impl Manifest {
    /// The manifest of any Kubernetes object, in the variant of its kind if there is one.
    pub fn new<K: Kind>(object: K) -> Self {
        Self::of(object)
    }

    /// The object, if it is a `K`.
    pub fn get<K: Kind>(&self) -> Option<&K> {
        (self.object() as &dyn Any).downcast_ref()
    }

    /// The `kind`, such as `Service`.
    pub fn kind(&self) -> &'static str {
        self.object().api().kind()
    }

    /// The description of a Kubernetes kind; `None` for those of kops.
    pub fn description(&self) -> Option<&'static Description> {
        match self.object().api() {
            Api::Kops { .. } => None,
            Api::Kubernetes(description) => Some(description),
        }
    }

    pub(crate) fn group(&self) -> &'static str {
        let description = self.description();
        description.map_or(KopsVersion::GROUP, |kind| kind.collection().group())
    }

    pub(crate) fn owner_and_name(&self) -> (Option<&str>, &str) {
        self.object().full_name()
    }

    /// The Terraform resource type by its short name, such as `kubernetes_service`.
    pub fn resource_type(&self) -> &'static str {
        self.object().api().resource_type()
    }

    /// The schema of that resource.
    pub fn schema(&self) -> &'static Table {
        self.object().table()
    }

    /// The attributes of that resource.
    pub fn flatten_with(&self, options: Options) -> Value {
        self.object().attributes(options)
    }

    /// The arguments of that resource whose content a manifest has no place for, such as
    /// `timeouts`. Switches and revisions are not among them.
    pub fn arguments_left_out(&self) -> Vec<&'static str> {
        self.object().outside_arguments()
    }

    /// Builds the object of a resource from its attributes. `None` if `resource_type` is not one
    /// that [`resource_type`](Self::resource_type) gives.
    pub fn expand_with(
        resource_type: &str,
        attributes: &Value,
        options: Options,
    ) -> Option<Result<Self, ExpandError>> {
        let mut codecs = CODECS.iter();
        let codec = codecs.find(|codec| codec.api.resource_type() == resource_type)?;
        Some((codec.expand)(attributes, options))
    }

    /// The manifest as a YAML document. `version` matters only to the kops kinds.
    ///
    /// What only Terraform knows is no part of a manifest: `id`, `revision`, waits, timeouts, and
    /// the `admin_ssh_key` and `secrets` that kops stores beside a cluster.
    ///
    /// # Errors
    ///
    /// If the version cannot hold a value. The problem names each such value.
    pub fn to_yaml(&self, version: KopsVersion) -> Result<String, Problem> {
        Ok(Yaml(&self.to_node(version)?).to_string())
    }

    /// The manifest as JSON.
    ///
    /// # Errors
    ///
    /// As [`to_yaml`](Self::to_yaml).
    pub fn to_value(&self, version: KopsVersion) -> Result<Value, Problem> {
        Ok(self.to_node(version)?.to_value())
    }

    pub(super) fn to_node(&self, version: KopsVersion) -> Result<Node, Problem> {
        let api_version = match self.description() {
            None => &format!("{}/{version}", KopsVersion::GROUP),
            Some(description) => description.collection().api_version(),
        };
        let mut root = self.object().body(version)?;
        root.put("apiVersion", api_version.into());
        root.put("kind", self.kind().into());
        Ok(root)
    }
}
