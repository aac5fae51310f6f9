use schema_runtime::Schema;

#[derive(Schema)]
struct Job {
    started: Option<std::time::Instant>,
    #[schema(required)]
    output: std::fs::File,
}

#[derive(Schema)]
struct Queue {
    jobs: Vec<Job>,
}

#[derive(Schema)]
struct Cluster {
    queue: Option<Queue>,
}

fn main() {}
