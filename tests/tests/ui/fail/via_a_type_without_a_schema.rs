use schema_runtime::Schema;

#[derive(serde::Serialize, serde::Deserialize)]
struct Foreign;

#[derive(Schema)]
struct Service {
    #[schema(via = Foreign)]
    name: Option<String>,
}

fn main() {}
