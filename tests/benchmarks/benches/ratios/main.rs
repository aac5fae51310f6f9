//! Prints `NAME MEASURED TARGET` for each run-time figure; lower is better.
//!
//! Arguments that are no flags select the figures whose names contain them.

mod beside_serde;
mod scaling;
mod timing;

#[allow(clippy::pedantic, clippy::enum_variant_names, unreachable_pub)]
mod twins {
    include!(concat!(env!("OUT_DIR"), "/twins.rs"));
}

use std::process::{Command, ExitCode};

use schema_benchmarks::samples::Samples;

fn main() -> ExitCode {
    let samples = Samples::recorded().unwrap_or_else(Samples::own);
    let report = Report(
        std::env::args()
            .skip(1)
            .filter(|argument| !argument.starts_with('-'))
            .collect(),
    );
    beside_serde::run::<_, twins::ClusterAutoscalerConfig>(
        &report,
        "autoscaler",
        &samples.autoscaler,
        [1.0, 1.0, 0.9, 0.7],
    );
    beside_serde::run::<_, twins::InstanceGroup>(
        &report,
        "instance_group",
        &samples.instance_group,
        [1.1, 1.0, 1.1, 0.7],
    );
    beside_serde::run::<_, twins::Cluster>(
        &report,
        "cluster",
        &samples.cluster,
        [0.45, 0.8, 0.6, 0.5],
    );
    beside_serde::run::<_, twins::Deployment>(&report, "deployment", &samples.deployment, [0.8; 4]);
    beside_serde::run::<_, twins::Database>(&report, "custom", &samples.database, [0.8; 4]);
    scaling::run(&report);

    // A counting allocator would slow both sides of every ratio, so another program has it.
    let counted = Command::new(env!("CARGO_BIN_EXE_count-allocations")).output();
    let Some(counted) = counted.ok().filter(|output| output.status.success()) else {
        eprintln!("count-allocations failed; run it to see why");
        return ExitCode::FAILURE;
    };
    for line in String::from_utf8_lossy(&counted.stdout)
        .lines()
        .filter(|line| report.wants(line))
    {
        println!("{line}");
    }
    ExitCode::SUCCESS
}

struct Report(Vec<String>);

impl Report {
    fn wants(&self, name: &str) -> bool {
        self.0.is_empty() || self.0.iter().any(|filter| name.contains(filter))
    }

    fn figure(&self, name: &str, target: f64, measure: impl FnOnce() -> f64) {
        if self.wants(name) {
            println!("{name} {:.2} {target}", measure());
        }
    }
}
