use schema_runtime::Schema;

/// As a crate has it whose feature is off.
struct Uuid;

#[derive(Schema)]
struct Service {
    id: Option<Uuid>,
}

fn main() {}
