use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(pattern = "^[a-z+$")]
    name: String,
    #[schema(pattern = "^(?!kube-)")]
    namespace: String,
}

fn main() {}
