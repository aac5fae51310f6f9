// Written by `kops-types mirror`.
// Its next run replaces this file. To keep your edits, delete this line.

//! The provider `custom`.

mod database;
mod main_kind;
mod option;

fn main() -> std::process::ExitCode {
    schema_kube::CustomProvider::new("example.com/local/custom")
        .kind::<database::Database>()
        .kind::<main_kind::Main>()
        .kind::<option::OptionObject>()
        .run()
}

#[cfg(test)]
schema_runtime::round_trip_tests!(database::Database);
#[cfg(test)]
schema_runtime::round_trip_tests!(main_kind::Main);
#[cfg(test)]
schema_runtime::round_trip_tests!(option::OptionObject);
