//! The seeded source of every choice.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

pub(super) struct Random(TestRunner);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        // ChaCha spreads a small seed over the state of XorShift, which is far quicker unoptimized.
        let spread = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.to_le_bytes().repeat(4));
        let state = Self::from_rng(spread).draw(proptest::num::u128::ANY);
        Self::from_rng(TestRng::from_seed(
            RngAlgorithm::XorShift,
            &state.to_le_bytes(),
        ))
    }

    fn from_rng(rng: TestRng) -> Self {
        Self(TestRunner::new_with_rng(Config::default(), rng))
    }

    pub(super) fn draw<S: Strategy>(&mut self, strategy: S) -> S::Value {
        strategy
            .new_tree(&mut self.0)
            .expect("a strategy without a filter always gives a value")
            .current()
    }

    pub(super) fn chance(&mut self, probability: f64) -> bool {
        probability > 0.0 && self.draw(0.0..1.0) < probability
    }

    pub(super) fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.draw(0..items.len())])
    }
}
