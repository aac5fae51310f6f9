//! What Rust and Terraform call each key, struct and kind.
//!
//! The names of fields end up in users' configurations and state, so their rules never change.

use std::collections::HashSet;

use proc_macro2::{Ident, Span};

use super::model::{Model, Path, Step, Struct, Use};

/// What Terraform or the object's own fields have taken at the root of a resource.
const TAKEN_AT_ROOT: &str = "connection count depends_on for_each id lifecycle locals metadata \
    other_fields provider provisioner timeouts";

/// What the prelude has, or a generated module imports.
const TAKEN_TYPES: &str = "AsMut AsRef BTreeMap Box Bytes Clone ClusterMetadata Collection Copy \
    Debug Default DeleteTimeout Description Drop Eq Err Extend Fn From Hash IntOrString Into \
    Iterator Json Kind Map Metadata None Ok Option Ord PartialEq PartialOrd Quantity Result Self \
    Send Sized Some String Sync Time ToOwned ToString Value Vec";

/// Files with a job of their own, the crates that `main` names, and what Windows has no file for.
const TAKEN_MODULES: &str = "alloc aux con core kops_types lib main nul prn schema_kube \
    schema_runtime serde serde_json std";

/// A struct's name has at most so many words of one key.
const MOST_WORDS: usize = 4;

fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|listed| listed == word)
}

/// In lower case. An acronym keeps its plural and its version: `externalIPs`, `enableIPv6`.
fn words(key: &str) -> Vec<String> {
    let mut words = Vec::new();
    for run in key.split(|letter: char| !letter.is_ascii_alphanumeric()) {
        let (bytes, mut start) = (run.as_bytes(), 0);
        for at in 1..bytes.len() {
            let starts_word = match bytes[at - 1..] {
                [_, letter, ..] if !letter.is_ascii_uppercase() => false,
                [before, ..] if !before.is_ascii_uppercase() => true,
                [_, _, b's'] | [_, _, b's', b'A'..=b'Z', ..] | [_, _, b'v', b'0'..=b'9', ..] => {
                    false
                }
                [_, _, next, ..] => next.is_ascii_lowercase(),
                _ => false,
            };
            if starts_word {
                words.push(&run[start..at]);
                start = at;
            }
        }
        words.push(&run[start..]);
    }
    let words = words.into_iter().filter(|word| !word.is_empty());
    words.map(str::to_ascii_lowercase).collect()
}

pub(super) fn snake_case(key: &str) -> String {
    match words(key).join("_") {
        name if name.is_empty() => "field".to_owned(),
        name if name.starts_with(|first: char| first.is_ascii_digit()) => format!("_{name}"),
        name => name,
    }
}

fn pascal_case<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let capitalized = |word: &str| {
        let (first, rest) = word.split_at(word.len().min(1));
        first.to_ascii_uppercase() + rest
    };
    words.into_iter().map(capitalized).collect()
}

/// Clippy takes a name of single letters, such as `XYZ`, for an acronym.
fn without_acronym(mut name: String) -> String {
    if name.len() > 2 && name.bytes().all(|letter| letter.is_ascii_uppercase()) {
        name[1..].make_ascii_lowercase();
    }
    name
}

fn is_keyword(name: &str) -> bool {
    name == "gen" || syn::parse_str::<Ident>(name).is_err()
}

pub(super) struct FieldName {
    pub(super) rust: Ident,
    /// Terraform's name, where Rust cannot spell it.
    pub(super) terraform: Option<String>,
    /// Whether serde makes the key of the Rust name by itself.
    pub(super) gives_key: bool,
}

/// One for each field. Of keys that are alike in snake case, the later ones are numbered.
pub(super) fn of_fields(declared: &Struct, is_root: bool) -> Vec<FieldName> {
    let wanted = |key: &str| match snake_case(key) {
        name if is_root && lists(TAKEN_AT_ROOT, &name) => name + "_",
        name => name,
    };
    let keys: Vec<_> = declared.fields.iter().map(|field| &*field.key).collect();
    let mut names: Vec<_> = keys.iter().map(|key| wanted(key)).collect();
    let mut order: Vec<_> = (0..keys.len()).collect();
    order.sort_by_key(|&at| (camel_case(&names[at]) != keys[at], names[at] != keys[at]));
    let mut taken = HashSet::new();
    order.retain(|&at| !taken.insert(names[at].clone()));
    for at in order {
        let stem = names[at].trim_end_matches('_');
        names[at] = first_free((2..).map(|number| format!("{stem}_{number}")), &mut taken);
    }
    let finish = |(name, key): (String, &str)| {
        let cannot_be_raw = matches!(&*name, "crate" | "self" | "super");
        FieldName {
            rust: match &name {
                _ if cannot_be_raw => ident(&format!("{name}_")),
                name if is_keyword(name) => Ident::new_raw(name, Span::call_site()),
                name => ident(name),
            },
            gives_key: camel_case(&name) == key,
            terraform: cannot_be_raw.then_some(name),
        }
    };
    names.into_iter().zip(keys).map(finish).collect()
}

/// As serde makes it.
fn camel_case(name: &str) -> String {
    let mut name = pascal_case(name.split('_'));
    name[..1].make_ascii_lowercase();
    name
}

