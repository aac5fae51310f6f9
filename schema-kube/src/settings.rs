//! Which server to call, and as whom: the provider block, then the environment, then a kubeconfig.

use std::env;
use std::error::Error;
use std::path::{Path, PathBuf};

use kube::Config;
use kube::config::{
    AuthInfo, Cluster, Context, KubeConfigOptions, Kubeconfig, NamedAuthInfo, NamedCluster,
    NamedContext,
};
use schema_provider::{Diagnostic, Result};
use schema_runtime::{Bytes, Schema};

/// How to reach the cluster.
#[derive(Schema, Debug)]
pub struct Settings {
    /// The kubeconfig file. `KUBE_CONFIG_PATH` unless set.
    config_path: Option<String>,
    /// The context to use. `KUBE_CTX` unless set, or else the file's current one.
    config_context: Option<String>,
}

impl Settings {
    pub(crate) async fn resolve(self) -> Result<Config> {
        if variable("KUBE_PROXY_URL").is_some() {
            return Err(Diagnostic::new("KUBE_PROXY_URL cannot be obeyed")
                .detail("This provider has no support for proxies. Unset the variable."));
        }
        let (mut cluster, mut user) = match self.kubeconfig()? {
            Some(file) => self.choose(file)?,
            None => Default::default(),
        };
        override_cluster(&mut cluster)?;
        override_user(&mut user)?;
        // Guessing would change whichever cluster `kubectl` happens to point at.
        if cluster.server.is_none() {
            return Err(Diagnostic::new("No cluster is configured").detail(
                "Set `config_path` or KUBE_CONFIG_PATH to a kubeconfig file, or set KUBE_HOST.",
            ));
        }
        let options = KubeConfigOptions::default();
        Ok(Config::from_custom_kubeconfig(kubeconfig_of(cluster, user), &options).await?)
    }

    /// Of several files the first to name something wins, and one may be missing.
    fn kubeconfig(&self) -> Result<Option<Kubeconfig>> {
        let mut paths: Vec<_> = match setting(self.config_path.as_ref(), "KUBE_CONFIG_PATH") {
            Some(path) => vec![in_home(path.into())],
            None => match variable("KUBE_CONFIG_PATHS") {
                Some(list) => env::split_paths(&list).map(in_home).collect(),
                None => return Ok(None),
            },
        };
        if paths.iter().any(|path| path.exists()) {
            paths.retain(|path| path.exists());
        }
        let mut merged = Kubeconfig::default();
        for path in paths {
            merged = merged.merge(read_kubeconfig(&path)?)?;
        }
        Ok(Some(merged))
    }

    fn choose(&self, file: Kubeconfig) -> Result<(Cluster, AuthInfo)> {
        let missing = |what: &str, name: &str, source: &str| {
            Diagnostic::new(format!("The kubeconfig has no {what} {name:?}"))
                .detail(format!("Set {source} to one that it has."))
        };
        let name = setting(self.config_context.as_ref(), "KUBE_CTX").or(file.current_context);
        let context = match name.filter(|name| !name.is_empty()) {
            Some(name) => (file.contexts.into_iter())
                .find_map(|named| named.context.filter(|_| named.name == name))
                .ok_or_else(|| missing("context", &name, "`config_context` or KUBE_CTX"))?,
            None => Context::default(),
        };

        let name = variable("KUBE_CTX_CLUSTER").unwrap_or(context.cluster);
        let mut clusters = file.clusters.into_iter();
        let cluster = clusters.find_map(|named| named.cluster.filter(|_| named.name == name));
        if cluster.is_none() && !name.is_empty() {
            return Err(missing("cluster", &name, "KUBE_CTX_CLUSTER"));
        }

        let asked = variable("KUBE_CTX_AUTH_INFO");
        let name = asked.as_ref().or(context.user.as_ref());
        let mut users = file.auth_infos.into_iter();
        let user = match (users.find(|named| Some(&named.name) == name), &asked) {
            (None, Some(name)) => return Err(missing("user", name, "KUBE_CTX_AUTH_INFO")),
            (named, _) => named.and_then(|named| named.auth_info),
        };
        Ok((cluster.unwrap_or_default(), user.unwrap_or_default()))
    }
}

