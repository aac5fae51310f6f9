//! Types with a fault, and what the checks say of it.

use schema_runtime::testing::assert_round_trip;
use schema_runtime::{Quantity, Schema};
use schema_tests::showcase;

use super::{Page, assert_says, failure, is_arn, loses_false};

#[test]
fn conversion_that_loses_false_is_caught_with_its_path() {
    #[derive(Schema)]
    struct Cilium {
        #[schema(with = loses_false, example = true)]
        enable_l7_proxy: Option<bool>,
    }
    #[derive(Schema)]
    struct Cluster {
        name: Option<String>,
        cilium: Option<Cilium>,
    }
    assert_says(
        &failure(assert_round_trip::<Cluster>),
        &[
            "path: cilium[0].enable_l7_proxy\n",
            "expected: false\n",
            "found: null\n",
            r#"input: {"cilium":[{"enable_l7_proxy":false}]}"#,
            "seed: ROUND_TRIP_SEED=",
        ],
    );
}

#[allow(clippy::trivially_copy_pass_by_ref, clippy::unnecessary_wraps)]
mod saturates {
    pub(super) fn flatten(size: &u8) -> u32 {
        (*size).into()
    }

    pub(super) fn expand(size: u32) -> Result<u8, String> {
        Ok(size.try_into().unwrap_or(u8::MAX))
    }
}

#[test]
fn failure_shrinks_to_the_least_input() {
    #[derive(Schema)]
    struct Disk {
        scalars: Vec<showcase::Scalars>,
        #[schema(with = saturates)]
        size: u8,
    }
    assert_says(
        &failure(assert_round_trip::<Disk>),
        &["expected: 256\n", "found: 255\n", r#"input: {"size":256}"#],
    );
}

#[test]
fn failure_hides_sensitive_values() {
    #[derive(Schema)]
    struct Card {
        #[schema(sensitive, with = saturates, example = 4711)]
        pin: u8,
    }
    let report = failure(assert_round_trip::<Card>);
    assert_says(
        &report,
        &[
            "path: pin\n",
            "expected: (sensitive)\n",
            r#"input: {"pin":"(sensitive)"}"#,
        ],
    );
    assert!(
        !report.contains("4711") && !report.contains("25"),
        "{report}"
    );
}

#[test]
fn text_type_that_prints_less_than_it_parsed_is_caught() {
    #[derive(Schema)]
    #[schema(text, example = "host:80")]
    struct Endpoint(String);
    impl std::str::FromStr for Endpoint {
        type Err = String;
        fn from_str(text: &str) -> Result<Self, String> {
            Ok(Self(text.to_owned()))
        }
    }
    impl std::fmt::Display for Endpoint {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            f.write_str(self.0.split(':').next().unwrap_or_default())
        }
    }
    assert_says(
        &failure(assert_round_trip::<Page<Endpoint>>),
        &["path: first\n"],
    );
}

#[test]
fn every_field_that_was_not_reached_is_named() {
    #[derive(Schema)]
    struct Access {
        #[schema(validate = is_arn)]
        role: Option<String>,
        #[schema(validate = is_arn, example = "urn:typo")]
        policy: Option<String>,
        #[schema(validate = is_arn, example = "arn:key")]
        key: Option<String>,
    }
    let report = failure(assert_round_trip::<Page<Access>>);
    assert_says(
        &report,
        &[
            "could not reach",
            "first.role: ",
            "items.policy: ",
            "an ARN starts with",
            "example = ",
        ],
    );
    assert!(!report.contains(".key"), "{report}");
}

#[test]
fn field_that_the_rules_shut_out_is_not_reached() {
    #[derive(Schema)]
    #[schema(rule(check = Self::is_bare, message = "leave the size out"))]
    struct Volume {
        size: Option<u8>,
    }
    impl Volume {
        fn is_bare(&self) -> bool {
            self.size.is_none()
        }
    }
    assert_says(
        &failure(assert_round_trip::<Volume>),
        &["size: ", "leave the size out"],
    );
}

#[test]
fn default_that_does_not_parse_is_caught() {
    #[derive(Schema)]
    struct Pod {
        #[schema(default = "300MB")]
        memory: Option<Quantity>,
    }
    assert_says(&failure(assert_round_trip::<Pod>), &["memory: ", "300MB"]);
}

#[test]
fn default_that_fails_its_own_validator_is_caught() {
    #[derive(Schema)]
    struct Pod {
        #[schema(default = vec![1, 2, 3], length = ..=2)]
        ports: Vec<u8>,
    }
    assert_says(
        &failure(assert_round_trip::<Pod>),
        &["ports: ", "at most 2"],
    );
}

#[test]
fn a_plain_field_whose_zero_is_refused_fails_with_the_cure() {
    #[derive(Schema)]
    struct Port {
        name: Option<String>,
        #[schema(range = 1..=65535)]
        number: u16,
    }
    #[derive(Schema)]
    struct Service {
        ports: Vec<Port>,
    }
    #[derive(Schema)]
    struct Role {
        #[schema(validate = is_arn, example = "arn:a")]
        arn: String,
    }
    let cure = "make the field an `Option` or `required`, or give it a `default`";
    let report = failure(assert_round_trip::<Service>);
    assert_says(&report, &["ports[0].number: 0 is not allowed", cure]);
    assert_says(
        &failure(assert_round_trip::<Role>),
        &["refused: arn: ", cure],
    );
}
