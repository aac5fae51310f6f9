//! Time limits, which the server enforces.

use std::time::{Duration, Instant};

use schema_provider::testing::json;
use schema_provider::{Context, Resource, Result, Timeouts};
use schema_runtime::Schema;

use crate::memory::{Memory, harness};

#[derive(Schema)]
struct Job<T, const HAS_DEFAULT: bool> {
    /// How its calls behave: `wait`, `block`, `hang`, or else at once.
    manner: String,
    #[schema(computed_only, volatile)]
    has_deadline: bool,
    #[schema(nesting = "single")]
    timeouts: Option<T>,
}

#[derive(Schema)]
struct Own {
    create: Option<schema_runtime::Duration>,
}

impl<T, const HAS_DEFAULT: bool> Resource for Job<T, HAS_DEFAULT>
where
    Self: Schema + 'static,
{
    type Provider = Memory;
    type State = Self;

    const TIMEOUT: Option<Duration> = if HAS_DEFAULT {
        Some(Duration::from_millis(40))
    } else {
        None
    };

    async fn create(context: &Context<Memory>, job: Self) -> Result<Self> {
        match job.manner.as_str() {
            "wait" => context.cancelled().await,
            "block" => {
                while !context.is_cancelled() {
                    std::thread::sleep(Duration::from_millis(5));
                }
            }
            "hang" => std::future::pending().await,
            _ => {
                return Ok(Self {
                    has_deadline: context.deadline() > Some(Instant::now()),
                    ..job
                });
            }
        }
        context.checkpoint(&Self {
            timeouts: None,
            ..job
        });
        Err("Still starting".into())
    }

    async fn read(_: &Context<Memory>, mut job: Self) -> Result<Option<Self>> {
        job.timeouts.take_if(|_| job.manner == "forget");
        Ok(Some(job))
    }

    async fn update(context: &Context<Memory>, _: Self, job: Self) -> Result<Self> {
        Self::create(context, job).await
    }

    async fn delete(_: &Context<Memory>, _: Self) -> Result<()> {
        Ok(())
    }
}

#[test]
fn a_call_that_outlasts_its_limit_fails_at_that_attribute() {
    let harness = harness::<Job<Timeouts, false>>();
    for manner in ["wait", "block", "hang"] {
        let mut job = harness.resource("memory_thing");
        let config = json!({ "manner": manner, "timeouts": { "create": "20ms" } });
        let error = job.expect_error(config, "timeouts.create");
        assert_eq!(error.summary(), "The create timed out after 20ms");
        assert_eq!(
            error.detail_text().contains("Still starting"),
            manner != "hang"
        );
        assert_eq!(job.state().is_null(), manner == "hang");
    }
}

#[test]
fn each_operation_has_its_own_limit_and_the_block_outlives_a_read() {
    let harness = harness::<Job<Timeouts, false>>();
    let mut job = harness.resource("memory_thing");
    let state = job.apply(json!({ "manner": "forget", "timeouts": { "update": "1h" } }));
    assert_eq!(state["has_deadline"], false);
    assert_eq!(
        job.apply(json!({ "timeouts": { "update": "1h" } }))["has_deadline"],
        true
    );
    job.expect_error(
        json!({ "manner": "wait", "timeouts": { "update": "-1s" } }),
        "timeouts.update",
    );
    assert_eq!(job.state()["timeouts"]["update"], "-1s");
}

#[test]
fn the_authors_default_applies_and_only_a_key_that_exists_is_advised() {
    let harness = harness::<Job<Own, true>>();
    let mut job = harness.resource("memory_thing");
    let error = job.expect_error(json!({ "manner": "wait" }), "timeouts.create");
    assert!(
        error.to_string().contains("after 40ms")
            && error.detail_text().contains("`timeouts.create`")
    );
    job.apply(json!({ "timeouts": { "create": "1h" } }));
    let error = job.expect_error(json!({ "manner": "wait" }), "timeouts");
    assert_eq!(error.detail_text(), "Still starting");
}

#[test]
fn a_block_of_the_authors_own_is_left_to_them_without_a_default() {
    let harness = harness::<Job<Own, false>>();
    let state = harness
        .resource("memory_thing")
        .apply(json!({ "timeouts": { "create": "1h" } }));
    assert_eq!(state["has_deadline"], false);
}

#[test]
fn an_exploration_draws_no_limits() {
    let options = schema_provider::testing::Exploration::new()
        .adjust(|config| assert!(config["timeouts"].is_null(), "{config}"))
        .not_stored("manner");
    // These jobs never go.
    let report = crate::memory::failure(|| {
        harness::<Job<Timeouts, false>>().explore_with("memory_thing", options)
    });
    assert!(report.contains("still finds the object"), "{report}");
}
