//! The derive in surroundings that break careless macros.

#![deny(warnings, clippy::pedantic, clippy::nursery, unused_qualifications)]

use serde_json::json;

/// Every kind of output, for each test to expand in its own surroundings.
macro_rules! every_kind_of_type {
    ($($runtime:tt)*) => {
        #[derive(Schema, Debug, PartialEq, Eq, Default)]
        #[schema($($runtime)*)]
        enum Protocol {
            #[default]
            Tcp,
            #[schema(other)]
            Other(::std::string::String),
        }

        #[derive(Schema, Debug, PartialEq, Eq, Default)]
        #[schema($($runtime)*)]
        struct Id(u8);

        #[derive(Schema, Debug, PartialEq, Eq)]
        #[schema(text, $($runtime)*)]
        struct Octal(u8);

        impl ::std::str::FromStr for Octal {
            type Err = ::std::num::ParseIntError;
            fn from_str(text: &str) -> ::std::result::Result<Self, Self::Err> {
                u8::from_str_radix(text, 8).map(Self)
            }
        }

        impl ::std::fmt::Display for Octal {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                write!(f, "{:o}", self.0)
            }
        }

        #[derive(Schema, Debug, PartialEq, Eq)]
        #[schema($($runtime)*)]
        enum Source {
            Empty,
            Named(::std::string::String),
            Disk { size: u8 },
        }

        #[derive(Schema, Debug, PartialEq, Eq)]
        #[schema($($runtime)*)]
        struct Base {
            id: Id,
        }

        mod negated {
            #[allow(clippy::trivially_copy_pass_by_ref)]
            pub(super) const fn flatten(value: &bool) -> bool {
                !*value
            }

            #[allow(clippy::unnecessary_wraps)]
            pub(super) const fn expand(value: bool) -> Result<bool, String> {
                Ok(!value)
            }
        }

        fn short(name: &str) -> ::std::result::Result<(), &'static str> {
            (name.len() < 9).then_some(()).ok_or("too long")
        }

        const LAST_PORT: u16 = 9000;

        #[derive(Schema, Debug, PartialEq, Eq)]
        #[schema(rule(check = Self::is_sound, message = "unsound"), at_least_one_of(name, mode), $($runtime)*)]
        struct Everything {
            #[schema(inline)]
            base: Base,
            #[schema(validate = short, equivalent = str::eq_ignore_ascii_case, pattern = "^[a-zA-Z]+$", length = 1..)]
            name: ::std::option::Option<::std::string::String>,
            #[schema(default = 80, range = 1..=LAST_PORT, force_new_if = PartialOrd::gt)]
            port: u16,
            #[schema(default = Protocol::Tcp)]
            protocol: Protocol,
            mode: ::std::option::Option<Octal>,
            #[schema(required)]
            source: Source,
            #[schema(with = negated)]
            off: bool,
            #[schema(skip)]
            cached: u8,
        }

        impl Everything {
            const fn is_sound(&self) -> bool {
                self.port != 13
            }
        }

        #[test]
        fn every_kind_of_type_works() {
            let state = super::json!({
                "id": 1, "name": "Web", "port": 80, "protocol": "Udp", "mode": "017", "off": false,
                "source": [{ "empty": [], "named": null, "disk": [{ "size": 3 }] }],
            });
            let value = Everything::expand(&state).unwrap();
            assert_eq!((&value.source, value.off, value.cached), (&Source::Disk { size: 3 }, true, 0));
            assert_eq!(value.flatten()["mode"], "17");
            assert_eq!(value.flatten_over(&state), state);
            assert_eq!(Everything::expand_json(&value.flatten_json()).unwrap(), value);
        }
    };
}

mod with_the_prelude_shadowed {
    #![allow(dead_code, non_camel_case_types)]

    use schema_runtime::Schema;

    struct Option;
    struct Result;
    struct Some;
    struct None;
    struct Ok;
    struct Err;
    struct Vec;
    struct String;
    struct Box;
    struct FnMut;
    trait Default {}
    mod core {}
    mod std {}

