//! A provider's folder of pages for the Registry.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fmt, fs, io};

use schema_runtime::docs::Page;

use crate::service::Service;

pub(crate) const UPDATE_VARIABLE: &str = "UPDATE_SCHEMA";

/// How each page starts, by which it is told from one that a person wrote.
const MARK: &str =
    "---\n# Generated from the provider's schema. Edit its doc comments and examples.\n";

const FOLDERS: [&str; 4] = [
    "resources",
    "data-sources",
    "ephemeral-resources",
    "functions",
];

pub(crate) fn is_update_requested() -> bool {
    env::var_os(UPDATE_VARIABLE).is_some_and(|value| !value.is_empty() && value != "0")
}

/// A page for the provider and for each thing that it serves, from [`Server::docs`](crate::Server::docs).
///
/// ```no_run
/// # fn test<P: schema_provider::Provider>(server: schema_provider::Server<P>) {
/// server.docs().examples("examples").assert_current("docs");
/// # }
/// ```
#[derive(Clone)]
#[must_use]
pub struct Docs<'a> {
    provider: &'a str,
    service: &'a Service,
    examples: Option<PathBuf>,
    subcategories: BTreeMap<String, String>,
}

impl<'a> Docs<'a> {
    pub(crate) fn new(provider: &'a str, service: &'a Service) -> Self {
        Self {
            provider,
            service,
            examples: None,
            subcategories: BTreeMap::new(),
        }
    }

    /// Takes examples from this folder, which is laid out as for `tfplugindocs`.
    ///
    /// A page shows each `.tf` file in its own subfolder: `provider`, `resources/NAME`,
    /// `data-sources/NAME`, `ephemeral-resources/NAME` or `functions/NAME`. A resource's
    /// `import*.tf` and `import*.sh` stand under "Import".
    pub fn examples(mut self, folder: impl Into<PathBuf>) -> Self {
        self.examples = Some(folder.into());
        self
    }

    /// Lists all that is served as `name` under this heading of the Registry.
    pub fn subcategory(mut self, name: &str, heading: &str) -> Self {
        self.subcategories
            .insert(name.to_owned(), heading.to_owned());
        self
    }

    /// Writes the pages into `folder`, and removes those that it wrote for what is no longer
    /// served. Other files, such as guides, stay.
    ///
    /// # Errors
    ///
    /// If a file cannot be read or written, or a page would replace one that a person wrote.
    pub fn write(&self, folder: impl AsRef<Path>) -> io::Result<()> {
        for (file, text) in self.outdated(folder.as_ref())? {
            let written = match text {
                Some(text) => (file.parent().map_or(Ok(()), fs::create_dir_all))
                    .and_then(|()| fs::write(&file, text)),
                None => fs::remove_file(&file),
            };
            written.map_err(at(&file))?;
        }
        Ok(())
    }

    /// For a test: demands that [`write`](Self::write) would change nothing. With
    /// `UPDATE_SCHEMA=1` in the environment, it writes instead.
    ///
    /// # Panics
    ///
    /// With the pages that are out of date.
    #[track_caller]
    pub fn assert_current(&self, folder: impl AsRef<Path>) {
        let folder = folder.as_ref();
        let written = if is_update_requested() {
            self.write(folder)
        } else {
            Ok(())
        };
        let outdated = match written.and_then(|()| self.outdated(folder)) {
            Ok(outdated) => outdated,
            Err(error) => panic!("{error}"),
        };
        let files: Vec<_> = outdated
            .keys()
            .map(|file| file.display().to_string())
            .collect();
        assert!(
            files.is_empty(),
            "these pages are out of date; run the test with {UPDATE_VARIABLE}=1:\n  {}",
            files.join("\n  ")
        );
    }