fn override_cluster(cluster: &mut Cluster) -> Result<()> {
    let insecure = match variable("KUBE_INSECURE").as_deref() {
        Some("1" | "t" | "T" | "true" | "True" | "TRUE") => true,
        None | Some("0" | "f" | "F" | "false" | "False" | "FALSE") => false,
        Some(_) => return Err("KUBE_INSECURE must be `true` or `false`".into()),
    };
    let authority = encoded("KUBE_CLUSTER_CA_CERT_DATA");
    if insecure && authority.is_some() {
        return Err("KUBE_INSECURE defeats KUBE_CLUSTER_CA_CERT_DATA; unset one".into());
    }
    let implies_tls =
        !insecure && (authority.is_some() || variable("KUBE_CLIENT_CERT_DATA").is_some());
    if insecure || authority.is_some() {
        cluster.insecure_skip_tls_verify = Some(insecure);
        cluster.certificate_authority = None;
        cluster.certificate_authority_data = authority;
    }
    if let Some(host) = variable("KUBE_HOST") {
        cluster.server = Some(match host.contains("://") {
            true => host,
            false if implies_tls => format!("https://{host}"),
            // Plain HTTP would show the credentials to the network.
            false => return Err("KUBE_HOST has no scheme; start it with `https://`".into()),
        });
        cluster.tls_server_name = None;
    }
    if let Some(name) = variable("KUBE_TLS_SERVER_NAME") {
        cluster.tls_server_name = Some(name);
    }
    Ok(())
}

fn override_user(user: &mut AuthInfo) -> Result<()> {
    if let Some(certificate) = encoded("KUBE_CLIENT_CERT_DATA") {
        user.client_certificate_data = Some(certificate);
    }
    if let Some(key) = encoded("KUBE_CLIENT_KEY_DATA") {
        user.client_key_data = Some(key.into());
    }
    // `kube` takes the first way to log in that it finds, so those of the file must go.
    match ["KUBE_TOKEN", "KUBE_USER", "KUBE_PASSWORD"].map(variable) {
        [None, None, None] => return Ok(()),
        [Some(token), None, None] => {
            (user.token, user.username, user.password) = (Some(token.into()), None, None);
        }
        [Some(_), ..] => {
            return Err("KUBE_TOKEN is set beside KUBE_USER or KUBE_PASSWORD; keep one".into());
        }
        [None, name, password] => {
            user.username = name.or(user.username.take());
            user.password = password.map(Into::into).or(user.password.take());
            if user.username.is_none() || user.password.is_none() {
                return Err("KUBE_USER and KUBE_PASSWORD need each other; set both".into());
            }
        }
    }
    (user.auth_provider, user.exec) = (None, None);
    Ok(())
}

fn kubeconfig_of(cluster: Cluster, user: AuthInfo) -> Kubeconfig {
    let name = || "chosen".to_owned();
    Kubeconfig {
        current_context: Some(name()),
        contexts: vec![NamedContext {
            name: name(),
            context: Some(Context {
                cluster: name(),
                user: Some(name()),
                ..Context::default()
            }),
            ..NamedContext::default()
        }],
        clusters: vec![NamedCluster {
            name: name(),
            cluster: Some(cluster),
            ..NamedCluster::default()
        }],
        auth_infos: vec![NamedAuthInfo {
            name: name(),
            auth_info: Some(user),
            ..NamedAuthInfo::default()
        }],
        ..Kubeconfig::default()
    }
}

fn setting(given: Option<&String>, name: &str) -> Option<String> {
    let text = given.cloned().or_else(|| variable(name));
    text.filter(|text| !text.is_empty())
}

fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// A variable holds PEM, which a kubeconfig holds in base64.
fn encoded(name: &str) -> Option<String> {
    variable(name).map(|text| Bytes::from(text.as_bytes()).to_string())
}

fn in_home(path: PathBuf) -> PathBuf {
    match path.strip_prefix("~").ok().zip(env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path,
    }
}

fn read_kubeconfig(path: &Path) -> Result<Kubeconfig> {
    Kubeconfig::read_from(path).map_err(|error| {
        // A parser's message may quote the file, and so its credentials.
        let cause = error
            .source()
            .and_then(|cause| cause.downcast_ref::<std::io::Error>());
        let cause = cause.map_or("it is no valid kubeconfig".to_owned(), ToString::to_string);
        Diagnostic::new("Cannot read the kubeconfig").detail(format!("{}: {cause}", path.display()))
    })
}
