use schema_runtime::Schema;

impl Service {
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Schema)]
#[schema(rule(check = Self::check, message = "no"))]
struct Service {
    size: u8,
}

fn main() {}
