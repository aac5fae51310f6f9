use schema_runtime::Schema;

#[derive(Schema, Default)]
struct Port {
    #[schema(required)]
    number: u16,
    name: Option<String>,
}

#[derive(Schema)]
struct Service {
    #[schema(within(required))]
    a: Vec<Port>,
    #[schema(within("name", rename = "b"))]
    b: Vec<Port>,
    #[schema(within("name", force_new, in_place))]
    c: Vec<Port>,
    #[schema(within("name", default = None))]
    d: Vec<Port>,
    #[schema(within("name", length = 1..), within("name", pattern = "a"))]
    e: Vec<Port>,
}

#[derive(Schema)]
struct Page<T> {
    #[schema(within("name", required))]
    item: Option<T>,
}

#[derive(Schema)]
struct Listener {
    #[schema(within("name", force_new(once_set)))]
    port: Option<Port>,
}

fn main() {}
