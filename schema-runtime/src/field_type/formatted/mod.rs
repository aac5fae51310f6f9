//! Strings of a known format: standard types, and those of other crates.
//!
//! A type is one `formatted!`, whose [`Syntax`] is all that errors, docs, HCL and the round-trip
//! checks need.

/// The impls for a type that has `parse`, from text to an `Option`, and `print`, to text or to the
/// reason why there is none. `meaning` prints values alike that differ only in spelling.
macro_rules! formatted {
    (
        $(for[$($generics:tt)*] where[$($bounds:tt)*])? type $type:ty, $name:literal, $syntax:expr,
        parse: $parse:expr,
        print: $print:expr
        $(, meaning: $meaning:expr)? $(,)?
    ) => {
        impl<$($($generics)*)?> $crate::flatten::Printable for $type $(where $($bounds)*)? {
            fn print(&self) -> Result<String, &'static str> {
                let print: fn(&Self) -> Result<String, &'static str> = $print;
                print(self)
            }
        }

        impl<$($($generics)*)?> $crate::field_type::formatted::Formatted for $type $(where $($bounds)*)? {
            const NAME: &'static str = $name;
            const SYNTAX: &'static $crate::table::format::Syntax = &$syntax;

            fn parse(text: &str) -> Option<Self> {
                let parse: fn(&str) -> Option<Self> = $parse;
                parse(text)
            }

            $(fn canonical(text: &str) -> Option<String> {
                let meaning: fn(&str) -> Option<String> = $meaning;
                meaning(text)
            })?
        }

        impl<$($($generics)*)?> $crate::field_type::FieldType for $type $(where $($bounds)*)? {
            const ATTRIBUTE_SHAPE: $crate::table::shape::Shape =
                <Self as $crate::field_type::formatted::Formatted>::SHAPE;

            fn read_attribute(
                out: &mut Option<Self>,
                input: &mut $crate::expand::Input<'_>,
                place: $crate::expand::Place,
                context: &mut $crate::expand::Context,
            ) -> Result<(), $crate::expand::Missed> {
                *out = Some($crate::field_type::formatted::read(input, place, context)?);
                Ok(())
            }

            fn view_attribute(&self) -> $crate::flatten::View<'_> {
                $crate::flatten::View::Printable(self)
            }
        }
    };
    // Through `FromStr` and `Display`.
    (type $type:ty, $name:literal, $syntax:expr $(,)?) => {
        formatted!(type $type, $name, $syntax, parse: |text| text.parse().ok(), print: |value| Ok(value.to_string()));
    };
}

#[cfg(feature = "chrono")]
mod chrono;
mod identifier;
#[cfg(feature = "jiff")]
mod jiff;
mod network;
mod time;

use crate::expand::scalar::read_formatted;
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::Printable;
use crate::table::format::{Format, Syntax, TextType};
use crate::table::shape::Shape;

trait Formatted: Printable + Sized {
    const NAME: &'static str;
    const SYNTAX: &'static Syntax;
    const TYPE: &'static TextType = &TextType::known(Self::NAME, Self::canonical, Self::SYNTAX);
    const SHAPE: Shape = Shape::String(Format::Text(Self::TYPE));

    fn parse(text: &str) -> Option<Self>;

    fn canonical(text: &str) -> Option<String> {
        Self::parse(text)?.print().ok()
    }
}

fn read<T: Formatted>(input: &Input<'_>, place: Place, context: &mut Context) -> Result<T, Missed> {
    read_formatted(input, place, context, T::TYPE, T::parse)
}
