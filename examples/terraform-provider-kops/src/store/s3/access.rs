//! Which server to ask and as whom, from the `aws` block and the environment as kops reads them.

use std::collections::HashMap;
use std::time::Duration;
use std::{env, fs};

use kops_types::kops::provider::Aws;
use reqsign_aws_v4::{
    AssumeRoleCredentialProvider, DefaultCredentialProvider, Profile, RequestSigner, SharedConfig,
    StaticCredentialProvider,
};
use reqsign_command_execute_tokio::TokioCommandExecute;
use reqsign_core::{Signer, StaticEnv};
use reqsign_crypto_rustcrypto::RustCryptoProvider;
use reqsign_file_read_tokio::TokioFileRead;
use reqsign_http_send_reqwest::ReqwestHttpSend;
use reqwest::{Certificate, Client, ClientBuilder, Url, redirect};
use schema_provider::{Context, Diagnostic, Result};

use super::credentials::Credentials;
use crate::store::without_effect;

const DEFAULT_REGION: &str = "us-east-1";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const READ_TIMEOUT: Duration = Duration::from_secs(20);

/// The keys by which a profile names an identity.
const IDENTITY_KEYS: [&str; 5] = [
    "aws_access_key_id",
    "credential_process",
    "role_arn",
    "sso_session",
    "sso_start_url",
];

pub(super) struct Access {
    /// `None` for AWS's own.
    pub(super) endpoint: Option<Url>,
    pub(super) region: String,
    /// If not, `region` is only where to ask for the bucket's.
    pub(super) is_region_settled: bool,
    pub(super) acl: Option<String>,
    pub(super) client: Client,
    pub(super) credentials: Credentials,
}

impl Access {
    /// Reads local files, and asks no server: the bucket may be made later in the same apply.
    pub(super) async fn new(context: &Context, aws: &Aws) -> Result<Self> {
        let variables = Variables::new(aws);
        for secret in [
            "AWS_SECRET_ACCESS_KEY",
            "AWS_SESSION_TOKEN",
            "S3_SECRET_ACCESS_KEY",
        ] {
            variables.get(secret).inspect(|secret| context.mask(secret));
        }
        let idle = |names: &[(&str, bool)], reason| {
            for (name, _) in names.iter().filter(|(_, is_set)| *is_set) {
                context.warn(without_effect(&format!("aws.{name}"), reason));
            }
        };
        if let Some(endpoint) = variables.get("S3_ENDPOINT") {
            idle(
                &[
                    ("profile", !aws.profile.is_empty()),
                    ("region", !aws.region.is_empty()),
                    ("access_key", !aws.access_key.is_empty()),
                    ("secret_key", !aws.secret_key.is_empty()),
                    ("assume_role", aws.assume_role.is_some()),
                ],
                "With an S3 endpoint, the store is reached by the s3_ settings alone, as in kops.",
            );
            return Self::to_compatible_server(endpoint, &variables);
        }
        idle(
            &[
                ("s3_region", !aws.s3_region.is_empty()),
                ("s3_access_key", !aws.s3_access_key.is_empty()),
                ("s3_secret_key", !aws.s3_secret_key.is_empty()),
            ],
            "It counts only beside s3_endpoint or S3_ENDPOINT, as in kops.",
        );
        idle(
            &[(
                "profile",
                !aws.profile.is_empty() && variables.has("AWS_ACCESS_KEY_ID"),
            )],
            "An access key, in this block or in AWS_ACCESS_KEY_ID, comes before a profile.",
        );
        Self::to_aws(aws, variables).await
    }

