//! Whether a field's type fits its options, and Terraform can hold it.

use super::text::equal;

use crate::table::field::{Field, Flags, Literal};

use crate::table::layout::{Layout, Nesting};
use crate::table::shape::Shape;
use crate::table::{Format, NumberKind};

/// A step from a field to what `each(…)` or `keys(…)` checks.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "only generated code names these")]
pub enum Within {
    Each,
    Keys,
}

/// What an attribute needs the type to be.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "only generated code names these")]
pub enum Need {
    Number,
    Text,
    /// Text or a collection.
    Length,
    Collection,
    List,
    Map,
    /// A struct held by value.
    Struct,
    /// One struct, perhaps in an `Option`, or a map of them.
    SingleStruct,
    /// A struct at any depth.
    Structs,
    /// A list or a set of structs.
    Elements,
    OptionalScalar,
    /// Anything but a struct.
    Zero,
    /// Elements that have a field with this Rust name.
    Field(&'static str),
    /// A bool, a number or a string.
    Scalar,
    /// A map whose values are neither `Option`s nor structs.
    MapOfValues,
    NothingWriteOnly,
    /// No set of structs, at any depth.
    NoSetOfStructs,
    /// A type that holds this value.
    Holds(Literal),
}

/// Refuses a type that, at `path`, does not meet `need`.
///
/// # Panics
///
/// With `message`, which fails the build.
#[track_caller]
pub const fn require(shape: Shape, path: &[Within], need: Need, message: &str) {
    assert!(meets(&shape, path, need), "{}", message);
}

/// Refuses a type of which Terraform could not hold every value.
///
/// # Panics
///
/// With the reason, which fails the build.
#[track_caller]
pub const fn check_shape(shape: Shape, nesting: Nesting, entries: bool) {
    let fault = shape_fault(&shape, nesting);
    assert!(fault.is_empty(), "{}", fault);
    let layout = Layout {
        nesting,
        entries,
        set: false,
    };
    assert!(
        !(buries_struct(&shape, layout) && needs_planning(&shape)),
        "Terraform sees a struct under two collections as a plain value, in which nothing can be `write_only`, `computed`, `computed_only`, `force_new` or `force_new_if`; wrap the inner collection in a struct"
    );
}

/// [`check_shape`] for a field that is laid out as by default.
///
/// # Panics
///
/// With the reason, which fails the build.
#[track_caller]
pub const fn check_type(shape: Shape) {
    check_shape(shape, Nesting::List, false);
}

pub(super) const fn has_failed(shape: &Shape) -> bool {
    matches!(shape.innermost_table(), Some(table) if table.name.is_empty())
}

/// A path that leads nowhere passes, since it has an error of its own.
const fn meets(shape: &Shape, path: &[Within], need: Need) -> bool {
    if has_failed(shape) {
        return true;
    }
    let present = shape.present();
    if let [step, rest @ ..] = path {
        return match (step, present) {
            (Within::Each, Shape::List(inner) | Shape::Set(inner) | Shape::Map(_, inner))
            | (Within::Keys, Shape::Map(inner, _)) => meets(inner, rest, need),
            _ => true,
        };
    }
    let is_text = matches!(present, Shape::String(format) if !matches!(format, Format::Bytes | Format::Json | Format::JsonObject));
    let is_collection = matches!(present, Shape::List(_) | Shape::Set(_) | Shape::Map(..));
    let is_scalar = matches!(present, Shape::Bool | Shape::Number(_) | Shape::String(_));
    match need {
        Need::Number => matches!(present, Shape::Number(_)),
        Need::Text => is_text,
        Need::Length => is_text || (is_collection && shape.fixed_length().is_none()),
        Need::Collection => is_collection,
        Need::List => matches!(present, Shape::List(_) | Shape::Set(_)),
        Need::Map => matches!(present, Shape::Map(..)),
        Need::Struct => matches!(shape, Shape::Struct(_)),
        Need::SingleStruct => {
            shape.is_struct() || matches!(present, Shape::Map(_, value) if value.is_struct())
        }
        Need::Structs => shape.innermost_table().is_some(),
        Need::Elements => {
            matches!(present, Shape::List(inner) | Shape::Set(inner) if inner.is_struct())
        }
        Need::OptionalScalar => shape.is_option() && is_scalar,
        Need::Zero => is_scalar || is_collection,
        Need::Scalar => is_scalar,
        Need::MapOfValues => {
            matches!(present, Shape::Map(_, value) if !value.is_option() && value.innermost_table().is_none())
        }
        Need::Field(rust_name) => has_field(shape, rust_name),
        Need::NothingWriteOnly => !shape.holds(Flags::WRITE_ONLY),
        Need::NoSetOfStructs => !holds_set_of_structs(shape),
        Need::Holds(literal) => holds(present, literal),
    }
}

const fn holds(shape: &Shape, literal: Literal) -> bool {
    match (shape, literal) {
        (
            Shape::Number(NumberKind::Integer {
                min,
                max,
                skips_zero,
            }),
            Literal::Int(value),
        ) => *min as i128 <= value && value <= *max as i128 && !(*skips_zero && value == 0),
        (Shape::String(Format::Enum(enumeration)), Literal::Text(text))
            if !enumeration.is_open() =>
        {
            let mut variants = enumeration.variants();
            while let [variant, rest @ ..] = variants {
                if equal(variant.value(), text) {
                    return true;
                }
                variants = rest;
            }
            false
        }
        (Shape::Dynamic, _)
        | (Shape::Bool, Literal::Bool(_))
        | (
            Shape::Number(NumberKind::F32 | NumberKind::F64) | Shape::String(Format::Quantity),
            Literal::Int(_) | Literal::Float(_),
        )
        | (Shape::String(Format::IntOrString), Literal::Int(_))
        | (Shape::String(_), Literal::Text(_)) => true,
        _ => false,
    }
}

const fn shape_fault(shape: &Shape, nesting: Nesting) -> &'static str {
    let layout = Layout {
        nesting,
        ..Layout::ELEMENT
    };
    match shape {
        _ if has_failed(shape) => "",
        Shape::Map(key, _) if has_failed(key) => "",
        Shape::Set(inner) if inner.holds(Flags::WRITE_ONLY) => {
            "Terraform allows nothing write-only inside a set; use a `Vec`"
        }
        Shape::Option(Shape::Option(_)) => {
            "Terraform has one null, so `Some(None)` would be lost; use a single `Option`"
        }
        Shape::Option(inner) | Shape::Array(inner, _) => shape_fault(inner, nesting),
        Shape::List(inner) | Shape::Set(inner) | Shape::Map(_, inner) if inner.holds_dynamic() => {
            "Terraform keeps no `Dynamic` inside a list, a set or a map, whose elements share one type; make the whole collection one `Dynamic`, or use `serde_json::Value` for JSON text"
        }
        Shape::Struct(_) if shape.holds_dynamic() && layout.wraps_struct() => {
            "this struct holds a `Dynamic`, which Terraform cannot keep in a list of blocks; add `#[schema(nesting = \"single\")]` or `\"attribute\"`"
        }
        Shape::List(inner) | Shape::Set(inner) if inner.is_option() && layout.is_block(shape) => {
            "a repeated block cannot be null; drop the inner `Option`, or add `#[schema(nesting = \"attribute\")]`"
        }
        Shape::List(inner) | Shape::Set(inner) => shape_fault(inner, Nesting::Attribute),
        Shape::Map(Shape::String(_), value) => shape_fault(value, nesting),
        Shape::Map(..) => {
            "a Terraform map has string keys; use `String`, or convert the map with `#[schema(with = MODULE)]`"
        }
        _ => "",
    }
}

