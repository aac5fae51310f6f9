//! A program that has ended.

use std::fmt;
use std::process::Command;

use serde_json::Value;

/// What a program printed, and how it ended.
#[derive(Clone, Debug)]
pub struct Run {
    /// The exit code; `None` after a signal.
    pub code: Option<i32>,
    /// Standard output.
    pub stdout: String,
    /// Standard error.
    pub stderr: String,
    call: String,
}

impl Run {
    /// Runs `command` to its end.
    #[track_caller]
    pub fn of(command: &mut Command) -> Self {
        let words = std::iter::once(command.get_program()).chain(command.get_args());
        let call = words
            .map(|word| word.to_string_lossy())
            .collect::<Vec<_>>()
            .join(" ");
        let output = match command.output() {
            Ok(output) => output,
            Err(error) => panic!("cannot start `{call}`; is it on PATH? {error}"),
        };
        Self {
            code: output.status.code(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
            call,
        }
    }

    /// Fails the test unless the program succeeded.
    #[track_caller]
    #[expect(
        clippy::return_self_not_must_use,
        reason = "the check alone is often all one wants"
    )]
    pub fn success(self) -> Self {
        assert!(self.code == Some(0), "{self}");
        self
    }

    /// Fails the test unless the program failed, and gives its [`text`](Self::text).
    #[track_caller]
    pub fn failure(self) -> String {
        assert!(self.code == Some(1), "expected a failure, but {self}");
        self.text()
    }

    /// Both outputs on one line, since the tools wrap their messages.
    pub fn text(&self) -> String {
        let words = self
            .stdout
            .split_whitespace()
            .chain(self.stderr.split_whitespace());
        words.collect::<Vec<_>>().join(" ")
    }

    /// Standard output of a successful run, as JSON.
    #[track_caller]
    pub fn json(self) -> Value {
        let run = self.success();
        serde_json::from_str(&run.stdout).unwrap_or_else(|error| panic!("{error}: {run}"))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            code,
            stdout,
            stderr,
            call,
        } = self;
        write!(f, "`{call}` ended with {code:?}\n{stdout}\n{stderr}")
    }
}
