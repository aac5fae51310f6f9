use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(skip_nulls)]
    a: Vec<String>,
    #[schema(skip_nulls)]
    b: std::collections::BTreeMap<String, Option<String>>,
}

#[derive(Schema)]
struct Entries {
    #[schema(skip_nulls, entries)]
    a: std::collections::BTreeMap<String, String>,
}

fn main() {}
