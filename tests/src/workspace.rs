//! A temporary folder in which OpenTofu or Terraform runs offline.

use std::ffi::{OsStr, OsString};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Cluster, Run, Tool};

/// A root module, removed on drop.
///
/// The tool inherits only `PATH`, so it sees no credentials or settings of the user, and it
/// installs providers only from the mirror that `TF_PLUGIN_MIRROR` names. Methods named after a
/// command fail the test when the command fails; [`run`](Self::run) leaves that to the caller.
#[derive(Debug)]
pub struct Workspace {
    tool: Tool,
    home: TempDir,
    overrides: Vec<String>,
    variables: Vec<(OsString, OsString)>,
}

impl Workspace {
    /// An empty root module.
    pub fn new(tool: Tool) -> Self {
        let home = TempDir::new().expect("a temporary folder");
        for folder in ["root", "mirror", "overrides"] {
            fs::create_dir(home.path().join(folder)).expect("a new folder");
        }
        let workspace = Self {
            tool,
            home,
            overrides: Vec::new(),
            variables: Vec::new(),
        };
        workspace.write_settings();
        workspace
    }

    /// Serves the provider `source` (`example/kops`, under either host) from `binary`.
    ///
    /// Such a provider needs no [`init`](Self::init); [`get`](Self::get) installs modules.
    #[must_use]
    pub fn with_provider(mut self, source: &str, binary: impl AsRef<Path>) -> Self {
        let name = source.rsplit('/').next().unwrap_or(source);
        let link = self
            .beside("overrides")
            .join(format!("terraform-provider-{name}"));
        symlink(binary, link).expect("a link to the provider");
        if source.matches('/').count() == 1 {
            let under_both = Tool::BOTH.map(|tool| format!("{}/{source}", tool.registry()));
            self.overrides.extend(under_both);
        } else {
            self.overrides.push(source.to_owned());
        }
        self.write_settings();
        self
    }

    /// Sets an environment variable for every run.
    #[must_use]
    pub fn with_env(mut self, name: impl AsRef<OsStr>, value: impl AsRef<OsStr>) -> Self {
        self.variables
            .push((name.as_ref().into(), value.as_ref().into()));
        self
    }

    /// Points the Kubernetes provider at `cluster`.
    #[must_use]
    pub fn with_cluster(self, cluster: &Cluster) -> Self {
        self.with_env("KUBE_CONFIG_PATH", cluster.kubeconfig())
    }

    /// The folder of the root module.
    pub fn path(&self) -> PathBuf {
        self.beside("root")
    }

    /// Writes a file, and the folders above it.
    pub fn write(&self, file: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path().join(file);
        fs::create_dir_all(path.parent().expect("a file name")).expect("a new folder");
        fs::write(path, content).expect("a writable file");
    }

    /// The tool, ready to run here, for a test that starts it by itself.
    pub fn command(&self) -> Command {
        let mut command = Command::new(self.tool.program());
        command
            .current_dir(self.path())
            .env_clear()
            .envs(env::var_os("PATH").map(|path| ("PATH", path)))
            .env("HOME", self.home.path())
            .env("TF_CLI_CONFIG_FILE", self.beside("settings.tfrc"))
            .env("TF_CLI_ARGS", "-no-color")
            .env("TF_INPUT", "0")
            .env("TF_IN_AUTOMATION", "1")
            .env("CHECKPOINT_DISABLE", "1")
            // At Go's default, a fifth of the tools' time goes to collecting garbage.
            .env("GOGC", "400")
            .envs(self.variables.iter().cloned());
        command
    }

    /// Runs the tool, whatever comes of it.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(self.command().args(arguments))
    }

    /// Installs modules, and providers from the mirror.
    #[track_caller]
    pub fn init(&self) -> Run {
        let mirror = env::var_os("TF_PLUGIN_MIRROR").expect("set TF_PLUGIN_MIRROR to the mirror");
        let providers = Path::new(&mirror).join(Tool::Terraform.registry());
        for tool in Tool::BOTH {
            link_files(&providers, &self.beside("mirror").join(tool.registry()));
        }
        self.run(&["init"]).success()
    }

    /// Installs modules alone.
    #[track_caller]
    pub fn get(&self) -> Run {
        self.run(&["get"]).success()
    }

    /// Plans, and gives the plan as `show -json` prints it.
    #[track_caller]
    pub fn plan(&self) -> Value {
        self.run(&["plan", "-out=saved.tfplan"]).success();
        self.run(&["show", "-json", "saved.tfplan"]).json()
    }

    /// Fails the test, showing the plan, if it would change anything.
    #[track_caller]
    pub fn assert_plan_is_empty(&self) {
        self.run(&["plan", "-detailed-exitcode"]).success();
    }

    /// Applies the configuration.
    #[track_caller]
    pub fn apply(&self) -> Run {
        self.run(&["apply", "-auto-approve"]).success()
    }

    /// Destroys all that is in the state.
    #[track_caller]
    pub fn destroy(&self) -> Run {
        self.run(&["destroy", "-auto-approve"]).success()
    }

    /// Imports one object.
    #[track_caller]
    pub fn import(&self, address: &str, id: &str) -> Run {
        self.run(&["import", address, id]).success()
    }

    /// Fails the test, showing the difference, if `fmt` would change a file.
    #[track_caller]
    pub fn assert_formatted(&self) {
        self.run(&["fmt", "-check", "-diff", "-recursive"])
            .success();
    }

    /// The state file.
    #[track_caller]
    pub fn state(&self) -> Value {
        let state = fs::read(self.path().join("terraform.tfstate")).expect("a state file");
        serde_json::from_slice(&state).expect("state in JSON")
    }

    /// The value of an output in the state; null if there is none.
    #[track_caller]
    pub fn output(&self, name: &str) -> Value {
        self.state()["outputs"][name]["value"].clone()
    }

    fn beside(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn write_settings(&self) {
        let folder = json!(self.beside("overrides"));
        let line = |source| format!("{} = {folder}", json!(source));
        let overrides = self
            .overrides
            .iter()
            .map(line)
            .collect::<Vec<_>>()
            .join("\n");
        let mirror = json!(self.beside("mirror"));
        let settings = format!(
            "provider_installation {{\n\
               dev_overrides {{\n{overrides}\n}}\n\
               filesystem_mirror {{ path = {mirror} }}\n\
             }}\n"
        );
        fs::write(self.beside("settings.tfrc"), settings).expect("a writable file");
    }
}

/// Copies a tree as real folders of linked files, since the tools follow no link to a folder.
fn link_files(from: &Path, to: &Path) {
    if from.is_file() {
        if !to.exists() {
            symlink(from.canonicalize().expect("a real path"), to).expect("a new link");
        }
        return;
    }
    fs::create_dir_all(to).expect("a new folder");
    for entry in fs::read_dir(from).unwrap_or_else(|error| panic!("{}: {error}", from.display())) {
        let name = entry.expect("an entry").file_name();
        link_files(&from.join(&name), &to.join(&name));
    }
}