    fn to_compatible_server(endpoint: &str, variables: &Variables) -> Result<Self> {
        let keys = variables
            .get("S3_ACCESS_KEY_ID")
            .zip(variables.get("S3_SECRET_ACCESS_KEY"));
        let (id, secret) = keys.ok_or_else(|| {
            Diagnostic::new("An S3 endpoint needs keys of its own").detail(
                "Set S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, or s3_access_key and \
                 s3_secret_key in the `aws` block.",
            )
        })?;
        let keys = StaticCredentialProvider::new(id, secret);
        let endpoint = parse_endpoint(endpoint, "s3_endpoint or S3_ENDPOINT")?;
        let client = match endpoint.scheme() {
            // The machine need not have any certificates then.
            "http" => client(None)?.tls_certs_only([]),
            _ => client(variables.get("AWS_CA_BUNDLE"))?,
        };
        Ok(Self {
            endpoint: Some(endpoint),
            region: variables
                .get("S3_REGION")
                .unwrap_or(DEFAULT_REGION)
                .to_owned(),
            is_region_settled: true,
            acl: variables.acl(),
            client: client.build()?,
            credentials: Credentials::new(reqsign_core::Context::new(), keys),
        })
    }

    async fn to_aws(aws: &Aws, mut variables: Variables) -> Result<Self> {
        if variables.has("AWS_ACCESS_KEY_ID") != variables.has("AWS_SECRET_ACCESS_KEY") {
            return Err(Diagnostic::new("Half of an access key is missing").detail(
                "Set both access_key and secret_key in the `aws` block, or both \
                 AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.",
            ));
        }
        let profile = SharedConfig::new().load(&variables.surroundings()).await?;
        let region = profile.region().unwrap_or(DEFAULT_REGION).to_owned();
        variables.0.insert("AWS_REGION".to_owned(), region.clone());
        let client = client(variables.setting(&profile, "ca_bundle"))?.build()?;
        let surroundings = variables
            .surroundings()
            .with_http_send(ReqwestHttpSend::new(client.clone()));
        let chain = chain(&variables, &profile)?;
        let credentials = match &aws.assume_role {
            Some(role) => {
                let signer = Signer::new(
                    surroundings.clone(),
                    chain,
                    RequestSigner::new("sts", &region),
                );
                let role = AssumeRoleCredentialProvider::new(role.role_arn.clone(), signer)
                    // The Go provider's, which a trust policy may demand.
                    .with_role_session_name("TF-PROVIDER-KOPS".to_owned())
                    .with_region(region.clone())
                    .with_regional_sts_endpoint();
                Credentials::new(surroundings, role)
            }
            None => Credentials::new(surroundings, chain),
        };
        Ok(Self {
            endpoint: configured_endpoint(&variables, &profile)?,
            region,
            is_region_settled: false,
            acl: variables.acl(),
            client,
            credentials,
        })
    }
}

/// The usual chain, kept from falling back on the machine's identity where the user named another.
fn chain(variables: &Variables, profile: &Profile) -> Result<DefaultCredentialProvider> {
    let has_identity = IDENTITY_KEYS.iter().any(|key| profile.get(key).is_some());
    if variables.has("AWS_PROFILE") && !has_identity && profile.get("region").is_none() {
        let error = Diagnostic::new(format!("There is no AWS profile {:?}", profile.name()));
        return Err(error.detail(
            "Neither ~/.aws/config nor ~/.aws/credentials gives it credentials or a region. Check \
             `profile` in the `aws` block, and AWS_PROFILE.",
        ));
    }
    let mut chain = DefaultCredentialProvider::builder();
    if variables.has("AWS_WEB_IDENTITY_TOKEN_FILE") {
        // In kops's SDK the token comes before any profile.
        chain = chain.no_profile().no_sso().no_process().no_ecs().no_imds();
    } else if has_identity {
        chain = chain.no_ecs().no_imds();
    }
    Ok(chain.build())
}

fn configured_endpoint(variables: &Variables, profile: &Profile) -> Result<Option<Url>> {
    let is_on = |key| {
        variables
            .setting(profile, key)
            .is_some_and(|flag| flag.eq_ignore_ascii_case("true"))
    };
    let unserved = |setting: &str| {
        Diagnostic::new(format!("The AWS setting `{setting}` is not supported"))
            .detail("Name the server of the state store in AWS_ENDPOINT_URL_S3 instead.")
    };
    let is_heeded = !is_on("ignore_configured_endpoint_urls");
    if let Some(url) = variables.get("AWS_ENDPOINT_URL_S3").filter(|_| is_heeded) {
        return parse_endpoint(url, "AWS_ENDPOINT_URL_S3").map(Some);
    }
    if is_on("use_fips_endpoint") {
        return Err(unserved("use_fips_endpoint"));
    }
    if is_heeded && profile.get("services").is_some() && !variables.has("AWS_ENDPOINT_URL") {
        return Err(unserved("services"));
    }
    let url = profile.endpoint_url().filter(|_| is_heeded);
    url.map(|url| parse_endpoint(url, "AWS_ENDPOINT_URL or the profile's endpoint_url"))
        .transpose()
}

