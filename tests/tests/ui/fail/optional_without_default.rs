use schema_runtime::Schema;

#[derive(Schema)]
struct Limits {
    cpu: u32,
}

#[derive(Schema)]
struct Job {
    limits: Limits,
}

fn main() {}
