//! The names that a version has for the fields of one mapping.

use super::rule::Rule;
use crate::manifest::path::Path;

/// The fields that may stand beside the key at `path` of a manifest, where the internal type has
/// those of `internal`.
pub(in crate::manifest) fn fields_beside(
    path: &Path,
    rules: &'static [Rule],
    internal: &[&'static str],
) -> Vec<&'static str> {
    let keys: Vec<_> = path.keys().collect();
    let mut fields = internal.to_vec();
    if let ["spec", parent @ .., _] = &keys[..] {
        respell(&mut fields, rules, parent);
    }
    fields
}

/// `parent` leads from the mapping that `rules` apply to, to the one whose fields these are.
fn respell(fields: &mut Vec<&'static str>, rules: &'static [Rule], parent: &[&str]) {
    let beyond_parent = |keys: &'static str| {
        (parent.iter()).try_fold(keys, |rest, key| rest.strip_prefix(key)?.strip_prefix('.'))
    };
    for rule in rules {
        let (gained, lost) = match rule {
            Rule::Within(keys, rules) => {
                if let Some(rest) = parent.strip_prefix(&keys.split('.').collect::<Vec<_>>()[..]) {
                    respell(fields, rules, rest);
                }
                continue;
            }
            Rule::Moved(from, to) | Rule::Inverted(from, to) => {
                (Some(from), std::slice::from_ref(to))
            }
            Rule::OnCloud(from, ..) | Rule::Disables(from, _) => (Some(from), &[][..]),
            Rule::Lacks(lacking) => (None, *lacking),
            Rule::Gathers(lacking) => (None, std::slice::from_ref(lacking)),
            _ => continue,
        };
        fields.retain(|field| !lost.iter().any(|keys| beyond_parent(keys) == Some(field)));
        fields.extend(gained.and_then(|keys| beyond_parent(keys)?.split('.').next()));
    }
}
