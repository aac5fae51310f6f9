//! Prints `NAME MEASURED TARGET` for the compile figures, and the raw numbers beside them.
//!
//! It builds the kops structs, and then the Kubernetes ones, three ways in a scratch crate: with
//! neither derive, with `Schema`, and with serde's two. Under `cargo test` it only checks that the
//! structs still compile outside their crate.

mod attributes;
mod source;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use attributes::Derives;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const ROUNDS: usize = 3;
/// What the Go provider's generator writes for the same types.
const GO_LINES: f64 = 65_058.0;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .canonicalize()?;
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("compile");
    fs::create_dir_all(scratch.join("src"))?;
    fs::copy(root.join("Cargo.lock"), scratch.join("Cargo.lock"))?;
    fs::write(
        scratch.join("Cargo.toml"),
        manifest(&root.join("schema-runtime")),
    )?;
    let is_timed = std::env::args().any(|argument| argument == "--bench");
    for family in ["kops", "kubernetes"] {
        let folder = root.join("kops-types/src").join(family);
        let sources = [Derives::Neither, Derives::Schema, Derives::Serde]
            .map(|derives| source::structs(&folder, derives));
        let sources = sources.into_iter().collect::<Result<Vec<_>>>()?;
        if !is_timed {
            run(cargo(&scratch, &sources[1])?.args(["check", "--offline", "--quiet"]))?;
            continue;
        }

        let [neither, schema, serde] = best_seconds(&scratch, &sources)?;
        eprintln!("seconds: neither {neither:.2}, Schema {schema:.2}, serde {serde:.2}");
        let ratio = (schema - neither) / (serde - neither);
        println!("compile/time/{family} {ratio:.2} 0.55");

        if family == "kops" {
            let lines = |source| expanded_lines(&scratch, source);
            let added = lines(&sources[1])? - lines(&sources[0])?;
            eprintln!("lines added: {added}");
            println!("compile/lines {:.2} 0.33", f64::from(added) / GO_LINES);
        }
    }
    Ok(())
}

fn best_seconds(scratch: &Path, sources: &[String]) -> Result<[f64; 3]> {
    let mut best = [Duration::MAX; 3];
    build(scratch, &sources[0])?;
    for _ in 0..ROUNDS {
        for (source, best) in sources.iter().zip(&mut best) {
            *best = build(scratch, source)?.min(*best);
        }
    }
    Ok(best.map(|time| time.as_secs_f64()))
}

fn manifest(runtime: &Path) -> String {
    format!(
        r#"[workspace]

[package]
name = "structs"
edition = "2024"

[dependencies]
schema-runtime = {{ path = '{}' }}
serde = {{ version = "1", features = ["derive"] }}

[profile.dev]
incremental = false
"#,
        runtime.display()
    )
}

fn run(command: &mut Command) -> Result<String> {
    let output = command.output()?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

fn cargo(scratch: &Path, source: &str) -> Result<Command> {
    fs::write(scratch.join("src/lib.rs"), source)?;
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(scratch)
        .env("CARGO_TARGET_DIR", scratch.join("target"));
    Ok(cargo)
}

fn build(scratch: &Path, source: &str) -> Result<Duration> {
    let mut cargo = cargo(scratch, source)?;
    let start = Instant::now();
    run(cargo.args(["build", "--offline", "--quiet"]))?;
    Ok(start.elapsed())
}

fn expanded_lines(scratch: &Path, source: &str) -> Result<u32> {
    let mut cargo = cargo(scratch, source)?;
    cargo.env("RUSTC_BOOTSTRAP", "structs");
    let expanded = run(cargo.args(["rustc", "--offline", "--quiet", "--", "-Zunpretty=expanded"]))?;
    let file = scratch.join("expanded.rs");
    fs::write(&file, expanded)?;
    run(Command::new("rustfmt")
        .args(["--edition", "2024"])
        .arg(&file))?;
    Ok(fs::read_to_string(file)?.lines().count().try_into()?)
}
