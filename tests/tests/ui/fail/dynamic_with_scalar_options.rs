use schema_runtime::Schema;

use schema_runtime::Dynamic;

#[derive(Schema)]
struct Service {
    #[schema(nullable)]
    a: Option<Dynamic>,
    #[schema(length = 1..)]
    b: Dynamic,
    #[schema(zero_is_unset)]
    c: Dynamic,
}

fn main() {}
