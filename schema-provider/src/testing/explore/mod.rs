//! Tests a resource on configurations that nobody wrote.

mod edits;
mod options;
mod shrink;
mod trial;
mod walk;

pub use self::options::Exploration;
pub use self::walk::Explored;
use super::Harness;
use super::failure::passed;

impl Harness {
    /// Walks a resource through drawn configurations, each a small edit of the one before.
    ///
    /// After each apply the plan must be empty and an import must give the same state. After each
    /// update, a `read` of the state from before it must find the change. At the end, `delete`
    /// must leave nothing.
    ///
    /// The configurations hold any text and number that the schema allows, so aim the provider at
    /// a backend that may be lost. They are the same on every run; the environment variable
    /// `EXPLORE_SEED` picks others.
    ///
    /// # Panics
    ///
    /// When a check fails, with the least configurations that show it.
    #[track_caller]
    #[allow(clippy::must_use_candidate, reason = "the checks are the point")]
    pub fn explore(&self, resource: &str) -> Explored {
        self.explore_with(resource, Exploration::new())
    }

    /// [`explore`](Self::explore), for an API that needs some help.
    ///
    /// # Panics
    ///
    /// As `explore` does, and when fewer than a quarter of the steps could be applied.
    #[track_caller]
    #[expect(clippy::needless_pass_by_value, reason = "it is built in the call")]
    pub fn explore_with(&self, resource: &str, options: Exploration<'_>) -> Explored {
        passed(resource, self.client.configure());
        match walk::walk(self, resource, &options) {
            Ok(explored) => explored,
            Err(report) => panic!("{resource}: {report}"),
        }
    }
}