pub(super) fn ident(name: &str) -> Ident {
    Ident::new(name, Span::call_site())
}

/// The candidates must not run out.
fn first_free(mut candidates: impl Iterator<Item = String>, taken: &mut HashSet<String>) -> String {
    (candidates.find(|name| taken.insert(name.clone()))).unwrap_or_default()
}

pub(super) fn of_kind(kind: &str) -> String {
    match without_acronym(pascal_case(words(kind).iter().map(String::as_str))) {
        name if lists(TAKEN_TYPES, &name) => name + "Object",
        name => name,
    }
}

pub(super) fn of_module(name: &str) -> String {
    if is_keyword(name) || lists(TAKEN_MODULES, name) {
        format!("{name}_kind")
    } else {
        name.to_owned()
    }
}

/// One for each struct: its key if that is free, else with a key further out before it. The
/// structs nearest to the root choose first.
pub(super) fn of_structs(model: &Model, root: &str) -> Vec<Ident> {
    let mut taken: HashSet<_> = TAKEN_TYPES.split(' ').map(str::to_owned).collect();
    taken.insert(root.to_owned());
    let mut order: Vec<_> = (0..model.structs.len()).collect();
    order.sort_by_key(|&id| nearest(&model.structs[id].1).0.len());
    let mut names = vec![ident(root); order.len()];
    for id in order {
        let uses = &model.structs[id].1;
        let mut outer = key_words(nearest(uses));
        let own = outer.pop().unwrap_or_default();
        let join = |words: &[String]| pascal_case(words.iter().map(String::as_str));
        let name = join(&shared_ending(own, uses));
        let is_part_of_root = outer.is_empty() && matches!(&*name, "Spec" | "Status");
        let prefixes = outer.iter().rev().map(|words| join(words));
        let prefixes = prefixes.filter(|it| it != "Spec").chain([root.to_owned()]);
        let candidates = (Some(name.clone()).filter(|_| !is_part_of_root).into_iter())
            .chain(prefixes.map(|prefix| prefix + &name))
            .chain((2..).map(|number| format!("{root}{name}{number}")))
            .filter(|it| it.starts_with(|first: char| first.is_ascii_alphabetic()))
            .map(without_acronym);
        names[id] = ident(&first_free(candidates, &mut taken));
    }
    names
}

pub(super) fn nearest(uses: &[Use]) -> &Path {
    static ROOT: Path = Path(Vec::new());
    let paths = uses.iter().map(|it| &it.path);
    paths.min_by_key(|path| path.0.len()).unwrap_or(&ROOT)
}

/// The words of each key, with that of a collection in the singular.
fn key_words(path: &Path) -> Vec<Vec<String>> {
    let mut keys = Vec::new();
    for (position, step) in path.0.iter().enumerate() {
        let Step::Key(key) = step else { continue };
        let mut words = words(key);
        if words.len() > MOST_WORDS {
            words.truncate(MOST_WORDS - 1);
        }
        match words.last_mut() {
            Some(last) if path.0.get(position + 1) == Some(&Step::Item) => *last = singular(last),
            Some(_) => {}
            None => words.push("field".to_owned()),
        }
        keys.push(words);
    }
    keys
}

/// `livenessProbe` and `startupProbe` hold a `Probe`. Keys that share no ending give way to the
/// most common.
fn shared_ending(mut own: Vec<String>, uses: &[Use]) -> Vec<String> {
    let keys: Vec<_> = (uses.iter().filter_map(|it| key_words(&it.path).pop())).collect();
    let is_shared = |&start: &usize| keys.iter().all(|words| words.ends_with(&own[start..]));
    if let Some(start) = (0..own.len()).find(is_shared) {
        return own.split_off(start);
    }
    let count = |words: &&Vec<String>| keys.iter().filter(|other| other == words).count();
    let most_common = keys.iter().chain([&own]).max_by_key(count);
    most_common.cloned().unwrap_or_default()
}

fn singular(word: &str) -> String {
    let endings = [
        ("ies", "y"),
        ("sses", "ss"),
        ("ches", "ch"),
        ("xes", "x"),
        ("iases", "ias"),
        ("tuses", "tus"),
        ("ss", "ss"),
        ("us", "us"),
        ("s", ""),
    ];
    let shortened = |(plural, singular)| Some(word.strip_suffix(plural)?.to_owned() + singular);
    let found = endings.into_iter().find_map(shortened);
    found.filter(|it| it.len() > 2).unwrap_or(word.to_owned())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_key_becomes_the_name_that_a_person_would_write() {
        let cases = [
            ("HTTPRoute", "http_route"),
            ("BackendTLSPolicy", "backend_tls_policy"),
            ("externalIPs", "external_ips"),
            ("podCIDRsOverride", "pod_cidrs_override"),
            ("enableIPv6", "enable_ipv6"),
            ("TLSSecret", "tls_secret"),
            ("s3Bucket", "s3_bucket"),
            ("x-forwarded.for", "x_forwarded_for"),
            ("$ref", "ref"),
            ("3scale", "_3scale"),
            ("größe", "gr_e"),
            ("*", "field"),
        ];
        for (key, name) in cases {
            assert_eq!(super::snake_case(key), name);
        }
    }
}
