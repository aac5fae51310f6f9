//! The ephemeral resources.

use std::{fs, thread};

use kops_types::kubernetes::{CertificateSigningRequest, Kind};
use kops_types::manifest::Document;
use schema_runtime::Bytes;
use schema_tests::{Cluster, Workspace};
use serde_json::{Value, json};

const CONFIGURATION: &str = r#"
ephemeral "kubernetes_token_request_v1" "a" {
  metadata {
    name      = "default"
    namespace = "default"
  }
  spec { audiences = ["vault"] }
}

ephemeral "kubernetes_certificate_signing_request_v1" "a" {
  metadata { name = "brief" }
  spec {
    request     = base64decode(file("request"))
    signer_name = "example.com/clients"
    usages      = ["client auth"]
  }
}

resource "kubernetes_secret_v1" "a" {
  metadata { name = "issued" }
  data_wo_revision = 1
  data_wo = {
    token       = ephemeral.kubernetes_token_request_v1.a.token
    end         = ephemeral.kubernetes_token_request_v1.a.expiration_timestamp
    certificate = ephemeral.kubernetes_certificate_signing_request_v1.a.certificate
  }
}
"#;

pub(super) fn a_token_and_a_certificate_serve_one_run(workspace: &Workspace, cluster: &Cluster) {
    let example = CertificateSigningRequest::DESCRIPTION.example().unwrap();
    let example = Document::parse(example.as_bytes()).unwrap().to_value();
    workspace.write("request", example["spec"]["request"].as_str().unwrap());
    workspace.write("main.tf", CONFIGURATION);
    // The server takes any certificate for the signer's answer.
    let pem = fs::read(cluster.kubeconfig().with_file_name("certs/apiserver.crt")).unwrap();
    let certificate = Bytes::from(pem).to_string();
    let status = json!({"status": {"certificate": certificate}}).to_string();
    thread::scope(|scope| {
        let run = scope.spawn(|| workspace.apply());
        while !run.is_finished() {
            let request = cluster.kubectl(&[
                "get",
                "csr/brief",
                "--output=jsonpath={.status.conditions[0].type}",
            ]);
            if request.stdout == "Approved" {
                cluster.kubectl(&[
                    "patch",
                    "csr/brief",
                    "--subresource=status",
                    "--type=merge",
                    "-p",
                    &status,
                ]);
            }
        }
    });

    let data = cluster.get(&["secret", "issued"])["data"].take();
    let text = |it: &Value| {
        String::from_utf8(it.as_str().unwrap().parse::<Bytes>().unwrap().into()).unwrap()
    };
    assert_eq!(data["certificate"], certificate);
    assert!(text(&data["end"]).ends_with('Z'));
    let spec = json!({"token": text(&data["token"]), "audiences": ["vault"]});
    let review =
        json!({"apiVersion": "authentication.k8s.io/v1", "kind": "TokenReview", "spec": spec});
    let user = &cluster.create(&review.to_string()).json()["status"]["user"];
    assert_eq!(user["username"], "system:serviceaccount:default:default");
    assert!(
        !workspace
            .state()
            .to_string()
            .contains(&text(&data["token"]))
    );
    assert_eq!(cluster.get(&["csr"])["items"], json!([]));
    cluster.kubectl(&["delete", "secret", "issued"]).success();
}
