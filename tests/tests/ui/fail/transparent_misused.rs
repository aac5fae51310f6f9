use schema_runtime::Schema;

#[derive(Schema)]
#[schema(transparent)]
struct Two {
    a: u8,
    b: u8,
}

#[derive(Schema)]
#[schema(transparent, version = 1)]
struct One {
    #[schema(required)]
    a: u8,
}

#[derive(Schema)]
#[schema(transparent)]
enum Level {
    Low,
}

fn main() {}
