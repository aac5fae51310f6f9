//! Prints `NAME MEASURED TARGET` for this provider's cost over that of `hashicorp/kubernetes`.
//!
//! Needs Linux, OpenTofu, the Kubernetes servers, and the real provider in `TF_PLUGIN_MIRROR`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use kops_types::hcl::{self, Options};
use kops_types::manifest::Document;
use schema_tests::{Cluster, Tool, Workspace};
use wait4::Wait4;

const OURS: &str = env!("CARGO_BIN_EXE_terraform-provider-kubernetes");
const REAL: &str = "registry.terraform.io/hashicorp/kubernetes/3.1.0/linux_amd64/terraform-provider-kubernetes_v3.1.0";

/// With this variable, the benchmark's own binary stands between the tool and that provider.
const MEASURED: &str = "MEASURED_PROVIDER";
const LOG: &str = "usage.log";

const OBJECTS: usize = 300;
const PLANS: usize = 15;

const APPLICATION: &str = include_str!("../../../tests/benchmarks/samples/application.yaml");
const SETTINGS: [&str; 3] = [
    "{apiVersion: v1, kind: ConfigMap, metadata: {name: NAME, namespace: shop}, data: {mode: fast}}",
    "{apiVersion: v1, kind: Secret, metadata: {name: NAME, namespace: shop}, stringData: {word: open}}",
    "{apiVersion: v1, kind: ServiceAccount, metadata: {name: NAME, namespace: shop}}",
];

fn main() {
    if let Some(provider) = env::var_os(MEASURED) {
        return run_and_log(provider.as_ref());
    }
    let mirror = env::var_os("TF_PLUGIN_MIRROR").expect("set TF_PLUGIN_MIRROR to the mirror");
    let providers = [PathBuf::from(OURS), Path::new(&mirror).join(REAL)];
    let cluster = Cluster::start();
    cluster.kubectl(&["create", "namespace", "shop"]).success();

    let [ours, real] = providers
        .each_ref()
        .map(|provider| lifecycle(provider, &cluster));
    eprintln!("ours {ours:.2?}, real {real:.2?}");
    println!("cpu_time {:.3} 0.15", ours.seconds / real.seconds);
    println!("peak_memory {:.3} 0.25", ours.megabytes / real.megabytes);

    let workspaces = providers.map(|provider| workspace(&provider, &cluster, &[SETTINGS[0]], 1));
    let rounds: Vec<_> = (0..PLANS)
        .map(|_| workspaces.each_ref().map(seconds_to_plan))
        .collect();
    let [ours, real] = [0, 1].map(|side| median(rounds.iter().map(|round| round[side]).collect()));
    eprintln!("a plan: ours {ours:.3} s, real {real:.3} s");
    println!("plan_wall_time {:.3} 0.7", ours / real);
}

/// What the provider's processes took: the CPU time of all, and the memory of the largest.
#[derive(Debug, Default)]
struct Usage {
    seconds: f64,
    megabytes: f64,
}

fn run_and_log(provider: &Path) {
    let usage = Command::new(provider)
        .spawn()
        .unwrap()
        .wait4()
        .unwrap()
        .rusage;
    let seconds = (usage.utime + usage.stime).as_secs_f64();
    let mut log = fs::File::options()
        .append(true)
        .create(true)
        .open(LOG)
        .unwrap();
    log.write_all(format!("{seconds} {}\n", usage.maxrss).as_bytes())
        .unwrap();
}

/// Creates the objects, plans over them and destroys them.
fn lifecycle(provider: &Path, cluster: &Cluster) -> Usage {
    let kinds: Vec<_> = APPLICATION.split("---").chain(SETTINGS).collect();
    let workspace = workspace(&env::current_exe().unwrap(), cluster, &kinds, OBJECTS)
        .with_env(MEASURED, provider);
    assert!(
        workspace
            .apply()
            .stdout
            .contains(&format!("{OBJECTS} added"))
    );
    workspace.assert_plan_is_empty();
    workspace.destroy();

    let (mut usage, log) = (
        Usage::default(),
        fs::read_to_string(workspace.path().join(LOG)).unwrap(),
    );
    eprintln!("{}: {} processes", provider.display(), log.lines().count());
    for (seconds, bytes) in log.lines().filter_map(|line| line.split_once(' ')) {
        usage.seconds += seconds.parse::<f64>().unwrap();
        usage.megabytes = usage.megabytes.max(bytes.parse::<f64>().unwrap() / 1e6);
    }
    usage
}

fn workspace(provider: &Path, cluster: &Cluster, kinds: &[&str], count: usize) -> Workspace {
    let manifests = (0..count).map(|number| {
        let name = format!("web-{}", number / kinds.len());
        let text = kinds[number % kinds.len()].replace("NAME", &name);
        Document::parse(text.as_bytes())
            .unwrap()
            .manifest()
            .unwrap()
            .value
    });
    let configuration = hcl::convert(&manifests.collect::<Vec<_>>(), Options::new().no_wait(true));
    let workspace = Workspace::new(Tool::OpenTofu).with_provider("hashicorp/kubernetes", provider);
    workspace.write("main.tf", configuration.unwrap().to_string());
    // Go's own default, at which users run the real provider.
    workspace.with_cluster(cluster).with_env("GOGC", "100")
}

fn seconds_to_plan(workspace: &Workspace) -> f64 {
    let start = Instant::now();
    assert!(
        workspace
            .run(&["plan"])
            .success()
            .stdout
            .contains("Plan: 1 to add")
    );
    start.elapsed().as_secs_f64()
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
