//! `kops-types hcl`

use kops_types::hcl::{self, Options, WarningKind};

use crate::console::{Console, Failure};
use crate::input::{self, Files};

const EXAMPLES: &str = "\
Examples:
  kops-types hcl cluster.yaml > main.tf
  kops get all -o yaml | kops-types hcl --import
  kops-types hcl --no-wait manifests/";

/// Turn manifests into Terraform resource blocks
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    files: Files,

    /// Add an import block for each resource, to adopt the objects that exist
    #[arg(long)]
    import: bool,

    /// Turn off the Kubernetes provider's waits for a volume, a load balancer or a token
    #[arg(long)]
    no_wait: bool,
}

impl Arguments {
    pub(crate) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (mut manifests, mut places) = (Vec::new(), Vec::new());
        self.files
            .for_each_manifest(console, |_, document, manifest| {
                manifests.push(manifest);
                places.push(input::place(document));
                Ok(())
            })?;

        let options = Options::new().import(self.import).no_wait(self.no_wait);
        let mut configuration =
            hcl::convert_decoded(&manifests, options).map_err(Failure::input)?;
        let mut is_accepted = vec![true; manifests.len()];
        for warning in configuration.warnings() {
            let message = format!("{}: {warning}", places[warning.manifest_index()]);
            if warning.kind() == WarningKind::Inexpressible {
                is_accepted[warning.manifest_index()] &= console.tolerate([message]);
            } else {
                console.advise(message);
            }
        }
        // Converting again leaves no reference to a resource that was refused.
        if is_accepted.contains(&false) {
            let mut verdicts = is_accepted.into_iter();
            manifests.retain(|_| verdicts.next() == Some(true));
            configuration = hcl::convert_decoded(&manifests, options).map_err(Failure::input)?;
        }
        console.print(configuration)
    }
}
