//! Which server to call, and as whom: the settings, laid over a kubeconfig.

use std::collections::HashMap;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use kube::Config;
use kube::config::{AuthInfo, Cluster, Context, ExecConfig, ExecInteractiveMode, Kubeconfig};
use schema_provider::{Diagnostic, Result};
use schema_runtime::Bytes;

use crate::proxy;
use crate::settings::{Exec, Settings};

pub(crate) fn resolve(settings: &Settings) -> Result<Config> {
    let (mut cluster, mut user) = match kubeconfig(settings)? {
        Some(file) => choose(settings, file)?,
        None => Default::default(),
    };
    override_cluster(settings, &mut cluster)?;
    override_user(settings, &mut user)?;
    let Some(mut server) = cluster.server.clone() else {
        return own_cluster(user);
    };
    if !server.contains("://") {
        let has_certificate = settings.cluster_ca_certificate.is_some()
            || settings.client_certificate.is_some()
            || settings.host.is_none();
        if has_certificate && !settings.insecure {
            server.insert_str(0, "https://");
        } else {
            // Nobody asked for plain HTTP, which would show the credentials to the network.
            server.insert_str(0, "http://");
            user = AuthInfo::default();
        }
    }
    let url = server.parse().map_err(|error| {
        Diagnostic::new(format!("The server's address is no URL: {error}")).detail(
            "Correct `host`, KUBE_HOST or the kubeconfig, as in `https://example.com:6443`.",
        )
    })?;
    if let Some(exec) = &mut user.exec {
        // A provider has no terminal.
        exec.interactive_mode = Some(ExecInteractiveMode::Never);
        if exec.provide_cluster_info {
            exec.cluster = Some((&cluster).try_into()?);
        }
    }

    // `kube`'s own loader would choose the proxy, by other rules than Go's.
    let mut config = Config::new(url);
    let named_proxy = cluster.proxy_url.as_ref().filter(|url| !url.is_empty());
    let named_proxy = named_proxy.or(settings.proxy_url.as_ref()).cloned();
    config.proxy_url = proxy::choose(named_proxy, &config.cluster_url, variable)?;
    config.root_cert = authorities(&cluster)?;
    config.accept_invalid_certs = cluster.insecure_skip_tls_verify == Some(true);
    config.tls_server_name = cluster.tls_server_name;
    config.auth_info = user;
    Ok(config)
}

/// In a pod, the cluster that runs it. Elsewhere a guess would change whichever cluster `kubectl`
/// happens to point at.
fn own_cluster(user: AuthInfo) -> Result<Config> {
    let mut config = Config::incluster().map_err(|_| {
        Diagnostic::new("No cluster is configured").detail(
            "Set `config_path` or KUBE_CONFIG_PATH to a kubeconfig file, or set `host` or KUBE_HOST.",
        )
    })?;
    if user.token.is_some() {
        config.auth_info = user;
    }
    Ok(config)
}

/// Of several files the first to name something wins, and one may be missing.
fn kubeconfig(settings: &Settings) -> Result<Option<Kubeconfig>> {
    let named = settings.config_path.iter().chain(&settings.config_paths);
    let named = named.filter(|path| !path.is_empty());
    let mut paths: Vec<_> = named.map(|path| in_home(path.into())).collect();
    if paths.is_empty() {
        let Some(list) = variable("KUBE_CONFIG_PATHS") else {
            return Ok(None);
        };
        paths.extend(env::split_paths(&list).map(in_home));
    }
    if paths.iter().any(|path| path.exists()) {
        paths.retain(|path| path.exists());
    }
    let mut merged = Kubeconfig::default();
    for path in paths {
        merged = merged.merge(read_kubeconfig(&path)?)?;
    }
    Ok(Some(merged))
}

fn choose(settings: &Settings, file: Kubeconfig) -> Result<(Cluster, AuthInfo)> {
    let missing = |what: &str, name: &str, source: &str| {
        Diagnostic::new(format!("The kubeconfig has no {what} {name:?}"))
            .detail(format!("Set {source} to one that it has."))
    };
    let mut names = settings
        .config_context
        .clone()
        .into_iter()
        .chain(file.current_context);
    let context = match names.find(|name| !name.is_empty()) {
        Some(name) => (file.contexts.into_iter())
            .find_map(|named| named.context.filter(|_| named.name == name))
            .ok_or_else(|| missing("context", &name, "`config_context` or KUBE_CTX"))?,
        None => Context::default(),
    };

    let name = (settings.config_context_cluster.clone()).unwrap_or(context.cluster);
    let mut clusters = file.clusters.into_iter();
    let cluster = clusters.find_map(|named| named.cluster.filter(|_| named.name == name));
    if cluster.is_none() && !name.is_empty() {
        let source = "`config_context_cluster` or KUBE_CTX_CLUSTER";
        return Err(missing("cluster", &name, source));
    }

    let asked = settings.config_context_auth_info.as_ref();
    let name = asked.or(context.user.as_ref());
    let mut users = file.auth_infos.into_iter();
    let user = match (users.find(|named| Some(&named.name) == name), asked) {
        (None, Some(name)) => {
            let source = "`config_context_auth_info` or KUBE_CTX_AUTH_INFO";
            return Err(missing("user", name, source));
        }
        (named, _) => named.and_then(|named| named.auth_info),
    };
    Ok((cluster.unwrap_or_default(), user.unwrap_or_default()))
}

