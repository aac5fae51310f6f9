//! Of two writers, one wins and the other is told.

use std::fs;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use schema_tests::{Minio, Run, Tool, Workspace};

use crate::bucket::groups;
use crate::relay::{self, Answer};
use crate::site::{Files, Site, bucket_workspace};
use crate::store::assert_holds;
use crate::updates::{NODES, group};
use crate::{edit, workspace};

const GROUPS: usize = 12;

fn apply_at_once(workspaces: [&Workspace; 2]) -> [Run; 2] {
    for workspace in workspaces {
        workspace.run(&["plan", "-out=saved"]).success();
    }
    thread::scope(|scope| {
        let runs = workspaces.map(|workspace| scope.spawn(|| workspace.run(&["apply", "saved"])));
        runs.map(|run| run.join().unwrap())
    })
}

/// The groups that a state holds with this size.
fn won(workspace: &Workspace, max_size: usize) -> Vec<String> {
    let state = workspace.state();
    let instances = state["resources"][0]["instances"]
        .as_array()
        .into_iter()
        .flatten();
    instances
        .map(|instance| &instance["attributes"])
        .filter(|group| group["max_size"] == max_size)
        .map(|group| format!("a.test/instancegroup/{}", group["name"].as_str().unwrap()))
        .collect()
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn of_two_applies_at_once_one_writes_each_file() {
    for site in Site::both() {
        let both = [&*site, &site.rival()];
        let race = |sizes: [usize; 2], complaint: &str| {
            for (workspace, size) in both.iter().zip(sizes) {
                workspace.write("main.tf", groups(GROUPS, size));
            }
            let said = apply_at_once(both).map(|run| run.text()).concat();
            assert_eq!(said.matches(complaint).count(), GROUPS, "{said}");
            let mut wins = 0;
            for (workspace, size) in both.iter().zip(sizes) {
                for file in won(workspace, size) {
                    assert_holds(&site.get_file(&file), &format!("maxSize: {size}\n"));
                    wins += 1;
                }
            }
            assert_eq!(wins, GROUPS);
        };
        race([2, 3], "already exists");

        for file in site.files() {
            site.delete_file(&file);
        }
        site.apply();
        both[1].write("terraform.tfstate", site.state().to_string());
        race([4, 5], "Someone else changed");
    }
}

#[test]
#[ignore = "needs tofu, terraform and minio"]
fn a_change_after_the_plan_stays_whether_or_not_the_update_can_go_on() {
    for site in Site::both() {
        let labels = |value: &str| format!("node_labels = {{ a = \"{value}\", b = \"old\" }}");
        site.write(
            "main.tf",
            group(&format!("max_size = 1\n{}", labels("old"))),
        );
        site.apply();

        site.write(
            "main.tf",
            group(&format!("max_size = 2\n{}", labels("old"))),
        );
        site.run(&["plan", "-out=saved"]).success();
        edit(&site, NODES, "maxSize: 1", "maxSize: 7");
        assert_holds(
            &site.run(&["apply", "saved"]).failure(),
            "`max_size` changed after the plan",
        );
        assert_holds(&site.get_file(NODES), "maxSize: 7");

        site.write(
            "main.tf",
            group(&format!("max_size = 2\n{}", labels("ours"))),
        );
        site.run(&["plan", "-out=saved"]).success();
        edit(&site, NODES, "b: old", "b: theirs");
        site.run(&["apply", "saved"]).success();
        for line in ["maxSize: 2", "a: ours", "b: theirs"] {
            assert_holds(&site.get_file(NODES), line);
        }
    }
}

#[test]
#[ignore = "needs tofu and minio"]
fn a_bucket_refuses_a_write_whose_file_changed_since_it_was_read() {
    let server = Arc::new(Minio::start_with_kms());
    let rival = Arc::downgrade(&server);
    let relay = relay::start(move |_| {
        rival.upgrade().unwrap().put_file(NODES, "theirs");
        Answer::Delivered
    });
    let apply = |workspace: &Workspace| workspace.run(&["apply", "-auto-approve"]).failure();
    let workspace = bucket_workspace(Tool::OpenTofu, &relay);
    workspace.write("main.tf", group("max_size = 1"));
    assert_holds(&apply(&workspace), "already exists");
    assert_eq!(server.get_file(NODES), "theirs");

    server.delete_file(NODES);
    let workspace = workspace.with_env("S3_ENDPOINT", format!("http://{}", Minio::ADDRESS));
    workspace.apply();
    let workspace = workspace.with_env("S3_ENDPOINT", format!("http://{relay}"));
    workspace.write("main.tf", group("max_size = 2"));
    assert_holds(&apply(&workspace), "The file changed after the plan");
    assert_eq!(server.get_file(NODES), "theirs");
}

#[test]
#[ignore = "needs tofu"]
fn a_folder_refuses_a_write_whose_file_changed_since_it_was_read() {
    let workspace = workspace(Tool::OpenTofu);
    workspace.write("main.tf", group("max_size = 1"));
    workspace.apply();
    workspace.write("main.tf", group("max_size = 2"));

    let lock = fs::File::open(workspace.path().join("store")).unwrap();
    lock.lock().unwrap();
    let error = thread::scope(|scope| {
        let run = scope.spawn(|| workspace.run(&["apply", "-auto-approve"]));
        // The provider stages its file, and then waits for the lock.
        while workspace.files().len() < 2 && !run.is_finished() {
            thread::sleep(Duration::from_millis(10));
        }
        workspace.put_file(NODES, "theirs");
        lock.unlock().unwrap();
        run.join().unwrap().failure()
    });
    assert_holds(&error, "The file changed after the plan");
    assert_eq!(workspace.files(), [NODES]);
    assert_eq!(workspace.get_file(NODES), "theirs");
}
