//! The answers to the calls for schemas.

use prost::Message;

pub(crate) const PLAIN: i32 = 0;
pub(crate) const MARKDOWN: i32 = 1;

// Blocks and nested attributes number their nesting modes alike.
pub(crate) const SINGLE: i32 = 1;
pub(crate) const LIST: i32 = 2;
pub(crate) const SET: i32 = 3;
pub(crate) const MAP: i32 = 4;

#[derive(Message)]
pub(crate) struct SchemaResponse {
    #[prost(message, required, tag = "1")]
    pub(crate) provider: Schema,
    #[prost(message, repeated, tag = "2")]
    pub(crate) resources: Vec<NamedSchema>,
    #[prost(message, repeated, tag = "3")]
    pub(crate) data_sources: Vec<NamedSchema>,
    #[prost(message, required, tag = "6")]
    pub(crate) capabilities: ServerCapabilities,
    #[prost(message, repeated, tag = "7")]
    pub(crate) functions: Vec<NamedFunction>,
    #[prost(message, repeated, tag = "8")]
    pub(crate) ephemeral_resources: Vec<NamedSchema>,
}

/// An entry of a protobuf map. prost's own maps leave out a value that is empty, such as the schema
/// of a struct without fields, and Terraform crashes on the missing block.
#[derive(Message)]
pub(crate) struct NamedSchema {
    #[prost(string, tag = "1")]
    pub(crate) name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) schema: Schema,
}

#[derive(Message)]
pub(crate) struct ServerCapabilities {
    #[prost(bool, tag = "2")]
    pub(crate) get_provider_schema_optional: bool,
    #[prost(bool, tag = "3")]
    pub(crate) move_resource_state: bool,
}

#[derive(Message)]
pub(crate) struct Schema {
    #[prost(int64, tag = "1")]
    pub(crate) version: i64,
    #[prost(message, required, tag = "2")]
    pub(crate) block: Block,
}

#[derive(Message)]
pub(crate) struct Block {
    #[prost(message, repeated, tag = "2")]
    pub(crate) attributes: Vec<Attribute>,
    #[prost(message, repeated, tag = "3")]
    pub(crate) nested: Vec<NestedBlock>,
    #[prost(string, tag = "4")]
    pub(crate) description: String,
    #[prost(int32, tag = "5")]
    pub(crate) description_kind: i32,
    #[prost(bool, tag = "6")]
    pub(crate) deprecated: bool,
}

#[expect(clippy::struct_excessive_bools, reason = "the protocol has them")]
#[derive(Message)]
pub(crate) struct Attribute {
    #[prost(string, tag = "1")]
    pub(crate) name: String,
    #[prost(bytes = "vec", tag = "2")]
    pub(crate) type_json: Vec<u8>,
    #[prost(string, tag = "3")]
    pub(crate) description: String,
    #[prost(bool, tag = "4")]
    pub(crate) required: bool,
    #[prost(bool, tag = "5")]
    pub(crate) optional: bool,
    #[prost(bool, tag = "6")]
    pub(crate) computed: bool,
    #[prost(bool, tag = "7")]
    pub(crate) sensitive: bool,
    #[prost(int32, tag = "8")]
    pub(crate) description_kind: i32,
    #[prost(bool, tag = "9")]
    pub(crate) deprecated: bool,
    #[prost(message, optional, tag = "10")]
    pub(crate) nested_type: Option<Object>,
    #[prost(bool, tag = "11")]
    pub(crate) write_only: bool,
}

#[derive(Message)]
pub(crate) struct NestedBlock {
    #[prost(string, tag = "1")]
    pub(crate) type_name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) block: Block,
    #[prost(int32, tag = "3")]
    pub(crate) nesting: i32,
    #[prost(int64, tag = "4")]
    pub(crate) min_items: i64,
    #[prost(int64, tag = "5")]
    pub(crate) max_items: i64,
}

#[derive(Message)]
pub(crate) struct Object {
    #[prost(message, repeated, tag = "1")]
    pub(crate) attributes: Vec<Attribute>,
    #[prost(int32, tag = "3")]
    pub(crate) nesting: i32,
}

#[derive(Message)]
pub(crate) struct FunctionsResponse {
    #[prost(message, repeated, tag = "1")]
    pub(crate) functions: Vec<NamedFunction>,
}

#[derive(Message)]
pub(crate) struct NamedFunction {
    #[prost(string, tag = "1")]
    pub(crate) name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) function: Function,
}

#[derive(Message)]
pub(crate) struct Function {
    #[prost(message, repeated, tag = "1")]
    pub(crate) parameters: Vec<Parameter>,
    #[prost(message, optional, tag = "2")]
    pub(crate) variadic_parameter: Option<Parameter>,
    #[prost(message, required, tag = "3")]
    pub(crate) output: Return,
    #[prost(string, tag = "4")]
    pub(crate) summary: String,
    #[prost(string, tag = "5")]
    pub(crate) description: String,
    #[prost(int32, tag = "6")]
    pub(crate) description_kind: i32,
    #[prost(string, tag = "7")]
    pub(crate) deprecation_message: String,
}

#[derive(Message)]
pub(crate) struct Parameter {
    #[prost(string, tag = "1")]
    pub(crate) name: String,
    #[prost(bytes = "vec", tag = "2")]
    pub(crate) type_json: Vec<u8>,
    #[prost(bool, tag = "3")]
    pub(crate) allow_null_value: bool,
    #[prost(string, tag = "5")]
    pub(crate) description: String,
    #[prost(int32, tag = "6")]
    pub(crate) description_kind: i32,
}

#[derive(Message)]
pub(crate) struct Return {
    #[prost(bytes = "vec", tag = "1")]
    pub(crate) type_json: Vec<u8>,
}

#[derive(Message)]
pub(crate) struct IdentitiesResponse {
    #[prost(message, repeated, tag = "1")]
    pub(crate) identities: Vec<NamedIdentity>,
}

#[derive(Message)]
pub(crate) struct NamedIdentity {
    #[prost(string, tag = "1")]
    pub(crate) name: String,
    #[prost(message, required, tag = "2")]
    pub(crate) schema: IdentitySchema,
}

#[derive(Message)]
pub(crate) struct IdentitySchema {
    #[prost(int64, tag = "1")]
    pub(crate) version: i64,
    #[prost(message, repeated, tag = "2")]
    pub(crate) attributes: Vec<IdentityAttribute>,
}

#[derive(Message)]
pub(crate) struct IdentityAttribute {
    #[prost(string, tag = "1")]
    pub(crate) name: String,
    #[prost(bytes = "vec", tag = "2")]
    pub(crate) type_json: Vec<u8>,
    #[prost(bool, tag = "3")]
    pub(crate) required_for_import: bool,
    #[prost(bool, tag = "4")]
    pub(crate) optional_for_import: bool,
    #[prost(string, tag = "5")]
    pub(crate) description: String,
}
