//! The clients of one bucket, and the two questions that kops asks about it first.

use std::sync::Arc;
use std::time::Duration;

use http::{HeaderMap, HeaderValue, Method, Request, StatusCode};
use object_store::aws::{AmazonS3, AmazonS3Builder, AwsAuthorizer, AwsCredentialProvider};
use object_store::client::{HttpClient, HttpConnector, HttpRequestBody, HttpResponse};
use object_store::{ClientOptions, RetryConfig};
use reqwest::Url;
use schema_provider::{Diagnostic, Result};
use tokio::sync::OnceCell;

use super::access::Access;
use super::failure::Failure;

const MAX_RETRIES: usize = 4;
const RETRY_TIMEOUT: Duration = Duration::from_secs(15);

#[derive(Debug)]
pub(super) struct Connection {
    bucket: String,
    endpoint: Option<Url>,
    first_region: String,
    region: OnceCell<String>,
    /// Only a write carries these.
    write_headers: HeaderMap,
    http: Shared,
    credentials: AwsCredentialProvider,
}

#[derive(Clone, Debug)]
struct Shared(HttpClient);

impl HttpConnector for Shared {
    fn connect(&self, _: &ClientOptions) -> object_store::Result<HttpClient> {
        Ok(self.0.clone())
    }
}

impl Connection {
    pub(super) fn new(bucket: &str, access: Access) -> Result<Self> {
        let mut write_headers = HeaderMap::new();
        if let Some(acl) = access.acl {
            let acl = HeaderValue::try_from(acl)
                .ok()
                .filter(|acl| acl.to_str().is_ok());
            let acl = acl.ok_or_else(|| {
                Diagnostic::new("Invalid KOPS_STATE_S3_ACL")
                    .detail("Name a canned ACL, such as bucket-owner-full-control.")
            })?;
            write_headers.insert("x-amz-acl", acl);
        }
        if !super::is_name(&access.region) {
            let error = Diagnostic::new(format!("Invalid region {:?}", access.region));
            return Err(error.detail("Name one such as eu-west-1."));
        }
        Ok(Self {
            bucket: bucket.to_owned(),
            endpoint: access.endpoint,
            region: OnceCell::new_with(access.is_region_settled.then(|| access.region.clone())),
            first_region: access.region,
            write_headers,
            http: Shared(HttpClient::new(access.client)),
            credentials: Arc::new(access.credentials),
        })
    }

    pub(super) async fn reader(&self) -> Result<AmazonS3, Failure> {
        Ok(self.builder().await?.build()?)
    }

    pub(super) async fn writer(&self, asks_for_encryption: bool) -> Result<AmazonS3, Failure> {
        let mut headers = self.write_headers.clone();
        if asks_for_encryption {
            headers.insert(
                "x-amz-server-side-encryption",
                HeaderValue::from_static("AES256"),
            );
        }
        let options = ClientOptions::new().with_default_headers(headers);
        Ok(self.builder().await?.with_client_options(options).build()?)
    }

    /// Whether the bucket has a rule of its own. As for kops, one that may not be read is none.
    pub(super) async fn encrypts_by_default(&self) -> Result<bool, Failure> {
        let answer = self
            .ask(Method::GET, self.region().await?, "?encryption")
            .await?;
        let rules = answer.into_body().bytes().await?;
        Ok(String::from_utf8_lossy(&rules).contains("<ApplyServerSideEncryptionByDefault"))
    }

    /// S3 names a bucket's region even when it refuses the request.
    async fn region(&self) -> Result<&str, Failure> {
        let find = || async {
            let answer = self.ask(Method::HEAD, &self.first_region, "").await?;
            let named = answer.headers().get("x-amz-bucket-region");
            let named = named
                .and_then(|name| name.to_str().ok())
                .filter(|name| super::is_name(name));
            Ok::<_, Failure>(named.unwrap_or(&self.first_region).to_owned())
        };
        Ok(self.region.get_or_try_init(find).await?)
    }

    async fn ask(
        &self,
        method: Method,
        region: &str,
        query: &str,
    ) -> Result<HttpResponse, Failure> {
        let url = bucket_url(self.endpoint.as_ref(), &self.bucket, region);
        let request = Request::builder()
            .method(method)
            .uri(format!("{url}/{query}"));
        let mut request = request.body(HttpRequestBody::empty())?;
        let keys = self.credentials.get_credential().await?;
        AwsAuthorizer::new(&keys, "s3", region).try_authorize(&mut request, None)?;
        let answer = self.http.0.execute(request).await?;
        let status = answer.status();
        // A passing fault must not settle the region, or put AES256 in the place of a KMS key.
        if status.is_server_error() && status != StatusCode::NOT_IMPLEMENTED {
            let cause = format!("asked about the bucket, the server answered {status}");
            return Err(std::io::Error::other(cause).into());
        }
        Ok(answer)
    }

    async fn builder(&self) -> Result<AmazonS3Builder, Failure> {
        let region = self.region().await?;
        Ok(AmazonS3Builder::new()
            .with_bucket_name(&self.bucket)
            .with_region(region)
            // With this, the endpoint is taken to name the bucket already.
            .with_virtual_hosted_style_request(true)
            .with_endpoint(bucket_url(self.endpoint.as_ref(), &self.bucket, region))
            .with_credentials(Arc::clone(&self.credentials))
            .with_http_connector(self.http.clone())
            .with_disable_bulk_delete(true)
            .with_retry(RetryConfig {
                max_retries: MAX_RETRIES,
                retry_timeout: RETRY_TIMEOUT,
                ..RetryConfig::default()
            }))
    }
}

fn bucket_url(endpoint: Option<&Url>, bucket: &str, region: &str) -> String {
    if let Some(endpoint) = endpoint {
        return format!("{}/{bucket}", endpoint.as_str().trim_end_matches('/'));
    }
    let china = if region.starts_with("cn-") { ".cn" } else { "" };
    let host = format!("s3.dualstack.{region}.amazonaws.com{china}");
    // AWS's certificate covers one more label, and no other name.
    if bucket
        .chars()
        .all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-'))
    {
        format!("https://{bucket}.{host}")
    } else {
        format!("https://{host}/{bucket}")
    }
}

#[cfg(test)]
mod tests {
    use super::bucket_url;

    #[test]
    fn a_bucket_is_in_the_host_name_where_the_certificate_allows() {
        assert_eq!(
            bucket_url(None, "a-b", "eu-west-1"),
            "https://a-b.s3.dualstack.eu-west-1.amazonaws.com"
        );
        assert_eq!(
            bucket_url(None, "a.b", "cn-north-1"),
            "https://s3.dualstack.cn-north-1.amazonaws.com.cn/a.b"
        );
    }
}
