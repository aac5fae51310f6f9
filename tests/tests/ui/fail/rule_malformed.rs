use schema_runtime::Schema;

#[derive(Schema)]
#[schema(rule(check = f, mesage = "no"), at_least_one_of(a, a), exactly_one_of())]
struct Service {
    #[schema(conflicts_with(a))]
    a: String,
    #[schema(requires)]
    b: String,
}

fn main() {}
