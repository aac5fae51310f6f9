//! The text of generated variables.

use schema_runtime::{Schema, hcl};

use super::samples::{Job, Service};

#[test]
fn a_service_gives_typed_and_validated_variables() {
    insta::assert_snapshot!(hcl::variables::<Service>().unwrap());
}

#[test]
fn nested_validators_and_rules_become_validations() {
    insta::assert_snapshot!(hcl::variables::<Job>().unwrap());
}

#[test]
fn a_name_that_modules_reserve_is_refused() {
    #[derive(Schema)]
    struct Chart {
        version: String,
    }
    let error = hcl::variables_of(Chart::schema()).unwrap_err().to_string();
    assert!(
        error.starts_with("Chart.version: a module cannot have"),
        "{error}"
    );
}

#[test]
fn a_condition_that_does_not_parse_is_an_error() {
    #[derive(Schema)]
    #[schema(rule(check = holds, message = "too few", condition = "length(self.zones > 1"))]
    struct Pool {
        zones: Vec<String>,
    }
    fn holds(pool: &Pool) -> bool {
        pool.zones.len() > 1
    }
    let error = hcl::variables::<Pool>().unwrap_err().to_string();
    assert!(
        error.starts_with("Pool: ") && error.ends_with("`)` is missing"),
        "{error}"
    );
}

#[test]
fn self_inside_a_string_stays_text() {
    #[derive(Schema)]
    #[schema(rule(check = holds, message = "taken", condition = r#"self.name != "self.name""#))]
    struct Host {
        #[schema(required, rename = "host_name")]
        name: String,
    }
    fn holds(host: &Host) -> bool {
        host.name != "self.name"
    }
    let text = hcl::variables::<Host>().unwrap();
    assert!(text.contains(r#"= var.host_name != "self.name""#), "{text}");
}

#[test]
fn a_rule_without_a_condition_is_noted_as_unchecked() {
    #[derive(Schema)]
    #[schema(rule(check = holds, message = "the port is even"))]
    struct Listener {
        port: u8,
    }
    fn holds(listener: &Listener) -> bool {
        listener.port.is_multiple_of(2)
    }
    let text = hcl::variables::<Listener>().unwrap();
    assert!(text.starts_with("# Not checked here, for want of a `condition`: the port is even\n"));
}
