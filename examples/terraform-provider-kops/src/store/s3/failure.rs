//! What a failed request means, and what to do about it.

use std::error::Error;
use std::iter::successors;

use schema_provider::Diagnostic;

/// An error of the client, in which an answer of the server is only text.
pub(super) struct Failure {
    /// S3's name for the error, if the server gave one.
    pub(super) code: Option<String>,
    /// Whether the server surely did not act on the request.
    pub(super) is_refusal: bool,
    message: String,
}

impl<E: Error> From<E> for Failure {
    fn from(error: E) -> Self {
        let text = error.to_string();
        // The rest of an answer can quote the request, with its key and its token.
        if let Some(code) = element(&text, "Code") {
            return Self {
                code: Some(code.to_owned()),
                is_refusal: code == "NotImplemented" || !text.contains("status code: 5"),
                message: format!("{code}: {}", element(&text, "Message").unwrap_or_default()),
            };
        }
        let cause = successors(error.source(), |&cause| cause.source()).last();
        let message = match cause.map(ToString::to_string) {
            Some(cause) if !text.contains(&cause) => format!("{text}: {cause}"),
            _ => text,
        };
        Self {
            code: None,
            is_refusal: false,
            message,
        }
    }
}

fn element<'a>(xml: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = xml.split_once(&format!("<{name}>"))?;
    Some(rest.split_once('<')?.0)
}

impl Failure {
    pub(super) fn is(&self, code: &str) -> bool {
        self.code.as_deref() == Some(code)
    }

    pub(super) fn explain(&self, action: &str, location: &str) -> Diagnostic {
        let advice = match self.code.as_deref().unwrap_or_default() {
            "NoSuchBucket" => "Create the bucket, or correct `state_store`.",
            "InvalidAccessKeyId" | "SignatureDoesNotMatch" | "ExpiredToken" | "InvalidToken" => {
                "Check the credentials: with an S3 endpoint, S3_ACCESS_KEY_ID and \
                 S3_SECRET_ACCESS_KEY, else those of AWS. The `aws` block overrides either."
            }
            "AccessDenied" => {
                "The provider needs s3:ListBucket on the bucket, and s3:GetObject, s3:PutObject \
                 and s3:DeleteObject on its files."
            }
            "AuthorizationHeaderMalformed" => "Set S3_REGION or s3_region to the bucket's region.",
            "AccessControlListNotSupported" => "Unset KOPS_STATE_S3_ACL.",
            "NotImplemented" => "The provider needs a server that takes conditional writes.",
            _ if self.is_refusal => {
                "Check the bucket's policy, and the provider's settings for it."
            }
            _ => "Once the state store can be reached, run the command again.",
        };
        let detail = format!("{}\n\n{advice}", self.message);
        Diagnostic::new(format!("Cannot {action} {location}")).detail(detail)
    }
}
