#![deny(deprecated)]

use schema_runtime::Schema;

#[derive(Schema)]
#[schema(nesting = "single")]
struct Timeouts {
    create: Option<String>,
}

fn main() {}
