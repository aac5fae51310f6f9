//! `kops-types mirror`

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::generator::{Definition, Dependency, Package};

use super::own_files::OwnFiles;
use crate::command::console::{Console, Failure};
use crate::command::input::{self, Files};

const EXAMPLES: &str = "\
Examples:
  kops-types mirror crds/ --out src/kinds
  kops-types mirror crds/ --out terraform-provider-gateway --provider gateway --dependency CHECKOUT
  kubectl get crd certificates.cert-manager.io -o yaml | kops-types mirror - --out src/kinds";

/// Write Rust structs, or a whole provider, for custom resource definitions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// YAML or JSON files, or folders of them; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    paths: Vec<PathBuf>,

    /// Read subfolders too
    #[arg(long, short = 'R')]
    recursive: bool,

    /// The folder to write. Files from an earlier run are replaced, and no others
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// The version to mirror, such as v1beta1, instead of the newest stable one
    #[arg(long, value_name = "VERSION")]
    api_version: Option<String>,

    /// Write the crate terraform-provider-NAME
    #[arg(long, value_name = "NAME", value_parser = parse_provider)]
    provider: Option<String>,

    /// Where that crate finds this project's: a checkout, or its git URL
    #[arg(long, value_name = "PATH_OR_GIT_URL", requires = "provider", value_parser = parse_dependency)]
    dependency: Option<Dependency>,
}

impl Arguments {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let mut definitions = Vec::new();
        for path in &self.paths {
            definitions.extend(self.read(path, console)?);
        }
        if console.has_errors() {
            return Ok(());
        }
        if let Some(version) = &self.api_version
            && !definitions.iter().any(|it| it.has_wanted_version)
        {
            return Err(Failure::input(format_args!(
                "no definition serves {version}; name one of its `spec.versions`, or leave --api-version out"
            )));
        }
        let package = Package::new(&definitions).map_err(Failure::input)?;
        let (files, sources) = match &self.provider {
            Some(name) => {
                let dependency = self.dependency.clone().unwrap_or(Dependency::Registry);
                (package.provider(name, &dependency), "src")
            }
            None => (package.modules(&self.out), ""),
        };
        let mut files = files.map_err(Failure::input)?;
        let folder = OwnFiles::new(&self.out, sources, &files)?;
        for warning in definitions.iter().flat_map(|it| &it.warnings) {
            console.advise(warning);
        }
        let mut rust = files.iter_mut().filter(|(name, _)| name != "Cargo.toml");
        if let Err(error) = rust.try_for_each(|(_, text)| rustfmt(text, &self.out)) {
            console.advise(format_args!(
                "rustfmt failed: {error}; run `cargo fmt` on the result"
            ));
        }
        folder.write(&files, console)
    }

    fn read(&self, path: &Path, console: &mut Console) -> Result<Vec<Definition>, Failure> {
        let (mut definitions, mut first, mut is_sound) = (Vec::new(), None, true);
        let files = Files::new(Some(path.to_owned()), self.recursive, false);
        files.for_each_attempt(console, |console, attempt| {
            let read = attempt.and_then(|document| {
                first.get_or_insert_with(|| input::place(&document));
                Definition::read(&document, self.api_version.as_deref())
            });
            is_sound &= read.is_ok();
            definitions.extend(read.map_err(|fault| console.error(fault)).ok().flatten());
            Ok(())
        })?;
        if definitions.is_empty() && is_sound {
            let place = first.unwrap_or_else(|| format!("{}:1", path.display()));
            console.error(format_args!(
                "{place}: found no CustomResourceDefinition; `kubectl get crd NAME -o yaml` prints one"
            ));
        }
        Ok(definitions)
    }
}

/// prettyplease breaks lines elsewhere than `cargo fmt --check` demands.
fn rustfmt(text: &mut String, folder: &Path) -> io::Result<()> {
    let mut child = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    if let Some(mut input) = child.stdin.take() {
        input.write_all(text.as_bytes())?;
    }
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(io::Error::other(output.status.to_string()));
    }
    *text = String::from_utf8(output.stdout).map_err(io::Error::other)?;
    Ok(())
}

fn parse_provider(name: &str) -> Result<String, &'static str> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9'))
    };
    (name.starts_with(|first: char| first.is_ascii_lowercase()) && name.split('-').all(is_word))
        .then(|| name.to_owned())
        .ok_or("a provider's name is lower-case letters and digits, with single `-` between, and starts with a letter")
}

fn parse_dependency(text: &str) -> Result<Dependency, &'static str> {
    if text.contains("://") {
        return Ok(Dependency::Git(text.to_owned()));
    }
    let checkout = Path::new(text).canonicalize().ok();
    (checkout.filter(|it| it.join("schema-kube/Cargo.toml").is_file()))
        .map(Dependency::Checkout)
        .ok_or("expected the folder that holds `schema-kube`, or a git URL with its scheme")
}
