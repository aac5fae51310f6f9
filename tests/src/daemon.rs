//! A server that cannot outlive the test.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

/// Becomes the server, beside a watcher that ends their process group once standard input closes.
/// That happens even when the test is killed, and so runs no destructor.
const WATCHED: &str = r#"exec 3<&0; (read -r _ <&3; kill -s KILL 0) & exec "$@""#;

#[derive(Debug)]
pub(crate) struct Daemon {
    child: Child,
    log: PathBuf,
}

impl Daemon {
    /// Starts `call`, a program and its arguments between spaces, with its log in `folder`.
    pub(crate) fn start(folder: &Path, call: &str) -> Self {
        let program = call.split(' ').next().unwrap_or(call);
        let log = folder.join(format!("{program}.log"));
        let file = File::create(&log).expect("a log file");
        let child = Command::new("sh")
            .args(["-c", WATCHED, "sh"])
            .args(call.split_whitespace())
            .current_dir(folder)
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .stdin(Stdio::piped())
            .stdout(file.try_clone().expect("a second handle"))
            .stderr(file)
            .process_group(0)
            .spawn()
            .expect("a shell");
        Self { child, log }
    }

    pub(crate) fn has_ended(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    pub(crate) fn last_words(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let lines: Vec<_> = log.lines().collect();
        let last = lines[lines.len().saturating_sub(15)..].join("\n");
        format!("{}:\n{last}\n", self.log.display())
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // Waiting closes standard input first.
        let _ = self.child.wait();
    }
}
