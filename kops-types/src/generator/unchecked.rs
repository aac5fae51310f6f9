//! What a definition demands and the structs do not check.

use super::model::Path;
use super::place::Place;

/// How many paths one warning names.
const MOST_SHOWN: usize = 4;

#[derive(Default)]
pub(super) struct Unchecked(Vec<Group>);

/// The places of which the same is said.
struct Group {
    message: String,
    first: String,
    paths: Vec<String>,
}

impl Unchecked {
    /// Nobody writes a status through Terraform, so nothing in it needs a check.
    pub(super) fn note(&mut self, place: &Place<'_>, path: &Path, message: String) {
        if path.is_in_status() {
            return;
        }
        let path = match path.to_string() {
            whole if whole.is_empty() => "the object".to_owned(),
            path => path,
        };
        match self.0.iter_mut().find(|group| group.message == message) {
            Some(group) if group.paths.last() == Some(&path) => {}
            Some(group) => group.paths.push(path),
            None => self.0.push(Group {
                message,
                first: place.to_string(),
                paths: vec![path],
            }),
        }
    }

    pub(super) fn leave(&mut self, place: &Place<'_>, path: &Path, what: &str) {
        self.note(place, path, format!("only the server checks {what}"));
    }

    pub(super) fn warnings(self, kind: &str) -> Vec<String> {
        let warning = |mut group: Group| {
            let more = match group.paths.len().saturating_sub(MOST_SHOWN) {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            group.paths.truncate(MOST_SHOWN);
            let (first, paths) = (group.first, group.paths.join(", "));
            format!("{first}: {kind}: {}, at {paths}{more}", group.message)
        };
        self.0.into_iter().map(warning).collect()
    }
}
