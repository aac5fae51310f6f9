use schema_runtime::Schema;

fn shrinks(old: &u8, new: &u8) -> u8 {
    old - new
}

#[derive(Schema)]
struct Service {
    #[schema(force_new_if = shrinks)]
    size: u8,
}

fn main() {}
