//! Modules that make resources from objects in the API's own shape.
//!
//! A module has two layers. A typed variable drops unknown keys before any validation sees them,
//! so the outer layer takes `any` and checks the keys. It hands each value to the inner layer,
//! which gives it one type and holds the resources.

mod adjustment;
mod checks;
mod conversion;
mod dynamic;
mod fit;
mod form;
mod inner;
mod keys;
mod layout;
mod outer;
mod outputs;
mod part;
mod reference;
mod refusal;
mod renaming;
mod reshape;
mod resource;
mod scalar;
mod summary;
mod typed;
mod writer;

use std::collections::{BTreeMap, BTreeSet};

pub use reference::Reference;
pub use resource::ModuleResource;

use super::error::Error;
use super::names::{NO_IDENTIFIER, check_resource, refusal_of_variable};
use super::syntax::{Body, Expr, is_identifier};
use adjustment::Override;
use form::{ApiItems, Form};
use inner::INNER;
use part::Part;

/// A module with a variable, a `for_each` resource and an output for each of its resources.
///
/// Each variable maps a key to an object in API names, so `yamldecode(file(…))` fits as it is. An
/// unknown key fails the plan with its path.
///
/// ```
/// use schema_runtime::Schema;
/// use schema_runtime::hcl::{Module, ModuleResource};
///
/// #[derive(Schema)]
/// struct Record {
///     #[schema(required, output)]
///     name: String,
///     #[schema(api_name = "timeToLive")]
///     ttl: Option<u32>,
/// }
///
/// let records = ModuleResource::new("record", "dns_record", Record::schema())
///     .ignore_key("apiVersion")
///     .when_absent("timeToLive", 300);
/// let files = Module::new("example/dns").resource(records).files()?;
/// assert!(files["resources/main.tf"].contains("ttl = var.record[each.key].timeToLive"));
/// # Ok::<(), schema_runtime::hcl::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Module {
    source: String,
    version: Option<String>,
    resources: Vec<ModuleResource>,
    overrides: Vec<Override>,
}

impl Module {
    /// A module for the provider at `source`, such as `hashicorp/kubernetes`.
    pub fn new(source: &str) -> Self {
        Self {
            source: source.to_owned(),
            version: None,
            resources: Vec::new(),
            overrides: Vec::new(),
        }
    }

    /// Constrains the version of the provider, as `">= 3.1"` does.
    pub fn provider_version(mut self, constraint: &str) -> Self {
        self.version = Some(constraint.to_owned());
        self
    }

    /// Adds a resource.
    pub fn resource(mut self, resource: ModuleResource) -> Self {
        self.resources.push(resource);
        self
    }

    /// Adds a variable that, unless it is null, replaces the string, number or bool at `path` in
    /// every resource that has one. [`ModuleResource`] says how paths are written.
    pub fn override_variable(mut self, variable: &str, path: &str) -> Self {
        let (variable, path) = (variable.to_owned(), path.to_owned());
        self.overrides.push(Override { variable, path });
        self
    }

    /// The text of each file, by its path in the module's folder, with `/` between the parts.
    ///
    /// # Errors
    ///
    /// If a name is not allowed or is used twice, a path leads nowhere, resources depend on each
    /// other, two attributes of a struct share an API name, or HCL cannot read what serde writes
    /// for a type as serde would.
    pub fn files(&self) -> Result<BTreeMap<String, String>, Error> {
        self.check_names()?;
        let parts = self.resources.iter().map(|resource| {
            check_resource(resource.table)?;
            self.check_dependencies(resource)?;
            let form = Form::of_resource(resource, &self.overrides)?;
            Ok(Part {
                resource,
                objects: ApiItems {
                    form,
                    may_be_null: false,
                    key: None,
                    length: None,
                },
            })
        });
        let parts = parts.collect::<Result<Vec<_>, _>>()?;
        let overrides = self.override_variables(&parts)?;
        let files = [
            ("main.tf".to_owned(), outer::main(&parts, &self.overrides)),
            ("outputs.tf".to_owned(), outputs::outer(&parts)),
            (
                "variables.tf".to_owned(),
                outer::variables(&parts, overrides.clone()),
            ),
            ("versions.tf".to_owned(), self.versions()),
            (
                format!("{INNER}/main.tf"),
                inner::main(self.provider(), &parts, &self.overrides)?,
            ),
            (format!("{INNER}/outputs.tf"), outputs::inner(&parts)),
            (
                format!("{INNER}/variables.tf"),
                inner::variables(&parts, overrides),
            ),
            (format!("{INNER}/versions.tf"), self.versions()),
        ];
        let print = |(path, body)| {
            let mut file = Body::new();
            file.comment("Generated from the schema. Generate it again instead of editing it.");
            (path, file.gap().append(body).print())
        };
        Ok(files.into_iter().map(print).collect())
    }

