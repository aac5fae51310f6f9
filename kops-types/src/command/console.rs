//! Results on standard output, messages on standard error, and the exit status.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

/// What ends a subcommand early.
pub(crate) enum Failure {
    Input(String),
    Usage(String),
    ClosedPipe,
}

impl Failure {
    pub(crate) fn input(message: impl Display) -> Self {
        Self::Input(message.to_string())
    }

    pub(crate) fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }

    pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Self {
        Self::input(format_args!("{}: cannot write: {error}", path.display()))
    }

    pub(crate) fn not_generated(path: &Path) -> Self {
        Self::input(format_args!(
            "{}: this file was not generated; move it away, or choose another folder",
            path.display()
        ))
    }
}

#[derive(Default)]
pub(crate) struct Console {
    /// Whether a warning counts as an error.
    pub(crate) strict: bool,
    errors: usize,
}

impl Console {
    /// Prints a result as it is, with no line break added.
    #[expect(clippy::unused_self, reason = "all output goes through the console")]
    pub(crate) fn print(&mut self, text: impl Display) -> Result<(), Failure> {
        let mut stdout = BufWriter::with_capacity(64 << 10, io::stdout().lock());
        write!(stdout, "{text}")
            .and_then(|()| stdout.flush())
            .map_err(|error| match error.kind() {
                io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
                _ => Failure::input(format_args!("cannot write the result: {error}")),
            })
    }

    /// Reports bad input. The command goes on, and exits with 1.
    pub(crate) fn error(&mut self, message: impl Display) {
        self.errors += 1;
        tell("error", message);
    }

    pub(crate) fn warn(&mut self, message: impl Display) {
        if self.strict {
            self.error(message);
        } else {
            tell("warning", message);
        }
    }

    /// Warns of something that is no fault of the input, and so never an error.
    #[expect(clippy::unused_self, reason = "all output goes through the console")]
    pub(crate) fn advise(&mut self, message: impl Display) {
        tell("warning", message);
    }

    /// Reports a document's warnings, and says whether it may still be printed.
    pub(crate) fn tolerate(&mut self, warnings: impl IntoIterator<Item = impl Display>) -> bool {
        let errors_before = self.errors;
        for warning in warnings {
            self.warn(warning);
        }
        self.errors == errors_before
    }

    pub(crate) fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub(crate) fn finish(&mut self, outcome: Result<(), Failure>) -> ExitCode {
        match outcome {
            Ok(()) | Err(Failure::ClosedPipe) => {}
            Err(Failure::Input(message)) => self.error(message),
            Err(Failure::Usage(message)) => {
                self.error(message);
                return ExitCode::from(2);
            }
        }
        ExitCode::from(u8::from(self.has_errors()))
    }
}

fn tell(level: &str, message: impl Display) {
    // With standard error closed there is nobody left to tell.
    let _ = io::stderr().write_all(format!("{level}: {message}\n").as_bytes());
}
