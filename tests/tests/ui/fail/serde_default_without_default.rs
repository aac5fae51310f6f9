use schema_runtime::Schema;

#[derive(Schema, serde::Serialize)]
#[serde(default)]
struct Service {
    name: String,
}

fn main() {}
