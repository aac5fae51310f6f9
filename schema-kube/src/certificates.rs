//! A signing request as a resource, which keeps the certificate and not the request.

use std::time::Duration;

use kops_types::kubernetes::CertificateSigningRequest;
use kube::api::PostParams;
use schema_provider::{Context, Resource, Result};
use schema_runtime::{Bytes, Schema};
use serde_json::{Value, json};

use crate::api::{Api, Location};
use crate::ownership::items;
use crate::wait::{Operation, Progress, Vigil};
use crate::{Plain, body, state};

type Requests = Plain<CertificateSigningRequest>;

const TIMEOUT: Duration = Duration::from_mins(5);

/// The resource that makes a signing request, approves it if asked to, waits for the certificate
/// and deletes the request. From then on it lives in state alone.
#[derive(Debug)]
#[non_exhaustive]
pub struct Certificates;

impl Resource for Certificates {
    type Provider = Api;
    type State = CertificateSigningRequest;

    const READS_BEFORE_UPDATE: bool = false;

    async fn create(context: &Context<Api>, planned: Self::State) -> Result<Self::State> {
        let (api, at) = (context.provider(), Location::of(&planned));
        let answer = api
            .create(&at, &body::to_send::<Requests>(&planned))
            .await?;
        let unreadable = || at.failure("create", "The server's answer is no JSON object.");
        let request = answer.ok_or_else(unreadable)?;
        let mut issued = state::managed::<Requests>(context, request.clone(), &planned)?;
        let at = Location::of(&issued);
        let certificate = obtain(context, &at, request, &planned).await;
        if let Err(error) = api.delete(&at, issued.metadata.uid.as_deref()).await {
            context.warn(error);
        }
        issued.certificate = Some(certificate?);
        Ok(issued)
    }

    async fn read(_: &Context<Api>, prior: Self::State) -> Result<Option<Self::State>> {
        Ok(Some(prior))
    }

    async fn update(_: &Context<Api>, _: Self::State, planned: Self::State) -> Result<Self::State> {
        Ok(planned)
    }

    async fn delete(_: &Context<Api>, _: Self::State) -> Result<()> {
        Ok(())
    }
}

async fn obtain(
    context: &Context<Api>,
    at: &Location,
    request: Value,
    planned: &CertificateSigningRequest,
) -> Result<String> {
    if planned.auto_approve {
        approve(context.provider(), at, request).await?;
    }
    let progress = |live: Option<&Value>| {
        let Some(status) = live.map(|live| &live["status"]) else {
            return Progress::Failed;
        };
        let is_refusal = |it: &Value| it["type"] == "Denied" || it["type"] == "Failed";
        match &status["certificate"] {
            Value::String(_) => Progress::Over,
            _ if items(&status["conditions"]).iter().any(is_refusal) => Progress::Failed,
            _ => Progress::Pending,
        }
    };
    let (table, attributes) = (CertificateSigningRequest::schema(), planned.flatten());
    let vigil = Vigil::new(
        "get its certificate",
        TIMEOUT,
        Operation::Create,
        table,
        &attributes,
    );
    let signed = vigil
        .keep(context, at, &progress)
        .await?
        .unwrap_or_default();
    let pem: Bytes = signed["status"]["certificate"]
        .as_str()
        .unwrap_or_default()
        .parse()?;
    Ok(String::from_utf8(pem.into())?)
}

async fn approve(api: &Api, at: &Location, mut request: Value) -> Result<()> {
    request["status"]["conditions"] = json!([{
        "type": "Approved",
        "status": "True",
        "reason": "TerraformAutoApprove",
        "message": "The configuration sets auto_approve",
    }]);
    // Without its version, the approval does not depend on the request being untouched.
    request["metadata"]["resourceVersion"].take();
    let (parameters, body) = (PostParams::default(), serde_json::to_vec(&request)?);
    let request = (at.collection).replace_subresource("approval", &at.name, &parameters, body)?;
    at.object("approve", &api.send(&request).await).map(drop)
}
