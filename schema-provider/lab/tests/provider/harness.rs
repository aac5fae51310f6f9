//! The harness's steps pass when they should, and only then, with and without a real tool.

use std::fs;

use schema_provider::testing::{self, Harness, UNKNOWN, json};
use schema_provider::{Context, Plan, Resource, Result};
use schema_runtime::Schema;
use schema_tests::Tool;
use serde_json::Value;
use tempfile::TempDir;
use terraform_provider_lab::{Lab, Widget};

use crate::client::TOKEN;
use crate::echo::{Echo, Quirks};
use crate::memory::{self, Fault, Queue, Queues, Sound, failure};

/// The lab's provider, and the folder of its API.
pub(crate) fn lab() -> (Harness, TempDir) {
    serving(terraform_provider_lab::server())
}

pub(crate) fn serving(server: schema_provider::Server<Lab>) -> (Harness, TempDir) {
    let folder = TempDir::new().unwrap();
    let settings = json!({ "folder": folder.path(), "token": TOKEN });
    (Harness::new(server).configure(settings), folder)
}

fn whole_life(harness: &Harness, folder: &TempDir) {
    let file = folder.path().join("a.json");
    let mut widget = harness.resource("lab_widget");
    let config = |text: &str| json!({ "name": "a", "text": text, "size": "1024Mi", "kubelet": { "max_pods": 5 } });
    assert!(widget.plan(config("${x}")).creates());
    assert_eq!(widget.plan(config("${x}")).values()["id"], UNKNOWN);
    assert_eq!(widget.apply(config("${x}"))["text"], "${x}");
    assert_eq!(widget.plan(config("b")).changes(), ["revision", "text"]);
    assert_eq!(widget.apply(config("b"))["revision"], 2);
    assert!(widget.plan(json!({ "name": "b" })).replaces());

    let error = widget.expect_error(json!({ "name": "a", "replicas": 11 }), "replicas");
    assert_eq!(error.summary(), "Invalid value");
    widget.expect_error(json!({}), "name");
    widget.expect_error(json!({ "name": "a", "fault": "error" }), "kubelet.max_pods");

    fs::write(
        &file,
        fs::read_to_string(&file)
            .unwrap()
            .replace(r#""text":"b""#, r#""text":"c""#),
    )
    .unwrap();
    widget.expect_drift("text");
    widget.apply(json!({ "name": "a", "zone": "z" }));
    assert_eq!(widget.warnings()[0].path().to_string(), "zone");

    assert_eq!(widget.import("a")["id"], "widget-a");
    let upgraded = widget.load_state(1, json!({ "name": "a", "disk": "ssd" }));
    assert_eq!(upgraded["disk"][0]["kind"], "ssd");
    widget.destroy();
    assert!(!file.exists() && widget.state().is_null());
}

#[test]
fn create_update_import_and_destroy_run_with_no_tool() {
    let (harness, folder) = lab();
    whole_life(&harness, &folder);
}

#[test]
#[ignore = "needs tofu and terraform"]
fn the_same_steps_run_through_the_real_tools() {
    for tool in Tool::BOTH {
        let (harness, folder) = lab();
        dynamic_life(Some(tool));
        let harness = harness.tool(tool.program());
        whole_life(&harness, &folder);
        let options = testing::Exploration::new()
            .adjust(|config| config["file"] = json!("one"))
            .import_id(|_| "one".into());
        let explored = harness.explore_with("lab_specimen", options.steps(2));
        assert!(explored.creates + explored.updates > 1);
    }
}

#[test]
#[ignore = "needs tofu and terraform"]
fn a_tools_own_refusal_shows_no_secret_and_counts_for_no_other_attribute() {
    for tool in Tool::BOTH {
        let (harness, _folder) = lab();
        let harness = harness.tool(tool.program());
        let mut widget = harness.resource("lab_widget");
        let report = failure(|| widget.expect_error(json!({ "text": "a" }), "text"));
        assert!(report.contains(r#""name" is required"#), "{report}");
        assert!(!report.contains(TOKEN), "{report}");
    }
}

#[test]
fn a_tool_that_is_missing_fails_the_test() {
    let harness = memory::harness::<Queues<Sound>>().tool("no-such-tool");
    let report = failure(|| {
        harness
            .resource("memory_thing")
            .apply(json!({ "name": "a" }))
    });
    assert!(report.contains("cannot start no-such-tool"), "{report}");
}

#[test]
fn a_step_that_goes_otherwise_fails_the_test_and_says_how() {
    let harness = memory::harness::<Queues<Sound>>();
    let mut queue = harness.resource("memory_thing");
    let reports = [
        (failure(|| queue.import("a")), "needs an `apply` before it"),
        (
            failure(|| queue.apply(json!({ "name": "A" }))),
            "name: Invalid value",
        ),
        (
            failure(|| queue.apply(json!({ "nam": "a" }))),
            "no attribute `nam`",
        ),
        (
            failure(|| queue.apply(json!({ "name": [] }))),
            "name: expected a string",
        ),
        (
            failure(|| queue.expect_error(json!({ "name": "A" }), "delay")),
            "but the provider gave",
        ),
        (
            failure(|| queue.expect_error(json!({ "name": "a" }), "name")),
            "there was none",
        ),
        (failure(|| harness.resource("other")), "no resource `other`"),
    ];
    queue.apply(json!({ "name": "a" }));
    let later = [
        (
            failure(|| queue.expect_drift("note")),
            "the plan is: no change",
        ),
        (failure(|| queue.import("b")), "found no object"),
    ];
    for (report, words) in reports.into_iter().chain(later) {
        assert!(report.contains(words), "{report}");
    }
}

#[test]
fn a_failure_shows_no_secret() {
    struct Planted;
    impl Fault for Planted {
        fn read(_: &Queue, found: &mut Queue) {
            found.password = Some("from-the-api".into());
        }
    }
    let harness = memory::harness::<Queues<Planted>>();
    let config = json!({ "name": "a", "password": "from-the-user" });
    let report = failure(|| harness.resource("memory_thing").apply(config));
    assert!(
        report.contains("password: ") && !report.contains("from-the"),
        "{report}"
    );
}

#[test]
fn what_is_left_is_destroyed_and_a_tainted_object_is_replaced() {
    let (harness, folder) = lab();
    let mut widget = harness.resource("lab_widget");
    widget.expect_error(json!({ "name": "a", "fault": "halfway" }), "");
    assert!(widget.plan(json!({ "name": "a" })).replaces());
    assert!(folder.path().join("a.json").exists());
    drop(widget);
    assert!(!folder.path().join("a.json").exists());
}

#[test]
fn a_plan_that_forgets_unknowns_is_refused() {
    #[derive(Schema)]
    struct Site {
        host: String,
        #[schema(computed_only)]
        url: String,
    }
    impl Quirks for Site {
        fn plan(plan: &mut Plan<'_, Self>) -> Result<()> {
            if let Some(site) = plan.planned()? {
                plan.set("url", site.host);
            }
            Ok(())
        }
    }
    let (harness, _folder) =
        serving(terraform_provider_lab::server().resource::<Echo<Site>>("lab_site"));
    let mut site = harness.resource("lab_site");
    site.apply(json!({ "host": "a" }));
    let report = failure(|| site.apply(json!({ "host": "b" })));
    assert!(
        report.contains("if `host` had been unknown") && report.contains("url: was"),
        "{report}"
    );
}

#[test]
fn a_data_source_gives_its_attributes_or_its_error() {
    let (harness, _folder) = lab();
    let lookup = || harness.data_source("lab_widget", json!({ "name": "a" }));
    assert_eq!(lookup().unwrap_err().path().to_string(), "name");
    let mut widget = harness.resource("lab_widget");
    widget.apply(json!({ "name": "a" }));
    assert_eq!(lookup().unwrap()["id"], "widget-a");
}

#[test]
fn the_harness_works_inside_a_runtime() {
    testing::block_on(async {
        let harness = memory::harness::<Queues<Sound>>();
        assert_eq!(
            harness
                .resource("memory_thing")
                .apply(json!({ "name": "a" }))["delay"],
            30
        );
    });
}

#[test]
fn a_context_and_a_plan_can_be_made_for_a_unit_test() {
    let widget = |value: Value| Widget::expand(&value).unwrap();
    let context = Context::for_test(());
    Widget::validate(
        &context,
        widget(json!({ "name": "a", "host": "localhost" })),
    )
    .unwrap();
    assert_eq!(
        context.warnings()[0].summary(),
        "Nobody else can reach this host"
    );

    let folder = TempDir::new().unwrap();
    let context = Context::for_test(Lab::expand(&json!({ "folder": folder.path() })).unwrap());
    context.cancel();
    let created = testing::block_on(Widget::create(
        &context,
        widget(json!({ "name": "a", "fault": "wait" })),
    ));
    assert_eq!(created.unwrap_err().summary(), "Stopped waiting");
    assert_eq!(
        context.last_checkpoint::<Widget>().unwrap().flatten()["id"],
        "widget-a"
    );

    let planned = testing::plan(
        &Value::Null,
        &json!({ "name": "a", "host": "h" }),
        Widget::plan,
    );
    assert_eq!(planned.unwrap().values()["url"], "https://h");
}

#[derive(Schema)]
struct Release {
    values: Option<schema_runtime::Dynamic>,
}

impl Quirks for Release {}

fn dynamic_life(tool: Option<Tool>) {
    let server = terraform_provider_lab::server().resource::<Echo<Release>>("lab_release");
    let (harness, _folder) = serving(server);
    let harness = tool
        .into_iter()
        .fold(harness, |harness, tool| harness.tool(tool.program()));
    let mut release = harness.resource("lab_release");
    for values in [json!({ "a": [1, "${b}"] }), json!("text")] {
        assert_eq!(
            release.apply(json!({ "values": values }))["values"]["value"],
            values
        );
    }
}

#[test]
fn a_dynamic_value_is_written_bare_and_stored_with_its_type() {
    dynamic_life(None);
}
