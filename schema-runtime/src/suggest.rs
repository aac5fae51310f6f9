//! "Did you mean".

/// Beyond this no name is a slip for another, and comparing would be slow.
const LONGEST: usize = 256;

/// The candidate that `given` is most likely a slip for, if any is near.
///
/// Letter case does not count. How near is near enough may change between releases.
///
/// ```
/// use schema_runtime::did_you_mean;
///
/// assert_eq!(did_you_mean("replcas", ["selector", "replicas"]), Some("replicas"));
/// assert_eq!(did_you_mean("paused", ["selector", "replicas"]), None);
/// ```
pub fn did_you_mean<'a>(
    given: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    if given.len() > LONGEST {
        return None;
    }
    let lowercase = given.to_lowercase();
    let near = |candidate: &'a str| {
        let allowed = given.len().max(candidate.len()) / 3;
        let distance = (given.len().abs_diff(candidate.len()) <= allowed)
            .then(|| strsim::osa_distance(&lowercase, &candidate.to_lowercase()))?;
        (distance <= allowed).then_some((distance, candidate))
    };
    let nearest = candidates.into_iter().filter_map(near);
    Some(nearest.min_by_key(|(distance, _)| *distance)?.1)
}
