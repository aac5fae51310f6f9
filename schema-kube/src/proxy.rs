//! Which proxy leads to the server, by the rules of Go's HTTP client.

use http::Uri;
use hyper_util::client::proxy::matcher::Matcher;
use schema_provider::{Diagnostic, Result};

/// A proxy that is `named` always applies. One from the environment spares what `NO_PROXY` lists,
/// and this machine.
pub(crate) fn choose(
    named: Option<String>,
    server: &Uri,
    variable: impl Fn(&str) -> Option<String>,
) -> Result<Option<Uri>> {
    let variable = |name: &str| variable(name).or_else(|| variable(&name.to_lowercase()));
    let source = match server.scheme_str() {
        Some("http") => "HTTP_PROXY",
        _ => "HTTPS_PROXY",
    };
    let is_exempt = || {
        let listed = variable("NO_PROXY").unwrap_or_default();
        is_listed(server, &format!("localhost,127.0.0.0/8,::1,{listed}"))
    };
    let (mut url, source) = match (named, variable(source)) {
        (Some(url), _) => (url, "`proxy_url`, KUBE_PROXY_URL or the kubeconfig"),
        (None, Some(url)) if !is_exempt() => (url, source),
        _ => return Ok(None),
    };
    if !url.contains("://") {
        url.insert_str(0, "http://");
    }
    let is_supported = |url: &Uri| {
        matches!(
            url.scheme_str(),
            Some("http" | "https" | "socks5" | "socks5h")
        )
    };
    // The URL may hold a password, so it is not shown.
    let url = url.parse().ok().filter(is_supported).ok_or_else(|| {
        Diagnostic::new("The proxy's address is no `http`, `https` or `socks5` URL")
            .detail(format!("Correct {source}."))
    })?;
    Ok(Some(url))
}

fn is_listed(server: &Uri, list: &str) -> bool {
    let usual_port = if server.scheme_str() == Some("http") {
        80
    } else {
        443
    };
    let port = format!(":{}", server.port_u16().unwrap_or(usual_port));
    // The matcher knows neither ports nor `*.`.
    let entries = list.split(',').map(|entry| {
        let entry = entry.trim();
        let entry = entry.strip_suffix(&port).unwrap_or(entry);
        entry
            .strip_prefix('*')
            .filter(|rest| rest.starts_with('.'))
            .unwrap_or(entry)
    });
    let entries: Vec<_> = entries.filter(|entry| !entry.is_empty()).collect();
    let matcher = Matcher::builder().all("http://proxy").no(entries.join(","));
    entries.contains(&"*") || matcher.build().intercept(server).is_none()
}

#[cfg(test)]
mod tests {
    fn chosen(named: Option<&str>, server: &str, no_proxy: &str) -> Option<String> {
        let variable = |name: &str| match name {
            "https_proxy" => Some("secure:1".to_owned()),
            "HTTP_PROXY" => Some("socks5://plain:1".to_owned()),
            "NO_PROXY" => Some(no_proxy.to_owned()),
            _ => None,
        };
        let proxy = super::choose(named.map(Into::into), &server.parse().unwrap(), variable);
        Some(proxy.unwrap()?.host()?.to_owned())
    }

    #[test]
    fn the_environment_names_a_proxy_for_each_scheme() {
        assert_eq!(chosen(None, "https://a.test", "").unwrap(), "secure");
        assert_eq!(
            chosen(None, "http://a.test", "b.test,a.test:1,").unwrap(),
            "plain"
        );
    }

    #[test]
    fn listed_servers_and_this_machine_are_spared() {
        for (server, list) in [
            ("https://api.a.test", "b.test, .a.test,"),
            ("https://api.a.test", "*.a.test"),
            ("https://a.test:6443", "a.test:6443"),
            ("https://192.0.2.7", "192.0.2.0/24"),
            ("https://192.0.2.7", "*"),
            ("https://127.0.0.1:6443", ""),
            ("https://[::1]", ""),
            ("http://localhost", ""),
        ] {
            assert_eq!(chosen(None, server, list), None, "{server}");
            assert_eq!(chosen(Some("named"), server, list).unwrap(), "named");
        }
    }
}