fn parse_endpoint(text: &str, source: &str) -> Result<Url> {
    let is_plain = |url: &Url| {
        ["http", "https"].contains(&url.scheme())
            && !url.authority().contains('@')
            && url.query().or(url.fragment()).is_none()
    };
    Url::parse(text).ok().filter(is_plain).ok_or_else(|| {
        Diagnostic::new("Invalid S3 endpoint").detail(format!(
            "Give {source} a URL such as \"https://s3.example.com:9000\", without a user or a query."
        ))
    })
}

fn client(ca_bundle: Option<&str>) -> Result<ClientBuilder> {
    // It fails only if one is installed already.
    #[allow(
        deprecated,
        reason = "the plugin's own TLS has ring, and one backend is enough"
    )]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut client = Client::builder()
        .http1_only()
        .redirect(redirect::Policy::none())
        .connect_timeout(CONNECT_TIMEOUT)
        .read_timeout(READ_TIMEOUT);
    if let Some(path) = ca_bundle {
        let pem = fs::read(path).map_err(|error| {
            Diagnostic::new(format!("Cannot read the CA bundle {path}")).detail(error.to_string())
        })?;
        client = client.tls_certs_only(Certificate::from_pem_bundle(&pem)?);
    }
    Ok(client)
}

/// The environment, with the `aws` block laid over it as the Go provider does.
struct Variables(HashMap<String, String>);

impl Variables {
    fn new(aws: &Aws) -> Self {
        // A token belongs to the key beside it, or to a temporary one, which cannot do without.
        let takes_token = aws.access_key.is_empty()
            || aws.access_key.starts_with("ASIA")
            || env::var("AWS_ACCESS_KEY_ID").is_ok_and(|key| key == aws.access_key);
        let inherited = env::vars_os()
            .filter_map(|(name, value)| name.into_string().ok().zip(value.into_string().ok()))
            .filter(|(name, _)| name != "AWS_SESSION_TOKEN" || takes_token);
        let written = [
            ("AWS_PROFILE", &aws.profile),
            ("AWS_REGION", &aws.region),
            ("AWS_ACCESS_KEY_ID", &aws.access_key),
            ("AWS_SECRET_ACCESS_KEY", &aws.secret_key),
            ("S3_ENDPOINT", &aws.s3_endpoint),
            ("S3_REGION", &aws.s3_region),
            ("S3_ACCESS_KEY_ID", &aws.s3_access_key),
            ("S3_SECRET_ACCESS_KEY", &aws.s3_secret_key),
        ];
        let all = inherited.chain(written.map(|(name, value)| (name.to_owned(), value.clone())));
        Self(all.filter(|(_, value)| !value.is_empty()).collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// A key of the profile, unless the variable of the same name overrides it.
    fn setting<'a>(&'a self, profile: &'a Profile, key: &str) -> Option<&'a str> {
        self.get(&format!("AWS_{}", key.to_uppercase()))
            .or(profile.get(key))
    }

    fn acl(&self) -> Option<String> {
        let acl = self.get("KOPS_STATE_S3_ACL")?.trim();
        (!acl.is_empty()).then(|| acl.to_owned())
    }

    /// All that the search for credentials may use, but the network.
    fn surroundings(&self) -> reqsign_core::Context {
        reqsign_core::Context::new()
            .with_env(StaticEnv {
                home_dir: env::home_dir(),
                envs: self.0.clone(),
            })
            .with_file_read(TokioFileRead)
            .with_command_execute(TokioCommandExecute)
            .with_crypto(RustCryptoProvider::new())
    }
}
