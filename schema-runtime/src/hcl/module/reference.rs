//! How one object of a module names another, so that the name follows an override.

/// The keys by which an object names one of another resource in the same module.
///
/// An [override](super::Module::override_variable) changes what objects are called. Wherever all of
/// these keys spell the name that the caller gave to such an object, they get its new name. What
/// names any other object stays as it is.
///
/// ```
/// use schema_runtime::Schema;
/// use schema_runtime::hcl::{Module, ModuleResource, Reference};
///
/// #[derive(Schema)]
/// struct Bucket {
///     #[schema(required)]
///     name: String,
///     #[schema(default = "north")]
///     region: String,
/// }
///
/// #[derive(Schema)]
/// struct Backup {
///     targets: Vec<Target>,
/// }
///
/// #[derive(Schema)]
/// struct Target {
///     url: String,
/// }
///
/// let bucket = Reference::to("bucket").key("url", "store://{region}/{name}");
/// let backups = ModuleResource::new("backup", "store_backup", Backup::schema());
/// Module::new("example/store")
///     .resource(ModuleResource::new("bucket", "store_bucket", Bucket::schema()))
///     .resource(backups.reference("targets", bucket))
///     .override_variable("region", "region")
///     .files()?;
/// # Ok::<(), schema_runtime::hcl::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Reference {
    pub(super) target: String,
    pub(super) keys: Vec<(String, String)>,
}

impl Reference {
    /// A reference to an object of the module's resource called `name`.
    pub fn to(name: &str) -> Self {
        Self {
            target: name.to_owned(),
            keys: Vec::new(),
        }
    }

    /// The key called `name` holds `text`, in which `{PATH}` stands for a value of the object that
    /// is named.
    pub fn key(mut self, name: &str, text: &str) -> Self {
        self.keys.push((name.to_owned(), text.to_owned()));
        self
    }
}
