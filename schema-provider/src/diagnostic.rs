//! Errors and warnings for the user.

use std::error::Error;
use std::fmt;

use schema_runtime::Path;

/// The result of an author's function.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// A message for the user: an error when it is returned, a warning when it is
/// [passed on](crate::Context::warn).
///
/// `?` converts any error type, `String` and `&str`. The sensitive values of the call are blanked
/// out of the text before Terraform gets it.
///
/// A type that `?` makes of every error cannot be an [`Error`] itself, as with `anyhow`. Where one
/// is wanted, use [`into_error`](Self::into_error), or `?` into `Box<dyn Error + Send + Sync>`.
///
/// ```
/// use schema_provider::Diagnostic;
///
/// let error = Diagnostic::new("The name is taken")
///     .detail("Choose another, or import the object that has it.")
///     .at("metadata.name");
/// assert!(error.to_string().starts_with("metadata.name: The name is taken"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub(crate) summary: String,
    pub(crate) detail: String,
    pub(crate) path: Path,
}

impl Diagnostic {
    /// A diagnostic with this one-line summary.
    #[must_use]
    pub fn new(summary: impl Into<String>) -> Self {
        Self {
            summary: summary.into(),
            detail: String::new(),
            path: Path::default(),
        }
    }

    /// Sets the longer text: the cause, and what to do.
    #[must_use]
    pub fn detail(mut self, detail: impl Into<String>) -> Self {
        self.detail = detail.into();
        self
    }

    /// Points at an attribute, such as `spec[0].port[1].name` or `labels["app"]`.
    ///
    /// The `[0]` after a block of at most one may be left out. Terraform shows the lines of the
    /// configuration for as much of the path as it can follow.
    #[must_use]
    pub fn at(self, path: impl AsRef<str>) -> Self {
        let (Ok(path) | Err(path)) = Path::parse(path.as_ref());
        self.at_path(path)
    }

    /// The first line.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// What [`detail`](Self::detail) set, or `""`.
    pub fn detail_text(&self) -> &str {
        &self.detail
    }

    /// The attribute that it points at. It has no steps if there is none.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The diagnostic as an [`Error`], of which `?` makes this very diagnostic again.
    pub fn into_error(self) -> impl Error + Send + Sync + 'static {
        DiagnosticError(self)
    }

    pub(crate) fn at_path(mut self, path: Path) -> Self {
        self.path = path;
        self
    }
}

/// The error is the summary, and its sources are the detail.
impl<E: Into<Box<dyn Error>>> From<E> for Diagnostic {
    fn from(error: E) -> Self {
        let error = match error.into().downcast::<DiagnosticError>() {
            Ok(own) => return own.0,
            Err(other) => other,
        };
        let sources = std::iter::successors(error.source(), |&source| source.source());
        let mut texts = vec![error.to_string()];
        for text in sources.map(ToString::to_string) {
            // Many errors print their source as well as returning it.
            if !texts.last().is_some_and(|outer| outer.ends_with(&text)) {
                texts.push(text);
            }
        }
        Self::new(texts.remove(0)).detail(texts.join(": "))
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.steps().is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.summary)?;
        if !self.detail.is_empty() {
            write!(f, ": {}", self.detail)?;
        }
        Ok(())
    }
}

impl From<Diagnostic> for Box<dyn Error + Send + Sync> {
    fn from(diagnostic: Diagnostic) -> Self {
        Box::new(diagnostic.into_error())
    }
}

#[derive(Debug)]
struct DiagnosticError(Diagnostic);

impl fmt::Display for DiagnosticError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for DiagnosticError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug)]
    struct Wrapped(&'static str, std::io::Error);

    impl fmt::Display for Wrapped {
        fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }
    }

    impl Error for Wrapped {
        fn source(&self) -> Option<&(dyn Error + 'static)> {
            Some(&self.1)
        }
    }

    #[test]
    fn a_source_is_said_once() {
        for outer in ["no login", "no login: wrong password"] {
            let error = Wrapped(outer, std::io::Error::other("wrong password"));
            let said = Diagnostic::from(error).to_string();
            assert_eq!(said, "no login: wrong password");
        }
    }

    #[test]
    fn a_diagnostic_passes_through_an_error_whole() {
        let diagnostic = Diagnostic::new("Taken").detail("Rename it.").at("a.b");
        assert_eq!(
            Diagnostic::from(diagnostic.clone().into_error()),
            diagnostic
        );
        let boxed: Box<dyn Error + Send + Sync> = diagnostic.into();
        assert_eq!(boxed.to_string(), "a.b: Taken: Rename it.");
    }
}
