//! `kops-types module`

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::catalog::Entry;
use crate::module;

use super::type_name;
use crate::command::console::Failure;

const EXAMPLES: &str = "\
Examples:
  kops-types module kubernetes_namespace kubernetes_service --out modules/kubernetes
  kops-types module kops_cluster kops_instance_group --out modules/kops";

/// Write a Terraform module that makes resources from manifests
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    /// Resources of one provider, as `list` shows them
    #[arg(value_name = "TYPE", required = true, value_parser = type_name::parse)]
    entries: Vec<&'static Entry>,

    /// The module's folder. Files from an earlier run are replaced, and no others
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

impl Arguments {
    pub(crate) fn run(self) -> Result<(), Failure> {
        let module = module::of(self.entries).map_err(Failure::usage)?;
        let files = module.files().map_err(Failure::input)?;
        for (name, text) in &files {
            check_replaceable(&self.out.join(name), text)?;
        }
        for (name, text) in &files {
            let path = self.out.join(name);
            let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
            folder
                .and_then(|()| fs::write(&path, text))
                .map_err(|e| Failure::unwritable(&path, &e))?;
        }
        Ok(())
    }
}

/// A generated file is known by its first line.
fn check_replaceable(path: &Path, text: &str) -> Result<(), Failure> {
    let first_line = text.lines().next().unwrap_or_default();
    match fs::read(path) {
        Ok(old) if old.is_empty() || old.starts_with(first_line.as_bytes()) => Ok(()),
        Ok(_) => Err(Failure::not_generated(path)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        Err(error) => Err(Failure::unwritable(path, &error)),
    }
}
