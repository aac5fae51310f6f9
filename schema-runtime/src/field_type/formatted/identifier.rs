//! Paths, characters, ids and secrets.

use std::path::{Path, PathBuf};

use crate::table::format::Syntax;

formatted!(
    type PathBuf, "PathBuf",
    Syntax::new("a path", &["/var/lib/data", "logs//./today/"]).zero(""),
    parse: |text| Some(text.into()),
    print: |path| path.to_str().map(str::to_owned).ok_or("the path is not UTF-8"),
    meaning: |text| Some(Path::new(text).components().collect::<PathBuf>().to_str()?.to_owned()),
);

formatted!(type char, "char", Syntax::new("one character", &["a", ",", "\u{e9}"])
    .pattern("^(?s:.)$")
    .zero("\0"));

/// Part of a pattern, as a macro since `concat!` takes no constants.
#[cfg(feature = "uuid")]
macro_rules! hyphenated {
    () => {
        "[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}"
    };
}

#[cfg(feature = "uuid")]
formatted!(
    type uuid::Uuid, "Uuid",
    Syntax::new("a UUID", &["3f2b8c1e-7a4d-4e59-9c06-5d1f0b7a2e64", "{0B9E4D72-61C5-4F38-A7D0-92E3C8F15B4A}"])
        .pattern(concat!("^([0-9A-Fa-f]{32}|([Uu][Rr][Nn]:[Uu][Uu][Ii][Dd]:)?", hyphenated!(), r"|\{", hyphenated!(), r"\})$"))
        .zeros("(^|:)[0{}-]+$")
        .zero("00000000-0000-0000-0000-000000000000"),
);

#[cfg(feature = "secrecy")]
formatted!(
    type secrecy::SecretString, "SecretString",
    Syntax::new("", &["text"]).zero("").secret(),
    parse: |text| Some(text.into()),
    print: |secret| Ok(secrecy::ExposeSecret::expose_secret(secret).to_owned()),
);
