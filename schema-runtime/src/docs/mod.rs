//! Reference pages in the Markdown layout of the Terraform Registry.
//!
//! Besides what `tfplugindocs` prints, a [`Page`] shows defaults, allowed values, rules and what
//! forces replacement.
//!
//! ```
//! use schema_runtime::{Schema, docs::Page};
//!
//! /// A listener of a load balancer.
//! #[derive(Schema)]
//! struct Listener {
//!     /// The port to listen on.
//!     #[schema(default = 443, range = 1..=65535, force_new)]
//!     port: u16,
//! }
//!
//! let page = Page::resource("cloud_listener", Listener::schema());
//! assert_eq!(page.path(), "resources/listener.md");
//! assert!(page.to_string().contains(
//!     "- `port` (Number) The port to listen on. Must be between 1 and 65535. \
//!      Defaults to `443`. Changing it replaces the resource."
//! ));
//! ```

mod comment;
mod facts;
mod function;
mod markdown;
mod schema;

use std::fmt::{self, Display, Formatter};

use self::function::Signature;
use crate::table::{Attribute, Type};
use crate::{Scope, Table};

/// The reference page of a resource, a data source or a provider. `Display` writes it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Page {
    subject: Subject,
    name: String,
    table: &'static Table,
    subcategory: String,
    examples: Vec<String>,
    import_id: Option<String>,
    /// Each with its language.
    import_examples: Vec<(&'static str, String)>,
    identity: Option<&'static Table>,
}

#[derive(Clone, Debug)]
enum Subject {
    EphemeralResource,
    Function(Signature),
    Resource,
    DataSource,
    Provider,
}

impl Page {
    /// The page of a resource. `name` starts with the provider's, as in `kops_cluster`.
    pub fn resource(name: &str, table: &'static Table) -> Self {
        Self::new(Subject::Resource, name, table)
    }

    /// The page of a data source, where everything but the `lookup` attributes is read-only.
    pub fn data_source(name: &str, table: &'static Table) -> Self {
        Self::new(Subject::DataSource, name, table)
    }

    /// The provider's front page, from the table of its configuration.
    pub fn provider(name: &str, table: &'static Table) -> Self {
        Self::new(Subject::Provider, name, table)
    }

    /// The page of an ephemeral resource.
    pub fn ephemeral_resource(name: &str, table: &'static Table) -> Self {
        Self::new(Subject::EphemeralResource, name, table)
    }

    /// For `schema-provider`, which knows the type that each parameter is passed as.
    #[doc(hidden)]
    pub fn function(
        provider: &str,
        name: &str,
        table: &'static Table,
        parameters: Vec<(Attribute, Type)>,
        is_variadic: bool,
        output: Type,
    ) -> Self {
        let provider = provider.to_owned();
        let signature = Signature {
            provider,
            parameters,
            is_variadic,
            output,
        };
        Self::new(Subject::Function(signature), name, table)
    }

    fn new(subject: Subject, name: &str, table: &'static Table) -> Self {
        Self {
            subject,
            name: name.to_owned(),
            table,
            subcategory: String::new(),
            examples: Vec::new(),
            import_id: None,
            import_examples: Vec::new(),
            identity: None,
        }
    }

    /// The heading under which the Registry lists the page.
    pub fn subcategory(mut self, subcategory: &str) -> Self {
        subcategory.clone_into(&mut self.subcategory);
        self
    }

    /// Adds HCL to the section "Example Usage".
    pub fn example(mut self, hcl: &str) -> Self {
        self.examples.push(hcl.to_owned());
        self
    }

    /// Adds the section "Import", with this as the example of an ID.
    pub fn import_id(mut self, id: &str) -> Self {
        self.import_id = Some(id.to_owned());
        self
    }

    /// Adds a code block to the section "Import".
    #[doc(hidden)]
    pub fn import_example(mut self, language: &'static str, code: &str) -> Self {
        self.import_examples.push((language, code.to_owned()));
        self
    }

    /// Adds the attributes of the resource's identity to the section "Import".
    pub fn identity(mut self, table: &'static Table) -> Self {
        self.identity = Some(table);
        self
    }

    /// Where the Registry expects the page, below the provider's `docs` folder.
    pub fn path(&self) -> String {
        let name = self
            .name
            .split_once('_')
            .map_or(&*self.name, |(_, name)| name);
        match self.subject {
            Subject::Resource => format!("resources/{name}.md"),
            Subject::DataSource => format!("data-sources/{name}.md"),
            Subject::EphemeralResource => format!("ephemeral-resources/{name}.md"),
            Subject::Function(_) => format!("functions/{}.md", self.name),
            Subject::Provider => "index.md".to_owned(),
        }
    }

    fn write_head(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { name, table, .. } = self;
        let provider = name
            .split_once('_')
            .map_or(&**name, |(provider, _)| provider);
        let titles = |kind| {
            (
                format!("{name} {kind} - {provider}"),
                format!("{name} ({kind})"),
            )
        };
        let (title, heading) = match &self.subject {
            Subject::EphemeralResource => titles("Ephemeral Resource"),
            Subject::Function(Signature { provider, .. }) => (
                format!("{name} function - {provider}"),
                format!("function: {name}"),
            ),
            Subject::Resource => titles("Resource"),
            Subject::DataSource => titles("Data Source"),
            Subject::Provider => (format!("{name} Provider"), format!("{name} Provider")),
        };
        let summary = markdown::paragraphs(table.description()).into_iter().next();
        writeln!(f, "---")?;
        writeln!(f, "page_title: {}", markdown::yaml_string(&title))?;
        writeln!(
            f,
            "subcategory: {}",
            markdown::yaml_string(&self.subcategory)
        )?;
        writeln!(
            f,
            "description: {}",
            markdown::yaml_string(&summary.unwrap_or_default())
        )?;
        writeln!(f, "---\n\n# {}", markdown::text(&heading))?;
        if let Some(reason) = table.deprecation() {
            writeln!(f, "\n~> **Deprecated:** {}", comment::line(reason))?;
        }
        for block in comment::blocks(table.description()) {
            writeln!(f, "\n{}", block.markdown)?;
        }
        Ok(())
    }

    fn write_import(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let command = self.import_id.iter().map(|id| {
            let id = id.replace('\'', r"'\''");
            (
                "shell",
                format!("terraform import {}.example '{id}'", self.name),
            )
        });
        let examples: Vec<_> = self
            .import_examples
            .iter()
            .cloned()
            .chain(command)
            .collect();
        if !examples.is_empty() || self.identity.is_some() {
            writeln!(f, "\n## Import")?;
        }
        for (language, code) in examples {
            writeln!(f, "\n{}", markdown::code_block(language, &code))?;
        }
        self.identity.map_or(Ok(()), |table| {
            schema::write_identity(table.block(Scope::Resource), f)
        })
    }
}

impl Display for Page {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.write_head(f)?;
        if !self.examples.is_empty() {
            writeln!(f, "\n## Example Usage")?;
        }
        for example in &self.examples {
            writeln!(f, "\n{}", markdown::code_block("terraform", example))?;
        }
        let scope = match &self.subject {
            Subject::Function(signature) => return signature.write(&self.name, f),
            Subject::DataSource => Scope::DataSource,
            _ => Scope::Resource,
        };
        schema::write(self.table.block(scope), f)?;
        self.write_import(f)
    }
}