    /// Each file that must change, with its new text unless it must go.
    fn outdated(&self, folder: &Path) -> io::Result<BTreeMap<PathBuf, Option<String>>> {
        let mut wanted = BTreeMap::new();
        for page in self.pages()? {
            let (file, text) = (
                folder.join(page.path()),
                page.to_string().replacen("---\n", MARK, 1),
            );
            if wanted.insert(file.clone(), Some(text)).is_some() {
                return Err(at(&file)(io::Error::other(
                    "two types share this page; start every name with the provider's",
                )));
            }
        }
        for subfolder in FOLDERS {
            for file in files_in(&folder.join(subfolder))? {
                if file.extension().is_some_and(|extension| extension == "md") {
                    wanted.entry(file).or_insert(None);
                }
            }
        }
        let mut outdated = BTreeMap::new();
        for (file, text) in wanted {
            let found = match read(&file) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                found => Some(found?),
            };
            let is_foreign = found.as_ref().is_some_and(|found| !found.starts_with(MARK));
            if is_foreign && text.is_some() {
                return Err(at(&file)(io::Error::other(
                    "this page was not generated from the schema; move its text into doc comments \
                     or a guide, and delete it",
                )));
            }
            if !is_foreign && found != text {
                outdated.insert(file, text);
            }
        }
        Ok(outdated)
    }

    fn pages(&self) -> io::Result<Vec<Page>> {
        if let Some(folder) = &self.examples {
            fs::read_dir(folder).map_err(at(folder))?;
        }
        let service = self.service;
        let mut pages = vec![self.complete(
            Page::provider(self.provider, service.provider.table),
            "provider",
            "",
        )?];
        let [resources, data_sources, ephemeral_resources, functions] = FOLDERS;
        for (name, served) in &service.resources {
            let mut page = Page::resource(name, served.table);
            if let Some(identity) = &served.code.identity {
                page = page.identity(identity.table);
            }
            pages.push(self.complete(page, resources, name)?);
        }
        for (name, served) in &service.data_sources {
            pages.push(self.complete(Page::data_source(name, served.table), data_sources, name)?);
        }
        for (name, served) in &service.ephemeral_resources {
            pages.push(self.complete(
                Page::ephemeral_resource(name, served.table),
                ephemeral_resources,
                name,
            )?);
        }
        for (name, served) in &service.functions {
            let parameters = served.parameters().into_iter();
            let parameters = parameters
                .map(|one| (one.field.attribute, one.ty()))
                .collect();
            let (output, is_variadic) = (served.output().ty(), served.code.is_variadic);
            let page = Page::function(
                self.provider,
                name,
                served.table,
                parameters,
                is_variadic,
                output,
            );
            pages.push(self.complete(page, functions, name)?);
        }
        Ok(pages)
    }

    fn complete(&self, mut page: Page, subfolder: &str, name: &str) -> io::Result<Page> {
        if let Some(heading) = self.subcategories.get(name) {
            page = page.subcategory(heading);
        }
        let Some(folder) = &self.examples else {
            return Ok(page);
        };
        for file in files_in(&folder.join(subfolder).join(name))? {
            let is_import = subfolder == "resources"
                && file
                    .file_name()
                    .is_some_and(|name| name.to_string_lossy().starts_with("import"));
            page = match file.extension().and_then(|extension| extension.to_str()) {
                Some("tf") if is_import => page.import_example("terraform", &read(&file)?),
                Some("sh") if is_import => page.import_example("shell", &read(&file)?),
                Some("tf") => page.example(&read(&file)?),
                _ => page,
            };
        }
        Ok(page)
    }
}

/// Sorted, and none if there is no such folder.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(at(folder))?,
    };
    let mut files = entries
        .map(|entry| Ok(entry?.path()))
        .collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.is_file());
    files.sort();
    Ok(files)
}

/// Git may have changed the line ends.
fn read(file: &Path) -> io::Result<String> {
    Ok(fs::read_to_string(file)
        .map_err(at(file))?
        .replace("\r\n", "\n"))
}

fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

impl fmt::Debug for Docs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Docs")
            .field("provider", &self.provider)
            .field("examples", &self.examples)
            .finish_non_exhaustive()
    }
}
