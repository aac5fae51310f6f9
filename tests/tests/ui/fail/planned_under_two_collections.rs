use std::collections::BTreeMap;

use schema_runtime::Schema;

#[derive(Schema)]
struct Login {
    #[schema(write_only)]
    password: String,
}

#[derive(Schema)]
struct Port {
    #[schema(computed)]
    number: u16,
}

#[derive(Schema)]
struct Service {
    logins: Vec<Vec<Login>>,
    #[schema(nesting = "attribute")]
    ports: BTreeMap<String, Vec<Port>>,
    // Each entry is a block, so these are planned.
    blocks: BTreeMap<String, Vec<Port>>,
}

fn main() {}
