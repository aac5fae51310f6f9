//! Hands `object_store` what `reqsign` finds, since its own search knows no profiles or roles.

use std::fmt;
use std::sync::Arc;

use object_store::CredentialProvider;
use object_store::aws::AwsCredential;
use reqsign_aws_v4::Credential;
use reqsign_core::{Context, ProvideCredential, ProvideCredentialDyn, SigningCredential};
use tokio::sync::Mutex;

const NONE_FOUND: &str = "found no AWS credentials; give the `aws` block a profile or an access \
                          key, or set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. \
                          A web identity token or a `credential_process` that fails ends here too";

/// Keys that are looked up at the first request, and again before they expire.
pub(super) struct Credentials {
    surroundings: Context,
    source: Box<dyn ProvideCredentialDyn<Credential = Credential>>,
    current: Mutex<Credential>,
}

impl Credentials {
    pub(super) fn new(
        surroundings: Context,
        source: impl ProvideCredential<Credential = Credential>,
    ) -> Self {
        Self {
            surroundings,
            source: Box::new(source),
            current: Mutex::default(),
        }
    }
}

#[async_trait::async_trait]
impl CredentialProvider for Credentials {
    type Credential = AwsCredential;

    async fn get_credential(&self) -> object_store::Result<Arc<AwsCredential>> {
        let failure = |source| object_store::Error::Generic {
            store: "S3",
            source,
        };
        let mut current = self.current.lock().await;
        if !current.is_valid() {
            let found = self.source.provide_credential_dyn(&self.surroundings).await;
            let found = found.map_err(|error| failure(error.into()))?;
            *current = found.ok_or_else(|| failure(NONE_FOUND.into()))?;
        }
        Ok(Arc::new(AwsCredential {
            key_id: current.access_key_id.clone(),
            secret_key: current.secret_access_key.clone(),
            token: current.session_token.clone(),
        }))
    }
}

/// The surroundings hold the whole environment.
impl fmt::Debug for Credentials {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Credentials").finish_non_exhaustive()
    }
}
