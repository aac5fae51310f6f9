//! Each way to name the server and the keys.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use schema_tests::{Minio, Tool, Workspace};

use crate::site::{BUCKET_URL, bucket_workspace, workspace_with};
use crate::store::assert_holds;
use crate::updates::group;

const LOOKUP: &str = r#"data "kops_instance_group" "found" {
  cluster_name = "a.test"
  name         = "nodes"
}"#;

fn server_with_a_group() -> Minio {
    let server = Minio::start();
    let workspace = bucket_workspace(Tool::OpenTofu, Minio::ADDRESS);
    workspace.write("main.tf", group("max_size = 1"));
    workspace.apply();
    server
}

/// Reads the group. What would go to AWS goes to the server, whose region nothing here names.
fn reader(aws: &str, variables: &[(&str, &str)]) -> Workspace {
    let settings = format!("state_store = \"{BUCKET_URL}/\"\naws {{\n{aws}\n}}");
    let mut workspace = workspace_with(Tool::OpenTofu, &settings)
        .with_env("AWS_ENDPOINT_URL", format!("http://{}", Minio::ADDRESS));
    for (name, value) in variables {
        workspace = workspace.with_env(name, value);
    }
    let (id, secret) = (Minio::KEY_ID, Minio::SECRET);
    workspace.write("main.tf", LOOKUP);
    workspace.write(
        "../.aws/credentials",
        format!("[team]\naws_access_key_id = {id}\naws_secret_access_key = {secret}\n"),
    );
    workspace.write(
        "../.aws/config",
        "[profile vault]\ncredential_process = cat keys.json\n",
    );
    workspace.write(
        "keys.json",
        format!(r#"{{"Version": 1, "AccessKeyId": "{id}", "SecretAccessKey": "{secret}"}}"#),
    );
    workspace
}

fn keys(prefix: &str, secret: &str) -> String {
    format!(
        "{prefix}access_key = \"{}\"\n{prefix}secret_key = \"{secret}\"\n",
        Minio::KEY_ID
    )
}

fn compatible(secret: &str) -> String {
    let (address, region) = (Minio::ADDRESS, Minio::REGION);
    format!(
        "s3_endpoint = \"http://{address}\"\ns3_region = \"{region}\"\n{}",
        keys("s3_", secret)
    )
}

fn role() -> String {
    format!(
        "region = \"{}\"\nassume_role {{ role_arn = \"arn:aws:iam::123456789012:role/kops\" }}\n",
        Minio::REGION
    )
}

#[test]
#[ignore = "needs tofu and minio"]
fn keys_come_from_the_block_the_environment_a_profile_or_a_process() {
    let _server = server_with_a_group();
    let inherited = [
        ("AWS_ACCESS_KEY_ID", Minio::KEY_ID),
        ("AWS_SECRET_ACCESS_KEY", Minio::SECRET),
    ];
    let stale = [
        ("AWS_SECRET_ACCESS_KEY", "stale"),
        ("AWS_SESSION_TOKEN", "stale"),
    ];
    for (aws, variables) in [
        (
            compatible(Minio::SECRET),
            &[("S3_SECRET_ACCESS_KEY", "stale")][..],
        ),
        (keys("", Minio::SECRET), &stale),
        (String::new(), &inherited),
        ("profile = \"team\"".to_owned(), &[]),
        (String::new(), &[("AWS_PROFILE", "vault")]),
    ] {
        let said = reader(&aws, variables).run(&["plan"]).success().text();
        assert_holds(&said, "id=a.test/nodes");
        assert!(!said.contains("no effect"), "{said}");
    }

    let stale_token = [inherited[0], ("AWS_SESSION_TOKEN", "stale")];
    let refused = reader(&keys("", Minio::SECRET), &stale_token).run(&["plan"]);
    assert_holds(&refused.failure(), "token");
    let absent_token = [("AWS_WEB_IDENTITY_TOKEN_FILE", "absent")];
    let refused = reader("profile = \"team\"", &absent_token).run(&["plan"]);
    assert_holds(&refused.failure(), "web identity token");

    let said = reader(&(compatible(Minio::SECRET) + &role()), &[])
        .run(&["plan"])
        .success()
        .text();
    assert_holds(&said, "`aws.assume_role` has no effect");
    let said = reader("profile = \"team\"\ns3_region = \"a\"", &inherited)
        .run(&["plan"])
        .success()
        .text();
    assert_holds(&said, "`aws.profile` has no effect");
    assert_holds(&said, "`aws.s3_region` has no effect");
}

/// The server's own STS takes only a `POST`, where AWS's takes the provider's `GET` too.
#[test]
#[ignore = "needs tofu and minio"]
fn a_role_is_assumed_once_and_its_keys_reach_the_store() {
    let server = server_with_a_group();
    let session = server.session();
    let sts = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", sts.local_addr().unwrap());
    let asked = thread::spawn(move || {
        let (mut client, _) = sts.accept().unwrap();
        let lines = BufReader::new(&client).lines().map(Result::unwrap);
        let head: String = lines.take_while(|line| !line.is_empty()).collect();
        write!(
            client,
            "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n{session}",
            session.len()
        )
        .unwrap();
        head
    });
    let variables = [
        ("AWS_ENDPOINT_URL_STS", address.as_str()),
        ("AWS_ACCESS_KEY_ID", "source"),
        ("AWS_SECRET_ACCESS_KEY", "unknown to the store"),
    ];
    let workspace = reader(&role(), &variables);
    assert_holds(
        &workspace.run(&["plan"]).success().text(),
        "id=a.test/nodes",
    );
    let head = asked.join().unwrap();
    for piece in [
        "role%2Fkops",
        "RoleSessionName=TF-PROVIDER-KOPS",
        "Credential=source/",
    ] {
        assert_holds(&head, piece);
    }
    assert_holds(&workspace.run(&["plan"]).failure(), "AssumeRole");
}

#[test]
#[ignore = "needs tofu and minio"]
fn wrong_keys_and_settings_are_named_and_no_secret_is() {
    let _server = server_with_a_group();
    let endpoint = |url: &str| format!("s3_endpoint = \"{url}\"\n{}", keys("s3_", "hunter2"));
    for (aws, variables, message) in [
        (compatible("hunter2"), &[][..], "Check the credentials"),
        (
            String::new(),
            &[
                ("AWS_ACCESS_KEY_ID", "a"),
                ("AWS_SECRET_ACCESS_KEY", "hunter2"),
            ],
            "InvalidAccessKeyId",
        ),
        (String::new(), &[], "found no AWS credentials"),
        (
            String::new(),
            &[("AWS_SECRET_ACCESS_KEY", "hunter2")],
            "Half of an access key",
        ),
        (
            "profile = \"tean\"".to_owned(),
            &[],
            "no AWS profile \"tean\"",
        ),
        (
            String::new(),
            &[("S3_ENDPOINT", "http://127.0.0.1:9000")],
            "needs keys of its own",
        ),
        (
            endpoint("http://a:hunter2@127.0.0.1:9000"),
            &[],
            "Invalid S3 endpoint",
        ),
        (
            keys("", "hunter2"),
            &[("AWS_USE_FIPS_ENDPOINT", "true")],
            "`use_fips_endpoint` is not supported",
        ),
    ] {
        let workspace = reader(&aws, variables).with_env("TF_LOG_PROVIDER", "trace");
        let error = workspace.run(&["plan"]).failure();
        assert_holds(&error, message);
        assert!(!error.contains("hunter2"), "{error}");
    }

    for (store, message) in [
        (
            "gs://specs",
            "serves \"s3://BUCKET/PREFIX\" and \"file:///FOLDER\"",
        ),
        ("s3://specs/../other", "Invalid state store"),
        ("s3://", "Invalid state store"),
        ("", "KOPS_STATE_STORE"),
    ] {
        let workspace =
            bucket_workspace(Tool::OpenTofu, Minio::ADDRESS).with_env("KOPS_STATE_STORE", store);
        workspace.write("main.tf", LOOKUP);
        assert_holds(&workspace.run(&["plan"]).failure(), message);
    }
}
