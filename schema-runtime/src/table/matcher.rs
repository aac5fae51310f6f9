//! Runs a pattern as a lazy DFA, since every label of every object goes through several.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use regex_automata::Input;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::nfa::thompson::{self, WhichCaptures};
use regex_automata::util::pool::Pool;
use regex_automata::util::syntax;

/// Holds a pattern once it is compiled.
#[derive(Debug, Default)]
pub struct PatternCache(OnceLock<Option<Arc<Matcher>>>);

impl PatternCache {
    /// Nothing is compiled until the first match.
    pub const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub(super) fn is_match(&self, portable: &str, text: &str) -> bool {
        // The macro has parsed the pattern and bounded its size, so compiling does not fail.
        let matcher = self.0.get_or_init(|| Matcher::shared(portable));
        matcher.as_ref().is_some_and(|it| it.is_match(text))
    }
}

#[derive(Debug)]
struct Matcher {
    dfa: DFA,
    caches: Pool<Option<Cache>>,
}

impl Matcher {
    /// Many fields repeat one pattern, which may take milliseconds to compile.
    fn shared(portable: &str) -> Option<Arc<Self>> {
        static COMPILED: Mutex<BTreeMap<String, Option<Arc<Matcher>>>> =
            Mutex::new(BTreeMap::new());
        let mut compiled = COMPILED.lock().unwrap_or_else(PoisonError::into_inner);
        let matcher = compiled.entry(portable.to_owned());
        (matcher.or_insert_with(|| Self::new(portable).map(Arc::new))).clone()
    }

    fn new(portable: &str) -> Option<Self> {
        let dfa = DFA::builder()
            .configure(DFA::config().skip_cache_capacity_check(true))
            .syntax(syntax::Config::new().nest_limit(1000))
            .thompson(thompson::Config::new().which_captures(WhichCaptures::None))
            .build(&with_ascii_boundaries(portable))
            .ok()?;
        let caches = Pool::new((|| None) as fn() -> _);
        Some(Self { dfa, caches })
    }

    /// With no limit on clearing its cache and no Unicode boundary, the search never gives up.
    fn is_match(&self, text: &str) -> bool {
        let mut cache = self.caches.get();
        let cache = cache.get_or_insert_with(|| self.dfa.create_cache());
        let found = self.dfa.try_search_fwd(cache, &Input::new(text));
        found.is_ok_and(|found| found.is_some())
    }
}

/// Go has no flag for this, so the portable form cannot say it.
fn with_ascii_boundaries(portable: &str) -> String {
    // Each piece is free of escaped backslashes.
    let pieces = portable.split(r"\\");
    let pieces = pieces.map(|it| it.replace(r"\b", r"(?-u:\b)").replace(r"\B", r"(?-u:\B)"));
    pieces.collect::<Vec<_>>().join(r"\\")
}

#[cfg(test)]
mod tests {
    use super::PatternCache;

    fn is_match(portable: &str, text: &str) -> bool {
        PatternCache::new().is_match(portable, text)
    }

    #[test]
    fn word_boundaries_are_ascii() {
        assert!(is_match(r"a\b", "aé"));
        assert!(!is_match(r"a\B", "aé"));
        assert!(is_match(r"^\\b\\\b", r"\b\a"));
    }

    #[test]
    fn no_match_starts_inside_a_character() {
        assert!(!is_match(r"\B", "aéa"));
        assert!(is_match(r"\B", "aééa"));
    }

    #[test]
    fn more_states_than_the_cache_holds_still_give_the_answer() {
        let bits = (0..20_000_u32).map(|number| format!("{number:b}"));
        let text: String = bits.collect();
        let tail = "0".repeat(24);
        assert!(is_match("1[01]{24}$", &format!("{text}1{tail}")));
        assert!(!is_match("1[01]{24}$", &format!("{text}0{tail}")));
    }
}
