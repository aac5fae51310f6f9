use schema_runtime::Schema;

#[derive(Schema)]
#[schema(serde, exactly_one_of(file, url))]
struct Service {
    file: String,
    url: Option<String>,
}

fn main() {}
