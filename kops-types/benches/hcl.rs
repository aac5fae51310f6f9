//! Prints `NAME MEASURED TARGET` for `kops-types hcl`. An argument selects by name.
//!
//! `beside_kubectl` needs the reference data, kubectl, etcd and kube-apiserver.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, iter};

use kops_types::manifest::{Reader, to_yaml};
use schema_tests::{Cluster, reference};
use serde_json::Value;
use wait4::{ResourceUsage, Wait4};

const LIMIT: usize = 64 << 20;
const CONFIG_MAP: &str = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n";
const OBJECTS: usize = 1000;
const ROUNDS: usize = 7;

fn main() {
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-'));
    let folder = tempfile::tempdir().unwrap();
    let benchmarks: [(_, fn(&Path)); 3] = [
        ("memory", memory),
        ("refusal", refusal),
        ("beside_kubectl", beside_kubectl),
    ];
    for (name, measure) in benchmarks {
        if wanted.as_ref().is_none_or(|wanted| name.contains(wanted)) {
            measure(&folder.path().join("input.yaml"));
        }
    }
}

#[expect(clippy::cast_precision_loss, reason = "sizes are far below 2^52")]
fn memory(file: &Path) {
    for (bytes, value) in [(14, "v"), (20, "a-value")] {
        let lines =
            (0..(LIMIT - CONFIG_MAP.len()) / bytes).map(|key| format!("  k{key:07}: {value}\n"));
        write_lines(file, iter::once(CONFIG_MAP.to_owned()).chain(lines));
        let size = fs::metadata(file).unwrap().len();
        let ratio = usage(&mut hcl(file), 0).maxrss as f64 / size as f64;
        println!("memory_{bytes}_bytes_an_entry {ratio:.1} 25");
    }
}

fn refusal(file: &Path) {
    write_lines(file, iter::repeat_n("- a\n", 17_000_000));
    println!("refusal_seconds {:.2} 2", seconds(&mut hcl(file), 1));
}

fn beside_kubectl(file: &Path) {
    // It asks the server which kinds there are.
    let cluster = Cluster::start();
    let mut kubectl = Command::new("kubectl");
    kubectl.env("HOME", file.parent().unwrap());
    kubectl.arg("--kubeconfig").arg(cluster.kubeconfig());
    kubectl.args("create --dry-run=client --validate=false -o yaml -f".split(' '));
    kubectl.arg(file);

    let all = real_objects();
    let mut typed = all.clone();
    typed.retain(|object| object["kind"] != "CustomResourceDefinition");
    for (name, objects) in [("applications", all), ("without_definitions", typed)] {
        let copies = objects.iter().cycle().take(OBJECTS).enumerate();
        let documents = copies.map(|(number, object)| {
            let (mut object, round) = (object.clone(), number / objects.len());
            let name = &mut object["metadata"]["name"];
            if round > 0 {
                *name = format!("copy{round}-{}", name.as_str().unwrap()).into();
            }
            format!("---\n{}", to_yaml(&object))
        });
        write_lines(file, documents);
        let pair = |_| (seconds(&mut hcl(file), 0), seconds(&mut kubectl, 0));
        let mut pairs: Vec<_> = (0..ROUNDS).map(pair).collect();
        pairs.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
        let (ours, theirs) = pairs[ROUNDS / 2];
        eprintln!("{name}: {ours:.2} s, kubectl {theirs:.2} s");
        println!("beside_kubectl_{name} {:.2} 0.2", ours / theirs);
    }
}

/// Those of the published applications, but for API versions that kubectl no longer knows.
fn real_objects() -> Vec<Value> {
    let mut objects = Vec::new();
    for file in reference::entries("bundles") {
        if file.extension().is_some_and(|it| it == "yaml") {
            let documents = Reader::new(File::open(file).unwrap());
            objects.extend(documents.map(|it| it.unwrap().to_value()));
        }
    }
    objects.retain(|object| !object["apiVersion"].as_str().unwrap().contains("beta"));
    objects
}

/// One at a time, since a child's peak memory starts from that of its parent.
fn write_lines(file: &Path, lines: impl Iterator<Item = impl AsRef<[u8]>>) {
    let mut file = BufWriter::new(File::create(file).unwrap());
    for line in lines {
        file.write_all(line.as_ref()).unwrap();
    }
    file.flush().unwrap();
}

fn hcl(file: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kops-types"));
    command.arg("hcl").arg(file);
    command
}

fn usage(command: &mut Command, code: i32) -> ResourceUsage {
    let child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let ended = child.unwrap().wait4().unwrap();
    assert_eq!(ended.status.code(), Some(code), "{command:?}");
    ended.rusage
}

fn seconds(command: &mut Command, code: i32) -> f64 {
    let usage = usage(command, code);
    (usage.utime + usage.stime).as_secs_f64()
}
