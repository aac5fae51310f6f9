use schema_runtime::Schema;

#[derive(Schema)]
struct Node {
    next: Option<Box<Node>>,
}

#[derive(Schema)]
struct List {
    head: Option<Node>,
}

fn main() {}
