//! A root module with a store of either sort.

use std::fs;
use std::ops::Deref;

use schema_tests::{Minio, Tool, Workspace};

use crate::{HEADER, files_in, workspace};

pub(crate) const BUCKET_URL: &str = "s3://specs/our/store";
pub(crate) const PREFIX: &str = "our/store/";

/// A store, as someone else than the provider reaches it.
pub(crate) trait Files {
    fn get_file(&self, file: &str) -> String;
    fn put_file(&self, file: &str, content: &str);
    fn delete_file(&self, file: &str);
    fn files(&self) -> Vec<String>;
}

impl Files for Workspace {
    fn get_file(&self, file: &str) -> String {
        fs::read_to_string(self.path().join("store").join(file)).unwrap()
    }

    fn put_file(&self, file: &str, content: &str) {
        self.write(format!("store/{file}"), content);
    }

    fn delete_file(&self, file: &str) {
        fs::remove_file(self.path().join("store").join(file)).unwrap();
    }

    fn files(&self) -> Vec<String> {
        let files = files_in(&self.path().join("store"));
        files
            .iter()
            .map(|file| file.display().to_string())
            .collect()
    }
}

impl Files for Minio {
    fn get_file(&self, file: &str) -> String {
        self.get(&format!("{PREFIX}{file}"))
    }

    fn put_file(&self, file: &str, content: &str) {
        self.put(&format!("{PREFIX}{file}"), content);
    }

    fn delete_file(&self, file: &str) {
        self.delete(&format!("{PREFIX}{file}"));
    }

    fn files(&self) -> Vec<String> {
        let keys = self.keys();
        keys.iter()
            .map(|key| key.strip_prefix(PREFIX).unwrap().to_owned())
            .collect()
    }
}

/// A root module whose provider block holds `settings`, and which never asks for instance metadata.
pub(crate) fn workspace_with(tool: Tool, settings: &str) -> Workspace {
    let workspace = workspace(tool).with_env("AWS_EC2_METADATA_DISABLED", "true");
    workspace.write(
        "provider.tf",
        HEADER.replace("state_store = \"file://store\"", settings),
    );
    workspace
}

/// A root module that has only kops's variables, for the server at `address`.
pub(crate) fn bucket_workspace(tool: Tool, address: &str) -> Workspace {
    workspace_with(tool, "")
        .with_env("KOPS_STATE_STORE", BUCKET_URL)
        .with_env("S3_ENDPOINT", format!("http://{address}"))
        .with_env("S3_REGION", Minio::REGION)
        .with_env("S3_ACCESS_KEY_ID", Minio::KEY_ID)
        .with_env("S3_SECRET_ACCESS_KEY", Minio::SECRET)
}

pub(crate) struct Site {
    pub(crate) tool: Tool,
    workspace: Workspace,
    server: Option<Minio>,
}

impl Site {
    /// Each tool and each store once, since neither can tell which the other is.
    pub(crate) fn both() -> impl Iterator<Item = Self> {
        let sites = [Self::in_bucket, Self::in_folder].into_iter();
        sites.zip(Tool::BOTH).map(|(site, tool)| site(tool))
    }

    pub(crate) fn in_folder(tool: Tool) -> Self {
        Self {
            tool,
            workspace: workspace(tool),
            server: None,
        }
    }

    pub(crate) fn in_bucket(tool: Tool) -> Self {
        let server = Some(Minio::start());
        Self {
            tool,
            workspace: bucket_workspace(tool, Minio::ADDRESS),
            server,
        }
    }

    pub(crate) fn with_env(self, name: &str, value: &str) -> Self {
        Self {
            workspace: self.workspace.with_env(name, value),
            ..self
        }
    }

    /// Another root module, with a state of its own and the same store.
    pub(crate) fn rival(&self) -> Workspace {
        match self.server {
            Some(_) => bucket_workspace(self.tool, Minio::ADDRESS),
            None => {
                let folder = self.path().join("store");
                workspace_with(
                    self.tool,
                    &format!("state_store = \"file://{}\"", folder.display()),
                )
            }
        }
    }

    pub(crate) fn url(&self) -> &'static str {
        self.server.as_ref().map_or("file://store", |_| BUCKET_URL)
    }

    /// Whether not even a folder is left in the store.
    pub(crate) fn is_empty(&self) -> bool {
        match &self.server {
            Some(server) => server.keys().is_empty(),
            None => fs::read_dir(self.path().join("store")).unwrap().count() == 0,
        }
    }

    fn store(&self) -> &dyn Files {
        match &self.server {
            Some(server) => server,
            None => &self.workspace,
        }
    }
}

impl Deref for Site {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        &self.workspace
    }
}

impl Files for Site {
    fn get_file(&self, file: &str) -> String {
        self.store().get_file(file)
    }

    fn put_file(&self, file: &str, content: &str) {
        self.store().put_file(file, content);
    }

    fn delete_file(&self, file: &str) {
        self.store().delete_file(file);
    }

    fn files(&self) -> Vec<String> {
        self.store().files()
    }
}