    every_kind_of_type!();
}

mod with_the_runtime_renamed {
    use facade::terraform::Schema;

    mod facade {
        pub(super) use schema_runtime as terraform;
    }

    every_kind_of_type!(crate = facade::terraform);
}

mod through_aliases_and_generics {
    use std::collections::BTreeMap;

    use schema_runtime::{Schema, Scope};

    use super::json;

    type Maybe<T> = Option<T>;
    type Labels = BTreeMap<String, String>;

    fn not_root(user: &str) -> Result<(), &'static str> {
        (user != "root").then_some(()).ok_or("choose another user")
    }

    #[derive(Schema, Debug, Default, PartialEq, Eq)]
    struct Aliased {
        enabled: Maybe<bool>,
        #[schema(keys(length = 1..))]
        labels: Labels,
        #[schema(validate = not_root)]
        user: Maybe<String>,
        r#type: Maybe<String>,
    }

    #[derive(Schema, Debug, PartialEq, Eq)]
    enum Either<A, B> {
        Left(A),
        Right { items: Vec<B> },
    }

    #[derive(Schema, Debug, PartialEq, Eq)]
    struct Wrapper<S, T: Copy, Hidden, const N: usize>
    where
        S: Sized,
    {
        #[schema(inline)]
        spec: S,
        #[schema(range = 1..=9)]
        plain: T,
        #[schema(length = ..=N)]
        many: Vec<T>,
        either: Option<Either<T, String>>,
        #[schema(skip)]
        hidden: std::marker::PhantomData<Hidden>,
    }

    #[test]
    fn an_alias_is_what_it_stands_for() {
        let value = Aliased::expand(&json!({ "enabled": false, "labels": { "a": "b" } })).unwrap();
        assert_eq!(
            (value.enabled, value.labels.len(), value.user),
            (Some(false), 1, None)
        );
        let error = Aliased::expand(&json!({ "user": "root" })).unwrap_err();
        assert_eq!(error.to_string(), "user: choose another user");
    }

    #[test]
    fn a_raw_identifier_loses_its_prefix() {
        let attribute = Aliased::schema()
            .block(Scope::Resource)
            .attribute("type")
            .unwrap();
        assert_eq!(attribute.api_name(), "type");
        assert_eq!(
            Aliased::expand(&json!({ "type": "a" }))
                .unwrap()
                .r#type
                .as_deref(),
            Some("a")
        );
    }

    #[test]
    fn a_generic_struct_takes_its_arguments_types() {
        type Concrete = Wrapper<Aliased, u8, std::fs::File, 2>;
        let state = json!({ "type": "a", "plain": 2, "many": [1], "either": { "right": { "items": ["x"] } } });
        let value = Concrete::expand(&state).unwrap();
        assert_eq!(
            value.either,
            Some(Either::Right {
                items: vec!["x".to_owned()]
            })
        );
        assert_eq!(value.flatten()["type"], "a");
        let error = Concrete::expand(&json!({ "plain": 10, "many": [1, 2, 3] })).unwrap_err();
        let paths: Vec<_> = error
            .problems()
            .iter()
            .map(|problem| problem.path().to_string())
            .collect();
        assert_eq!(paths, ["many", "plain"]);
    }
}

mod beside_other_traits {
    use schema_runtime::Schema;

    trait Stored {
        const TABLE: &str;
        fn read() -> u8;
        fn build() -> u8;
    }

    #[derive(Schema)]
    struct Note {}

    impl Stored for Note {
        const TABLE: &str = "notes";

        fn read() -> u8 {
            1
        }

        fn build() -> u8 {
            2
        }
    }

    #[test]
    fn a_bound_on_schema_brings_no_everyday_name() {
        fn names<T: Schema + Stored>() -> (&'static str, u8, u8) {
            (T::TABLE, T::read(), T::build())
        }
        assert_eq!(names::<Note>(), ("notes", 1, 2));
    }
}
