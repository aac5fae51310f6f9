//! How Terraform starts a plugin, and what the plugin answers.

use std::env;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use serde_json::json;

use super::listener::Listener;

const COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";
const PROTOCOL: u8 = 6;

/// Who started this process.
pub(crate) enum Launch {
    /// Terraform did. It sends no certificate under `TF_DISABLE_PLUGIN_TLS`.
    Plugin { client_certificate: Option<String> },
    /// A person or a debugger did, with `--debug`.
    Attach,
}

impl Launch {
    pub(crate) fn from_environment() -> Result<Self, String> {
        // Go's providers take the flag with one dash, and editors are set up for that.
        if env::args_os().any(|argument| argument == "--debug" || argument == "-debug") {
            return Ok(Self::Attach);
        }
        if !env::var("TF_PLUGIN_MAGIC_COOKIE").is_ok_and(|cookie| cookie == COOKIE) {
            return Err(
                "this program is a provider, which OpenTofu or Terraform starts; \
                        to start it yourself and let them attach, pass --debug"
                    .into(),
            );
        }
        if let Ok(offered) = env::var("PLUGIN_PROTOCOL_VERSIONS")
            && !offered
                .split(',')
                .any(|one| one.trim().parse() == Ok(PROTOCOL))
        {
            return Err(format!(
                "this provider speaks plugin protocol {PROTOCOL}, but was offered {offered}; \
                 use OpenTofu, or Terraform 1.0 or later"
            ));
        }
        let client_certificate = env::var_os("PLUGIN_CLIENT_CERT")
            .filter(|pem| !pem.is_empty())
            .map(|pem| pem.to_string_lossy().into_owned());
        Ok(Self::Plugin { client_certificate })
    }
}

/// The first line of standard output, which tells Terraform where to connect.
pub(super) fn line(listener: &Listener, certificate: Option<&[u8]>) -> String {
    let (network, address) = (Listener::NETWORK, listener.address());
    let certificate = STANDARD_NO_PAD.encode(certificate.unwrap_or_default());
    format!("1|{PROTOCOL}|{network}|{address}|grpc|{certificate}")
}

/// The value of `TF_REATTACH_PROVIDERS`.
pub(super) fn attachment(listener: &Listener, provider_address: &str) -> String {
    json!({ provider_address: {
        "Protocol": "grpc",
        "ProtocolVersion": PROTOCOL,
        "Pid": std::process::id(),
        "Test": true,
        "Addr": { "Network": Listener::NETWORK, "String": listener.address() },
    }})
    .to_string()
}

pub(super) fn attach_help(listener: &Listener, provider_address: &str) -> String {
    let quoted = attachment(listener, provider_address).replace('\'', r"'\''");
    format!(
        "The provider is running; Ctrl-C ends it. Run OpenTofu or Terraform with:\n\n\
         export TF_REATTACH_PROVIDERS='{quoted}'"
    )
}
