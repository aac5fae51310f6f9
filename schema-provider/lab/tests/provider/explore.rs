//! `explore` passes sound resources, and finds each planted fault with its least configuration.

use schema_provider::Result;
use schema_provider::testing::{Exploration, json};
use serde_json::Value;

use crate::harness::lab;
use crate::memory::{Fault, Queue, Queues, Sound, failure, harness};

/// The report, and the attributes that each of its configurations sets beside the name.
#[track_caller]
fn found<F: Fault>(options: Exploration<'_>) -> (String, Vec<String>) {
    let report = failure(|| harness::<Queues<F>>().explore_with("memory_thing", options));
    let configs = report.lines().filter_map(|line| {
        let line = line.trim_start();
        let config: Value = line
            .strip_prefix("apply: ")
            .or(line.strip_prefix("then: "))?
            .parse()
            .unwrap();
        let names = config
            .as_object()
            .unwrap()
            .keys()
            .filter(|name| *name != "name");
        Some(names.cloned().collect::<Vec<_>>().join(" "))
    });
    let configs = configs.collect();
    assert!(report.ends_with("EXPLORE_SEED=0"), "{report}");
    (report, configs)
}

#[track_caller]
fn assert_found<F: Fault>(words: &str, path: &str, steps: usize) {
    let (report, configs) = found::<F>(Exploration::new().without_import());
    assert!(report.contains(words) && report.contains(path), "{report}");
    let root = path.split('[').next().unwrap();
    assert_eq!(configs.len(), steps, "{report}");
    assert!(
        configs.iter().all(|set| set.is_empty() || set == root),
        "{report}"
    );
}

#[test]
fn a_sound_resource_passes_in_one_line() {
    let explored = harness::<Queues<Sound>>().explore("memory_thing");
    assert!(
        explored.updates >= 30 && explored.creates >= 3,
        "{explored:?}"
    );
    assert_eq!(explored.refusals, 0);
}

#[test]
fn every_type_and_attribute_passes_against_an_api_that_respells() {
    let (harness, _folder) = lab();
    let options = Exploration::new()
        .adjust(|config| config["file"] = json!("one"))
        .import_id(|_| "one".into())
        .steps(90);
    let explored = harness.explore_with("lab_specimen", options);
    assert!(explored.updates >= 30, "{explored:?}");
}

#[test]
fn an_update_that_drops_a_nested_field_is_found() {
    struct Planted;
    impl Fault for Planted {
        fn update(stored: &Queue, planned: &mut Queue) -> Result<()> {
            if let (Some(old), Some(new)) = (&stored.retry, &mut planned.retry) {
                new.backoff = old.backoff;
            }
            Ok(())
        }
    }
    assert_found::<Planted>("plan after the apply is not empty", "retry[0].backoff", 2);
}

#[test]
fn an_update_that_cannot_unset_is_found() {
    struct Planted;
    impl Fault for Planted {
        fn update(stored: &Queue, planned: &mut Queue) -> Result<()> {
            planned.note = planned.note.take().or(stored.note.clone());
            Ok(())
        }
    }
    assert_found::<Planted>("plan after the apply is not empty", "note", 2);
}

#[test]
fn a_read_that_forgets_a_field_is_found() {
    struct Planted;
    impl Fault for Planted {
        fn read(_: &Queue, found: &mut Queue) {
            found.tags.clear();
        }
    }
    assert_found::<Planted>("plan after the apply is not empty", "tags", 1);
}

struct Copies;

impl Fault for Copies {
    fn read(prior: &Queue, found: &mut Queue) {
        found.drain = prior.drain;
    }
}

#[test]
fn a_read_that_copies_a_field_and_so_misses_drift_is_found() {
    assert_found::<Copies>("misses drift", "drain", 2);
    harness::<Queues<Copies>>()
        .explore_with("memory_thing", Exploration::new().not_stored("drain"));
}

#[test]
fn a_missing_force_new_is_found_when_the_api_refuses_the_update() {
    struct Planted;
    impl Fault for Planted {
        fn update(stored: &Queue, planned: &mut Queue) -> Result<()> {
            if stored.region == planned.region {
                Ok(())
            } else {
                Err("422".into())
            }
        }
    }
    assert_found::<Planted>("put `force_new` on one of: region", "region", 2);
    let (report, _) = found::<Planted>(Exploration::new().tolerate(|_| true));
    assert!(report.contains("`force_new`"), "{report}");
}

#[test]
fn a_missing_force_new_is_found_when_the_update_makes_a_second_object() {
    struct Planted;
    impl Fault for Planted {
        fn key(queue: &Queue) -> String {
            format!("{:?}/{}", queue.region, queue.name)
        }
    }
    assert_found::<Planted>("needs `force_new`", "region", 2);
}

#[test]
fn an_import_that_loses_a_default_is_found() {
    struct Planted;
    impl Fault for Planted {
        fn read(prior: &Queue, found: &mut Queue) {
            // The API leaves its default out.
            if found.delay == 30 && prior.delay == 1 && prior.note.as_deref() == Some("stub") {
                found.delay = prior.delay;
            }
        }

        fn import(stub: &mut Queue) {
            (stub.delay, stub.note) = (1, Some("stub".into()));
        }
    }
    let (report, configs) = found::<Planted>(Exploration::new());
    assert!(
        report.contains("import differs") && report.contains("delay: expected 30, found 1"),
        "{report}"
    );
    assert_eq!(configs, [""]);
}

#[test]
fn a_delete_that_leaves_the_object_is_found() {
    struct Planted;
    impl Fault for Planted {
        const DELETES: bool = false;
    }
    let (report, _) = found::<Planted>(Exploration::new().steps(0));
    assert!(report.contains("still finds the object"), "{report}");
}

#[test]
fn refusals_fail_unless_they_are_tolerated_and_few() {
    struct Picky;
    impl Fault for Picky {
        fn create(queue: &Queue) -> Result<()> {
            if queue.password.is_some() {
                Err("422".into())
            } else {
                Ok(())
            }
        }

        fn update(_: &Queue, planned: &mut Queue) -> Result<()> {
            Self::create(planned)
        }
    }
    let (report, configs) = found::<Picky>(Exploration::new());
    assert!(
        report.contains(r#""password":"(sensitive value)""#),
        "{report}"
    );
    assert_eq!(configs, ["password"]);

    let tolerant = || Exploration::new().tolerate(|error| error.summary() == "422");
    let explored = harness::<Queues<Picky>>().explore_with("memory_thing", tolerant());
    assert!(
        explored.refusals > 0 && explored.updates > 20,
        "{explored:?}"
    );

    let hopeless = tolerant().adjust(|config| config["password"] = json!("secret"));
    let report = failure(|| harness::<Queues<Picky>>().explore_with("memory_thing", hopeless));
    assert!(report.contains("refused too many"), "{report}");
}
