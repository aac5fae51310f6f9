//! Tells drift from what storing a spec does to it anyway.
//!
//! kops fills in defaults whenever it reads a file, such as `authorization.rbac`, and its format
//! has no place for some empty blocks. Neither is a change that a plan should show.

use schema_runtime::Value;

/// Gives `stored` the form of `prior` wherever it equals `echo`, which is what `prior` becomes
/// when it is written and read again.
pub(crate) fn restore(stored: &mut Value, echo: &Value, prior: &Value) {
    if stored == echo {
        stored.clone_from(prior);
        return;
    }
    match (stored, echo, prior) {
        (Value::Object(stored), Value::Object(_), Value::Object(_)) => {
            for (name, value) in stored {
                if let (Some(echo), Some(prior)) = (echo.get(name), prior.get(name)) {
                    restore(value, echo, prior);
                }
            }
        }
        (Value::Array(stored), Value::Array(echo), Value::Array(prior))
            if stored.len() == echo.len() && echo.len() == prior.len() =>
        {
            for ((value, echo), prior) in stored.iter_mut().zip(echo).zip(prior) {
                restore(value, echo, prior);
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::restore;

    #[test]
    fn a_filled_default_goes_and_an_edit_stays() {
        let prior = json!({"flannel": [{"backend": "", "resync": 1}]});
        let echo = json!({"flannel": [{"backend": "udp", "resync": 1}]});
        let mut stored = json!({"flannel": [{"backend": "udp", "resync": 2}]});
        restore(&mut stored, &echo, &prior);
        assert_eq!(stored, json!({"flannel": [{"backend": "", "resync": 2}]}));
    }
}
