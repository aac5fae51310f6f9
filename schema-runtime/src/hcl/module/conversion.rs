//! Values that the API and the provider write in different ways.

use super::ModuleResource;
use super::adjustment::Adjustment;
use super::typed::typed_key;
use crate::hcl::syntax::{Expr, Operator, call};

#[derive(Clone, Debug)]
pub(super) enum Conversion {
    FileMode,
    FromBase64,
    /// With the path of the value that stands in for an absent one.
    Inherit(String),
    AbsentIfEmpty,
}

impl ModuleResource {
    /// Writes the mode of a file as octal digits after a `0`. Such text stays as it is, and a number
    /// above 511 is taken for the digits, since `yamldecode` makes 644 of `0644`.
    pub fn file_mode(self, path: &str) -> Self {
        self.adjust(path, Adjustment::Convert(Conversion::FileMode))
    }

    /// Decodes base64, where the API has bytes and the provider takes them as text.
    pub fn decode_base64(self, path: &str) -> Self {
        self.adjust(path, Adjustment::Convert(Conversion::FromBase64))
    }

    /// Where a string, a number or a bool is absent, uses the one at `source`. That path starts at
    /// the whole object too, and leads through no list or map.
    pub fn inherit(self, path: &str, source: &str) -> Self {
        let conversion = Conversion::Inherit(source.to_owned());
        self.adjust(path, Adjustment::Convert(conversion))
    }

    /// Leaves out the block of an object in which nothing is set.
    pub fn absent_if_empty(self, path: &str) -> Self {
        self.adjust(path, Adjustment::Convert(Conversion::AbsentIfEmpty))
    }
}

impl Conversion {
    /// Whether it is for an object, and not for a string, a number or a bool.
    pub(super) fn takes_object(&self) -> bool {
        matches!(self, Self::AbsentIfEmpty)
    }

    /// `value` may be null, and is a part of the typed object `root`.
    pub(super) fn apply(&self, value: Expr, root: &Expr) -> Expr {
        let converted = match self {
            Self::FileMode => {
                let is_digits = value.clone().binary(Operator::Above, Expr::word(0o777));
                let pattern = is_digits.choose(Expr::text("0%d"), Expr::text("0%o"));
                // A lone 0 is the number, which the provider reads back as "00".
                call("can", [call("regex", [Expr::text("^0."), value.clone()])])
                    .choose(value.clone(), call("format", [pattern, value.clone()]))
            }
            Self::FromBase64 => call("base64decode", [value.clone()]),
            Self::Inherit(source) => {
                let keys = source.split('.');
                let source = keys.fold(root.clone(), |outer, key| outer.attribute(&typed_key(key)));
                return value.or_if_null(call("try", [source, Expr::null()]));
            }
            Self::AbsentIfEmpty => {
                let unset = value.clone().each("v", Expr::word("v").equals_null());
                call("alltrue", [unset.list()]).choose(Expr::null(), value.clone())
            }
        };
        value.equals_null().choose(Expr::null(), converted)
    }
}
