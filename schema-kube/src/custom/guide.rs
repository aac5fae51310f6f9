//! What a table says of one place in the API's JSON.

use schema_runtime::table::{Attribute, Block, BlockKind, Rule, Type};
use schema_runtime::{Scope, Table};
use serde_json::Value;

/// Inside JSON text it knows nothing.
#[derive(Clone, Default)]
pub(super) struct Guide {
    ty: Option<Type>,
    /// The API names of the fields that identify an item of this list.
    keys: Vec<&'static str>,
}

impl Guide {
    pub(super) fn of(table: &'static Table) -> Self {
        Self::at(Type::Object(table.block(Scope::Resource)))
    }

    fn at(ty: Type) -> Self {
        Self {
            ty: Some(ty),
            keys: Vec::new(),
        }
    }

    fn block(&self) -> Option<Block> {
        self.ty.filter(|ty| !matches!(ty, Type::Map(..)))?.block()
    }

    fn attributes(&self) -> impl Iterator<Item = Attribute> + use<> {
        (self.block().into_iter()).flat_map(Block::attributes)
    }

    /// Whether the key is one of several that exclude each other, so that it is never an addition.
    pub(super) fn is_alternative(&self, key: &str) -> bool {
        self.block().is_some_and(|block| {
            let has_key =
                |name: &&str| block.attribute(name).is_some_and(|it| it.api_name() == key);
            let lists_it =
                |rule| matches!(rule, Rule::ExactlyOneOf(names) if names.iter().any(has_key));
            block.kind() == BlockKind::Choice || block.rules().any(lists_it)
        })
    }

    pub(super) fn member(&self, key: &str) -> Self {
        if let Some(Type::Map(_, value)) = self.ty {
            return Self::at(value.ty());
        }
        let attribute = self.attributes().find(|it| it.api_name() == key);
        attribute.map_or_else(Self::default, |attribute| Self {
            ty: Some(attribute.ty()),
            keys: attribute.key().map(Attribute::api_name).collect(),
        })
    }

    pub(super) fn item(&self) -> Self {
        match self.ty {
            Some(Type::List(item) | Type::Set(item)) => Self::at(item.ty()),
            _ => Self::default(),
        }
    }

    /// Whether each item of this list stands for itself, so that several programs can share it.
    pub(super) fn is_shared(&self) -> bool {
        !self.keys.is_empty() || matches!(self.ty, Some(Type::Set(_)))
    }

    /// In a shared list, whether `live` is what became of `known`.
    pub(super) fn is_same_item(&self, known: &Value, live: &Value) -> bool {
        if self.keys.is_empty() {
            return known == live;
        }
        (self.keys.iter()).all(|key| known[key].is_null() || known[key] == live[key])
    }

    /// As much of a field's path in a refusal, such as `spec.rules[0].backendRefs`, as attributes
    /// have.
    pub(super) fn attribute_path(&self, field: &str) -> String {
        if let Some(Type::List(_)) = self.ty
            && let Some((index, rest)) = field.strip_prefix('[').and_then(|it| it.split_once(']'))
        {
            return format!("[{index}]{}", self.item().attribute_path(rest));
        }
        let field = field.strip_prefix('.').unwrap_or(field);
        let rests = self.attributes().filter_map(|attribute| {
            let rest = field.strip_prefix(attribute.api_name())?;
            (rest.is_empty() || rest.starts_with(['.', '['])).then_some((attribute, rest))
        });
        // A key may hold a dot.
        let longest = rests.min_by_key(|(_, rest)| rest.len());
        longest.map_or_else(String::new, |(attribute, rest)| {
            let inner = self.member(attribute.api_name());
            format!(".{}{}", attribute.name(), inner.attribute_path(rest))
        })
    }
}
