use schema_runtime::Schema;

fn is_even(_: &u8) -> Result<(), String> {
    Ok(())
}

#[derive(Schema)]
struct Service {
    #[schema(validate = is_even)]
    name: Option<String>,
}

fn main() {}
