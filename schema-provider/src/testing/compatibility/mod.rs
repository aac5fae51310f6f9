//! Whether a release breaks what users of the last one have written and stored.

mod breaks;
mod limits;
mod record;

use std::path::Path;
use std::{fs, io};

use crate::Server;
use crate::docs::{UPDATE_VARIABLE, is_update_requested};

/// The most breaks that one failure lists.
const LISTED: usize = 50;

/// Compares today's schemas with the record in `file`, which you commit.
///
/// With `UPDATE_SCHEMA=1` in the environment it writes the record, unless that would hide a break.
/// Do so at each release, since what the record lacks is not guarded. For a major release that may
/// break, delete the file first.
///
/// # Panics
///
/// With the path and the cure of each change that breaks a configuration or stored state, and if
/// there is no record.
#[track_caller]
pub fn assert_compatible<P>(server: &Server<P>, file: impl AsRef<Path>) {
    let (file, updates) = (file.as_ref(), is_update_requested());
    let name = file.display();
    match fs::read(file) {
        Ok(text) => {
            let recorded = serde_json::from_slice(&text)
                .ok()
                .filter(record::is_readable);
            let Some(recorded) = recorded else {
                panic!(
                    "{name} is no record that this release can read; restore it from version control"
                );
            };
            let mut breaks = breaks::between(&recorded, &record::of(&server.service));
            let count = breaks.len();
            breaks.truncate(LISTED);
            assert!(
                breaks.is_empty(),
                "{count} of the changes since {name} would break users:\n  {}\n\
                 For a major release, delete the file and run the test with {UPDATE_VARIABLE}=1.",
                breaks.join("\n  ")
            );
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => assert!(
            updates,
            "{name} does not exist; run the test with {UPDATE_VARIABLE}=1, and commit the file"
        ),
        Err(error) => panic!("cannot read {name}: {error}"),
    }
    if updates && let Err(error) = fs::write(file, compatibility_record(server)) {
        panic!("cannot write {name}: {error}");
    }
}

/// The record of today's schemas, as [`assert_compatible`] writes it.
///
/// It is JSON with an attribute a line, in which a struct stands once however often it is used.
pub fn compatibility_record<P>(server: &Server<P>) -> String {
    record::print(&record::of(&server.service))
}
