//! What a conversion adds.

/// What [`convert`](super::convert) adds to the plain resource blocks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub(super) import: bool,
    pub(super) no_wait: bool,
    pub(super) whole: bool,
}

impl Options {
    /// No `import` blocks, and the providers' own waits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Writes an `import` block beside each resource, to adopt objects that exist already.
    #[must_use]
    pub fn import(mut self, import: bool) -> Self {
        self.import = import;
        self
    }

    /// Turns off the Kubernetes provider's waits, such as for a rollout or a load balancer.
    #[must_use]
    pub fn no_wait(mut self, no_wait: bool) -> Self {
        self.no_wait = no_wait;
        self
    }

    /// Writes a `kubernetes_manifest` for an object that its typed resource cannot hold whole.
    #[must_use]
    pub fn whole(mut self, whole: bool) -> Self {
        self.whole = whole;
        self
    }
}