fn override_cluster(settings: &Settings, cluster: &mut Cluster) -> Result<()> {
    let authority = settings.cluster_ca_certificate.as_deref().map(encoded);
    if settings.insecure && authority.is_some() {
        return Err(
            Diagnostic::new("`insecure` defeats `cluster_ca_certificate`")
                .detail("Unset one of them, or KUBE_INSECURE or KUBE_CLUSTER_CA_CERT_DATA."),
        );
    }
    if settings.insecure || authority.is_some() {
        cluster.insecure_skip_tls_verify = Some(settings.insecure);
        cluster.certificate_authority = None;
        cluster.certificate_authority_data = authority;
    }
    if settings.host.is_some() {
        cluster.server.clone_from(&settings.host);
    }
    if settings.host.is_some() || settings.tls_server_name.is_some() {
        (cluster.tls_server_name).clone_from(&settings.tls_server_name);
    }
    Ok(())
}

fn override_user(settings: &Settings, user: &mut AuthInfo) -> Result<()> {
    if let Some(certificate) = &settings.client_certificate {
        user.client_certificate_data = Some(encoded(certificate));
    }
    if let Some(key) = &settings.client_key {
        user.client_key_data = Some(encoded(key).into());
    }
    // `kube` takes the first way to log in that it finds, so those of the file must go.
    if let Some(exec) = &settings.exec {
        (user.token, user.token_file) = (None, None);
        (user.username, user.password) = (None, None);
        (user.auth_provider, user.exec) = (None, Some(plugin(exec)));
    }
    match [&settings.token, &settings.username, &settings.password].map(Option::clone) {
        [None, None, None] => return Ok(()),
        [Some(token), None, None] => {
            // A token read from a file often ends in a line break, which no header can hold.
            user.token = Some(token.trim().into());
            (user.username, user.password) = (None, None);
        }
        [Some(_), ..] => {
            return Err(Diagnostic::new("A token is set beside a user name or a password").detail(
                "Keep `token` or KUBE_TOKEN, or else `username` and `password` or KUBE_USER and \
                 KUBE_PASSWORD.",
            ));
        }
        [None, name, password] => {
            user.username = name.or(user.username.take());
            user.password = password.map(Into::into).or(user.password.take());
            if user.username.is_none() || user.password.is_none() {
                return Err(Diagnostic::new("`username` and `password` need each other")
                    .detail("Set both, or KUBE_USER and KUBE_PASSWORD."));
            }
        }
    }
    (user.auth_provider, user.exec) = (None, None);
    Ok(())
}

fn plugin(exec: &Exec) -> ExecConfig {
    let entry = |(name, value): (&String, &String)| {
        HashMap::from([
            ("name".into(), name.clone()),
            ("value".into(), value.clone()),
        ])
    };
    ExecConfig {
        api_version: Some(exec.api_version.clone()),
        command: Some(exec.command.clone()),
        args: Some(exec.args.clone()),
        env: Some(exec.env.iter().map(entry).collect()),
        ..ExecConfig::default()
    }
}

/// The certificates that the cluster names, in DER.
fn authorities(cluster: &Cluster) -> Result<Option<Vec<Vec<u8>>>> {
    let refuse = |cause: String| {
        Diagnostic::new("Cannot read the cluster's certificate authority").detail(format!(
            "{cause}. Correct the kubeconfig, `cluster_ca_certificate` or KUBE_CLUSTER_CA_CERT_DATA."
        ))
    };
    let given = |text: &Option<String>| text.clone().filter(|text| !text.is_empty());
    let text = if let Some(data) = given(&cluster.certificate_authority_data) {
        let bytes = data.split_whitespace().collect::<String>().parse::<Bytes>();
        Vec::from(bytes.map_err(|_| refuse("It is not in base64".into()))?)
    } else if let Some(path) = given(&cluster.certificate_authority) {
        fs::read(&path).map_err(|error| refuse(format!("{path}: {error}")))?
    } else {
        return Ok(None);
    };
    let mut parts = pem::parse_many(text).unwrap_or_default();
    parts.retain(|part| part.tag() == "CERTIFICATE");
    if parts.is_empty() {
        let cause = "It holds no certificate in PEM, and may need `base64decode`";
        return Err(refuse(cause.into()));
    }
    Ok(Some(
        parts.into_iter().map(pem::Pem::into_contents).collect(),
    ))
}

fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

/// A setting holds PEM, which a kubeconfig holds in base64.
fn encoded(text: &str) -> String {
    Bytes::from(text.as_bytes()).to_string()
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
        Diagnostic::new("Cannot read the kubeconfig")
            .detail(format!("{}: {cause}.", path.display()))
    })
}
