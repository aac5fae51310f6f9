use schema_runtime::Schema;

#[derive(Schema)]
struct Service {
    #[schema(env = "")]
    a: String,
    #[schema(env = TOKEN)]
    b: String,
    #[schema(computed_only, env = "ID")]
    c: String,
}

#[derive(Schema)]
struct Settings {
    #[schema(env = "HOSTS")]
    hosts: Vec<String>,
}

fn main() {}
