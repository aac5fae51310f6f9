//! A function for each kind of signature.

use schema_provider::{Diagnostic, Function, Result};
use schema_runtime::{Dynamic, Schema};

/// Fills a text up.
///
/// It grows on the **left**.
#[derive(Schema)]
pub(crate) struct Pad {
    /// What to fill.
    text: String,
    #[schema(range = 1..=20)]
    width: u8,
    #[schema(default = "0")]
    fill: String,
}

impl Function for Pad {
    type Output = String;

    fn call(self) -> Result<String> {
        assert!(!self.fill.is_empty(), "nothing to fill with");
        let missing = usize::from(self.width).checked_sub(self.text.len());
        let missing = missing.ok_or_else(|| Diagnostic::new("It is too long").at("text"))?;
        Ok(self.fill.repeat(missing) + &self.text)
    }
}

#[derive(Schema)]
pub(crate) struct Sum {
    first: i64,
    #[schema(each(range = 0..=100))]
    rest: Vec<i64>,
}

impl Function for Sum {
    type Output = i64;

    const VARIADIC: bool = true;

    fn call(self) -> Result<i64> {
        Ok(self.first + self.rest.iter().sum::<i64>())
    }
}

#[derive(Schema)]
pub(crate) struct Swap {
    #[schema(required)]
    pair: Pair,
}

#[derive(Schema)]
pub(crate) struct Pair {
    left: String,
    right: String,
}

impl Function for Swap {
    type Output = Pair;

    fn call(self) -> Result<Pair> {
        let Pair { left, right } = self.pair;
        Ok(Pair {
            left: right,
            right: left,
        })
    }
}

#[derive(Schema)]
pub(crate) struct Wrap {
    value: Dynamic,
}

impl Function for Wrap {
    type Output = Dynamic;

    fn call(self) -> Result<Dynamic> {
        Ok(Dynamic::new(
            serde_json::json!({ "inside": self.value.value() }),
        ))
    }
}
