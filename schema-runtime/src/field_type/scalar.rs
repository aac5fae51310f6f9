//! Bools, numbers and strings.

use std::borrow::Cow;
use std::num::NonZero;
use std::sync::Arc;

use serde_json::{Map, Value};

use super::FieldType;
use crate::expand::dynamic::read_dynamic;
use crate::expand::scalar::{
    read_bool, read_float, read_integer, read_json, read_json_object, read_scalar, read_text,
    unparsable,
};
use crate::expand::{Context, Input, Missed, Place};
use crate::flatten::{Printable, View};
use crate::table::shape::Shape;
use crate::table::{Format, NumberKind};
use crate::{Bytes, Duration, Dynamic, IntOrString, Quantity};

/// One impl from a shape, a reader and a view.
macro_rules! scalar {
    ($type:ty, $shape:expr, |$input:ident, $place:ident, $context:ident| $read:expr, |$value:ident| $view:expr) => {
        impl FieldType for $type {
            const ATTRIBUTE_SHAPE: Shape = $shape;

            #[inline]
            fn read_attribute(
                out: &mut Option<Self>,
                $input: &mut Input<'_>,
                $place: Place,
                $context: &mut Context,
            ) -> Result<(), Missed> {
                *out = Some($read?);
                Ok(())
            }

            #[inline]
            fn view_attribute(&self) -> View<'_> {
                let $value = self;
                $view
            }
        }
    };
}

macro_rules! integers {
    ($view:ident: $($type:ty),*) => {$(
        #[allow(clippy::cast_lossless, clippy::cast_possible_truncation, clippy::cast_possible_wrap, clippy::cast_sign_loss)]
        const _: () = {
            const MIN: i64 = <$type>::MIN as i64;
            const MAX: u64 = <$type>::MAX as u64;
            scalar!(
                $type,
                Shape::Number(NumberKind::Integer { min: MIN, max: MAX, skips_zero: false }),
                |input, place, context| read_integer(input, place, context, MIN, MAX).map(|value| value as $type),
                |value| View::$view(*value as _)
            );

            const LEAST: i64 = NonZero::<$type>::MIN.get() as i64;
            scalar!(
                NonZero<$type>,
                Shape::Number(NumberKind::Integer { min: LEAST, max: MAX, skips_zero: LEAST < 0 }),
                |input, place, context| {
                    let value = read_integer(input, place, context, LEAST, MAX)?;
                    Self::new(value as $type).ok_or_else(|| context.zero_refused(input))
                },
                |value| View::$view(value.get() as _)
            );
        };
    )*};
}

integers!(Signed: i8, i16, i32, i64, isize);
integers!(Unsigned: u8, u16, u32, u64, usize);

scalar!(
    bool,
    Shape::Bool,
    |input, place, context| read_bool(input, place, context),
    |value| View::Bool(*value)
);

scalar!(
    f64,
    Shape::Number(NumberKind::F64),
    |input, place, context| read_float(input, place, context, |value| value),
    |value| View::F64(*value)
);

scalar!(
    f32,
    Shape::Number(NumberKind::F32),
    |input, place, context| read_float(input, place, context, |value| narrow(value).into())
        .map(narrow),
    |value| View::F32(*value)
);

#[allow(
    clippy::cast_possible_truncation,
    reason = "the reader refuses what does not fit"
)]
fn narrow(value: f64) -> f32 {
    value as f32
}

macro_rules! strings {
    ($($type:ty),*) => {$(
        impl FieldType for $type {
            const ATTRIBUTE_SHAPE: Shape = Shape::String(Format::Plain);
            const SORTS_AS_TEXT: bool = true;
            const DEFAULTS_TO_EMPTY: bool = true;

            #[inline]
            fn read_attribute(
                out: &mut Option<Self>,
                input: &mut Input<'_>,
                place: Place,
                context: &mut Context,
            ) -> Result<(), Missed> {
                *out = Some(read_text(input, place, context)?.into_owned().into());
                Ok(())
            }

            #[inline]
            fn view_attribute(&self) -> View<'_> {
                View::Text(self)
            }

            #[inline]
            fn is_empty_attribute(&self) -> bool {
                self.is_empty()
            }
        }
    )*};
}

strings!(String, Box<str>, Arc<str>, Cow<'static, str>);

scalar!(
    Quantity,
    Shape::String(Format::Quantity),
    |input, place, context| read_scalar(input, place, context, Self::is_zero, Self::canonical),
    |quantity| View::Quantity(quantity)
);

scalar!(
    Duration,
    Shape::String(Format::Duration),
    |input, place, context| read_scalar(input, place, context, Self::is_zero, Self::canonical),
    |duration| View::Duration(duration)
);

scalar!(
    IntOrString,
    Shape::String(Format::IntOrString),
    |input, place, context| read_scalar(
        input,
        place,
        context,
        |value| *value == Self::Int(0),
        Self::to_string
    ),
    |value| match value {
        Self::String(text) => View::Text(text),
        Self::Int(number) => View::Display(number),
    }
);

scalar!(
    Bytes,
    Shape::String(Format::Bytes),
    |input, place, context| {
        let text = read_text(input, place, context)?;
        text.parse()
            .map_err(|reason| unparsable(&text, &reason, context))
    },
    |bytes| View::Display(bytes)
);

scalar!(
    Value,
    Shape::String(Format::Json),
    |input, place, context| read_json(input, place, context),
    |json| View::Display(json)
);

scalar!(
    Map<String, Value>,
    Shape::String(Format::JsonObject),
    |input, place, context| read_json_object(input, place, context),
    |members| View::Printable(members)
);

impl Printable for Map<String, Value> {
    fn print(&self) -> Result<String, &'static str> {
        serde_json::to_string(self).map_err(|_| "serde_json cannot write it")
    }
}

scalar!(
    Dynamic,
    Shape::Dynamic,
    |input, _place, context| read_dynamic(input, context),
    |dynamic| View::Dynamic(dynamic)
);
