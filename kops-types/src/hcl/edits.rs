//! Changes to a resource that wait until it is made, so that it can take its attributes without a
//! copy once nothing reads them any more.

use schema_runtime::Value;
use schema_runtime::hcl::{Address, Error, Resource};

type Edit = Box<dyn FnOnce(&mut Resource) -> Result<&mut Resource, Error>>;

/// Each method stands for that of [`Resource`].
#[derive(Default)]
pub(super) struct Edits(Vec<Edit>);

impl Edits {
    pub(super) fn set(&mut self, path: &str, value: Value) {
        let path = path.to_owned();
        self.0.push(Box::new(move |it| it.set(&path, value)));
    }

    pub(super) fn refer(&mut self, path: &str, target: &Address, attribute: &'static str) {
        let (path, target) = (path.to_owned(), target.clone());
        (self.0).push(Box::new(move |it| it.refer(&path, &target, attribute)));
    }

    pub(super) fn comment(&mut self, path: &str, text: &str) {
        let (path, text) = (path.to_owned(), text.to_owned());
        self.0.push(Box::new(move |it| it.comment(&path, &text)));
    }

    pub(super) fn ignore_changes(&mut self, path: &str) {
        let path = path.to_owned();
        self.0.push(Box::new(move |it| it.ignore_changes(&path)));
    }

    pub(super) fn heading(&mut self, text: &str) {
        let text = text.to_owned();
        self.0.push(Box::new(move |it| Ok(it.heading(&text))));
    }

    pub(super) fn depends_on(&mut self, other: &Address) {
        let other = other.clone();
        self.0.push(Box::new(move |it| Ok(it.depends_on(&other))));
    }

    pub(super) fn import(&mut self, id: String) {
        self.0.push(Box::new(move |it| Ok(it.import(&id))));
    }

    pub(super) fn lead_with(&mut self, name: &'static str) {
        self.0.push(Box::new(move |it| Ok(it.lead_with(name))));
    }

    pub(super) fn apply(self, resource: &mut Resource) -> Result<(), Error> {
        (self.0.into_iter()).try_for_each(|edit| edit(resource).map(drop))
    }
}