    /// The provider's name within the module.
    fn provider(&self) -> &str {
        self.source.rsplit('/').next().unwrap_or_default()
    }

    fn find(&self, name: &str) -> Option<&ModuleResource> {
        self.resources.iter().find(|resource| resource.name == name)
    }

    fn check_names(&self) -> Result<(), Error> {
        let types = self
            .resources
            .iter()
            .map(|resource| resource.resource_type.as_str());
        let names = self.resources.iter().map(|resource| resource.name.as_str());
        let mut words = types.chain(names.clone()).chain([self.provider()]);
        if let Some(word) = words.find(|word| !is_identifier(word)) {
            return Err(Error::new(format!("{word:?}"), NO_IDENTIFIER));
        }
        if let Some(name) = first_repeat(names) {
            return Err(Error::new(
                name,
                "two resources have this name; keep one, or rename it",
            ));
        }
        let variables = self
            .resources
            .iter()
            .map(|resource| resource.variable.as_str());
        let variables = variables.chain(self.overrides.iter().map(|o| o.variable.as_str()));
        for name in variables.clone() {
            refusal_of_variable(name).map_or(Ok(()), |cause| Err(Error::new(name, cause)))?;
        }
        match first_repeat(variables) {
            Some(name) => Err(Error::new(name, "two variables have this name; rename one")),
            None => Ok(()),
        }
    }

    fn check_dependencies(&self, start: &ModuleResource) -> Result<(), Error> {
        let mut seen = BTreeSet::new();
        let mut waiting: Vec<_> = start.dependencies.iter().collect();
        while let Some(name) = waiting.pop() {
            let Some(other) = self.find(name) else {
                let cause = format!("it depends on `{name}`, which is not in the module; add it");
                return Err(Error::new(&start.name, cause));
            };
            if other.name == start.name {
                return Err(Error::new(
                    name,
                    "it depends on itself; remove a dependency",
                ));
            }
            if seen.insert(name) {
                waiting.extend(&other.dependencies);
            }
        }
        Ok(())
    }

    fn override_variables(&self, parts: &[Part<'_>]) -> Result<Body, Error> {
        let mut file = Body::new();
        for Override { variable, path } in &self.overrides {
            let Some(scalar) = parts
                .iter()
                .find_map(|part| part.objects.form.scalar_at(path))
            else {
                let cause = format!("no resource has a string, a number or a bool at `{path}`");
                return Err(Error::new(variable, cause));
            };
            let description = format!(
                "Overrides `{path}` in every object. If it is null, each object keeps its own."
            );
            let mut body = Body::new();
            body.attribute("description", Expr::text(description))
                .attribute("type", Expr::word(scalar))
                .attribute("default", Expr::null());
            let is_secret = |part: &Part<'_>| part.objects.form.is_secret_at(path);
            if parts.iter().any(is_secret) {
                body.attribute("sensitive", Expr::word(true));
            }
            file.gap().block("variable", &[variable], body);
        }
        Ok(file)
    }

    fn versions(&self) -> Body {
        let source = ("source", Expr::text(&self.source));
        let version = self
            .version
            .iter()
            .map(|version| ("version", Expr::text(version)));
        let mut providers = Body::new();
        providers.attribute(
            self.provider(),
            Expr::object([source].into_iter().chain(version)),
        );
        let mut terraform = Body::new();
        terraform.block("required_providers", &[], providers);
        let mut file = Body::new();
        file.block("terraform", &[], terraform);
        file
    }
}

fn first_repeat<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut seen = BTreeSet::new();
    names.find(|name| !seen.insert(*name))
}
