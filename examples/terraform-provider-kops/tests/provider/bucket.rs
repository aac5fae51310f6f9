//! What only a store on S3 can meet.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use schema_tests::{Minio, Tool};

use crate::relay::{self, Answer};
use crate::site::{Files, PREFIX, bucket_workspace};
use crate::store::{CONFIG, assert_holds, cluster};
use crate::updates::{NODES, group};

pub(crate) fn groups(count: usize, max_size: usize) -> String {
    let settings = format!("count = {count}\nmax_size = {max_size}");
    group(&settings).replace("= \"nodes\"", "= \"g${count.index}\"")
}

#[test]
#[ignore = "needs tofu and minio"]
fn a_missing_bucket_is_an_error_and_never_a_deleted_object() {
    let server = Minio::start();
    let workspace = bucket_workspace(Tool::OpenTofu, Minio::ADDRESS);
    workspace.write("main.tf", cluster(""));
    assert_holds(
        &workspace.apply().text(),
        "The specs are stored unencrypted",
    );

    let workspace = workspace.with_env("KOPS_STATE_STORE", "s3://absent");
    let error = workspace.run(&["plan"]).failure();
    assert_holds(&error, "Cannot read s3://absent/a.test/config");
    assert_holds(&error, "Create the bucket");

    // A plan asks no server about a new object, so the same apply can make the bucket.
    workspace.run(&["state", "rm", "kops_cluster.a"]).success();
    workspace.run(&["plan"]).success();
    assert_holds(
        &workspace.run(&["apply", "-auto-approve"]).failure(),
        "NoSuchBucket",
    );
    assert_eq!(workspace.state()["resources"].as_array().unwrap().len(), 0);
    assert_eq!(server.files(), [CONFIG]);
}

#[test]
#[ignore = "needs tofu and minio"]
fn writes_carry_the_acl_and_the_encryption_that_kops_would_ask_for() {
    let server = Minio::start_with_kms();
    let (sender, writes) = mpsc::channel();
    let relay = relay::start(move |head| {
        sender.send(head.to_owned()).unwrap();
        Answer::Delivered
    });
    let encryption = || server.head(&format!("{PREFIX}{NODES}"));

    let workspace = bucket_workspace(Tool::OpenTofu, &relay);
    workspace.write("main.tf", group("max_size = 1"));
    assert!(!workspace.apply().text().contains("unencrypted"));
    assert!(!writes.try_recv().unwrap().contains("x-amz-acl"));
    assert_holds(&encryption(), "x-amz-server-side-encryption: aes256");

    let rule = "<ServerSideEncryptionConfiguration><Rule><ApplyServerSideEncryptionByDefault>\
                <SSEAlgorithm>aws:kms</SSEAlgorithm><KMSMasterKeyID>only</KMSMasterKeyID>\
                </ApplyServerSideEncryptionByDefault></Rule></ServerSideEncryptionConfiguration>";
    server.put("?encryption=", rule);
    let workspace = workspace.with_env("KOPS_STATE_S3_ACL", " bucket-owner-full-control ");
    workspace.write("main.tf", group("max_size = 2"));
    workspace.apply();
    assert_holds(
        &writes.try_recv().unwrap(),
        "x-amz-acl: bucket-owner-full-control\r\n",
    );
    assert_holds(&encryption(), "x-amz-server-side-encryption: aws:kms");

    assert_holds(&workspace.destroy().text(), "Only the spec was removed");
}

#[test]
#[ignore = "needs tofu and minio"]
fn a_write_whose_answer_is_lost_is_neither_a_conflict_nor_an_orphan() {
    let server = Minio::start();
    let rule_out = |answers: usize| {
        let mut left = answers;
        // This server refuses the writes that ask for encryption, so those change nothing.
        relay::start(move |head| {
            if head.contains("server-side-encryption") || left == 0 {
                return Answer::Delivered;
            }
            left -= 1;
            Answer::Lost
        })
    };
    let mut workspace = bucket_workspace(Tool::OpenTofu, &rule_out(usize::MAX));
    workspace.write("main.tf", group("max_size = 1"));
    assert_holds(
        &workspace.run(&["apply", "-auto-approve"]).failure(),
        "Cannot write",
    );
    assert_eq!(server.files(), [NODES]);
    assert_eq!(
        workspace.state()["resources"][0]["instances"][0]["status"],
        "tainted"
    );

    for max_size in [2, 3] {
        workspace = workspace.with_env("S3_ENDPOINT", format!("http://{}", rule_out(1)));
        workspace.write("main.tf", group(&format!("max_size = {max_size}")));
        workspace.apply();
        assert_holds(&server.get_file(NODES), &format!("maxSize: {max_size}"));
    }
}

#[test]
#[ignore = "needs tofu and minio"]
fn two_hundred_groups_survive_a_server_that_stops_in_the_middle() {
    let mut server = Minio::start_with_kms();
    let workspace = bucket_workspace(Tool::OpenTofu, Minio::ADDRESS);
    workspace.write("main.tf", groups(200, 1));
    let apply = ["apply", "-auto-approve", "-parallelism=40"];
    let error = thread::scope(|scope| {
        let run = scope.spawn(|| workspace.run(&apply));
        while server.keys().len() < 20 && !run.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        server.stop();
        run.join().unwrap().failure()
    });
    assert_holds(&error, "Once the state store can be reached");

    server.resume();
    assert!((20..200).contains(&server.files().len()));
    workspace.apply();
    assert_eq!(server.files().len(), 200);
    workspace.assert_plan_is_empty();
}
