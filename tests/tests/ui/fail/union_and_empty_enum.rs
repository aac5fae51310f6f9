use schema_runtime::Schema;

#[derive(Schema)]
union Number {
    whole: u8,
}

#[derive(Schema)]
enum Never {}

fn main() {}
