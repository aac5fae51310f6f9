use schema_runtime::Schema;

#[derive(Schema)]
#[schema(rule(check = always), version = 1, sdk_v2_until = 1, rename_all = "lowercase")]
struct Service {
    #[schema(required = true, rename = name)]
    a: String,
    #[schema(sensitive, sensitive)]
    b: String,
    #[schema(range = 9..=1, nesting = "block")]
    c: u8,
    #[schema(one_of = ["a", 1], default)]
    d: String,
}

fn main() {}
