//! Works a table out into a shape.

use schema_runtime::table::{Attribute, Block};

use super::json;
use super::shape::{WireField, WireShape, WireType};

impl WireShape {
    pub(crate) fn new(block: Block) -> Self {
        let mut fields: Vec<_> = block.attributes().map(WireField::new).collect();
        fields.sort_unstable_by_key(|field| field.name);
        Self { block, fields }
    }
}

impl WireField {
    fn new(attribute: Attribute) -> Self {
        let ty = WireType::new(attribute.ty(), WireShape::new);
        let default = attribute.default_value();
        let is_block = attribute.is_block();
        let key = attribute
            .key()
            .filter_map(|key| ty.object()?.position(key.name()));
        let mut field = Self {
            attribute,
            name: attribute.name(),
            key: key.collect(),
            ty,
            is_block,
            is_open: attribute.is_computed() && default.is_none(),
            is_write_only: attribute.is_write_only() && !is_block,
            holds_secret: attribute.holds_secret(),
            default: None,
        };
        // A default that is no value of its type stays unset, and expand then reports it.
        field.default = default
            .filter(|_| !is_block)
            .and_then(|value| json::read_field(&field, value).ok());
        field
    }
}