/// Whether a struct stands in a collection of collections. A map's entry is a level of its own.
const fn buries_struct(shape: &Shape, layout: Layout) -> bool {
    match shape.present() {
        Shape::Map(_, value) if layout.has_entries(value) => {
            buries_struct(value, layout.entry_value())
        }
        Shape::List(inner) | Shape::Set(inner) | Shape::Map(_, inner) => {
            !inner.is_struct() && inner.innermost_table().is_some()
        }
        _ => false,
    }
}

const fn fields_inside(shape: &Shape) -> &'static [Field] {
    match shape.innermost_table() {
        Some(table) => table.fields,
        None => &[],
    }
}

/// Whether a field at any depth inside has a say of its own in a plan.
const fn needs_planning(shape: &Shape) -> bool {
    let planned = Flags::WRITE_ONLY
        .with(Flags::COMPUTED)
        .with(Flags::COMPUTED_ONLY)
        .with(Flags::FORCE_NEW);
    let mut fields = fields_inside(shape);
    while let [field, rest @ ..] = fields {
        if field.flags.has(planned)
            || field.extras.force_new_if.is_some()
            || field.extras.replaces_once_set
            || needs_planning(&field.shape)
        {
            return true;
        }
        fields = rest;
    }
    false
}

const fn holds_set_of_structs(shape: &Shape) -> bool {
    match shape {
        Shape::Set(inner) => inner.innermost_table().is_some(),
        Shape::Option(inner)
        | Shape::List(inner)
        | Shape::Map(_, inner)
        | Shape::Array(inner, _) => holds_set_of_structs(inner),
        _ => {
            let mut fields = fields_inside(shape);
            while let [field, rest @ ..] = fields {
                let is_marked = field.layout.set && field.shape.innermost_table().is_some();
                if is_marked || holds_set_of_structs(&field.shape) {
                    return true;
                }
                fields = rest;
            }
            false
        }
    }
}

const fn has_field(shape: &Shape, rust_name: &str) -> bool {
    let Some(table) = shape.innermost_table() else {
        return true;
    };
    let mut position = 0;
    while let Some(field) = table.field_at(position) {
        if equal(field.rust_name, rust_name) {
            return true;
        }
        position += 1;
    }
    false
}
