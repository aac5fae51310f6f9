//! A field as a Terraform attribute or nested block.

use serde_json::Value;

use super::block::{Inherited, Source};
use super::field::{Field, Flags, Literal, Preset};
use super::format::Format;
use super::shape::Shape;
use super::ty::{Element, Site, Type};
use super::{Length, Table, Validator};

/// One attribute or nested block, with the flags that it has in its scope.
#[derive(Clone, Copy, Debug)]
pub struct Attribute {
    site: Site,
    role: Role,
    inherited: Inherited,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Role {
    /// A field of this table, or of one that is `inline` in it.
    Field(&'static Table),
    /// `key` of a map's entry.
    Key,
    /// `value` of a map's entry.
    Value,
    /// `value` of a `nullable` wrapper.
    Wrapped,
}

/// Names and text.
impl Attribute {
    pub(crate) fn new(site: Site, role: Role, inherited: Inherited) -> Self {
        Self {
            site,
            role,
            inherited,
        }
    }

    /// The field, unless this is a `key` or `value` that only Terraform has.
    pub(crate) fn field(self) -> Option<&'static Field> {
        matches!(self.role, Role::Field(_)).then_some(self.site.field)
    }

    /// The name in Terraform.
    pub fn name(self) -> &'static str {
        match self.role {
            Role::Field(_) => self.site.field.name,
            Role::Key => "key",
            Role::Value | Role::Wrapped => "value",
        }
    }

    /// The name of the Rust field, as a rule's `condition` spells it.
    pub fn rust_name(self) -> &'static str {
        self.field().map_or(self.name(), |field| field.rust_name)
    }

    /// The key in manifests and generated modules.
    pub fn api_name(self) -> &'static str {
        self.field().map_or(self.name(), |field| field.api_name)
    }

    /// The keys that lead from the block's API object to this value.
    ///
    /// Mostly just the API name. It is longer under an `inline` struct that the API nests, and
    /// empty for a struct that the API flattens into its parent.
    pub fn api_path(self) -> Vec<&'static str> {
        fn find(table: &Table, name: &str, path: &mut Vec<&'static str>) {
            let holds = |field: &&Field| match field.inlined() {
                Some(inner) => inner.position_of(name).is_some(),
                None => field.name == name,
            };
            let Some(field) = table.fields.iter().find(holds) else {
                return;
            };
            if !field.flags.has(Flags::API_FLATTENED) {
                path.push(field.api_name);
            }
            if let Some(inner) = field.inlined() {
                find(inner, name, path);
            }
        }
        let mut path = Vec::new();
        match self.role {
            Role::Field(table) if table.any.has(Flags::INLINE) => {
                find(table, self.name(), &mut path);
            }
            Role::Field(_) if self.site.field.flags.has(Flags::API_FLATTENED) => {}
            _ => path.push(self.api_name()),
        }
        path
    }

    /// Earlier names that stored state may use.
    pub fn renamed_from(self) -> &'static [&'static str] {
        self.field().map_or(&[], |field| field.extras.renamed_from)
    }

    /// The names that serde reads besides the API name, where the type follows serde.
    #[doc(hidden)]
    pub fn aliases(self) -> &'static [&'static str] {
        let field = self.field().filter(|_| self.own(Flags::ALIASED));
        field.map_or(&[], |field| field.extras.api_aliases)
    }

    /// The environment variables that a provider's configuration takes it from, the first first.
    pub fn env(self) -> &'static [&'static str] {
        self.field().map_or(&[], |field| field.extras.env)
    }

    /// The field's doc comment, else that of the struct that it holds, else `""`.
    pub fn description(self) -> &'static str {
        match self
            .field()
            .map(|field| (field.description, field.shape.innermost_table()))
        {
            Some(("", Some(table))) => table.description,
            Some((description, _)) => description,
            None => "",
        }
    }

    /// Why the attribute is deprecated, if it is.
    pub fn deprecation(self) -> Option<&'static str> {
        self.field()?.extras.deprecated
    }
}

/// Type and structure.
impl Attribute {
    /// The type of the value in state.
    pub fn ty(self) -> Type {
        let mut flags = self.flags().only(Flags::SECRET);
        if self.is_computed_only() {
            flags = flags.with(Flags::COMPUTED_ONLY);
        }
        if self.replaces_inside() {
            flags = flags.with(Flags::FORCE_NEW_INSIDE);
        }
        let inside = Inherited {
            flags,
            needs_lookup: self.inherited.needs_lookup && !self.own(Flags::LOOKUP),
            in_attribute: !self.is_block(),
            ..self.inherited
        };
        if self.own(Flags::NULLABLE) {
            Type::List(Element::block(Source::Nullable(self.site.field), inside))
        } else {
            self.site.ty(inside)
        }
    }

    /// Whether it is written as `name { … }` rather than `name = …`.
    ///
    /// A computed-only struct is an attribute, and so is every struct inside an attribute.
    pub fn is_block(self) -> bool {
        (self.own(Flags::BLOCK_LIST) || self.site.layout.is_block(self.site.shape))
            && !self.inherited.in_attribute
            && !self.is_computed_only()
    }

    /// Whether it is served as a nested attribute, whose own attributes keep their flags.
    ///
    /// That holds for every struct, or collection of them, that is no block. The exception is one
    /// that is computed-only, has no `nesting = "attribute"` and holds nothing sensitive, which
    /// is served as a plain object type as the Go SDK does.
    pub fn is_nested_attribute(self) -> bool {
        let holds_secret = || self.site.field.holds_secret() && !self.is_sensitive();
        !self.is_block()
            && self.ty().block().is_some()
            && (!self.is_computed_only() || !self.site.layout.allows_blocks() || holds_secret())
    }

    /// What flatten writes when the value is unset: `[]` for a list of blocks, else null.
    pub fn unset_value(self) -> Value {
        if self.unset_is_empty_list() {
            Value::Array(Vec::new())
        } else {
            Value::Null
        }
    }

    pub(crate) fn unset_is_empty_list(self) -> bool {
        self.own(Flags::BLOCK_LIST) || self.site.layout.is_block_list(self.site.shape)
    }

    /// The least number of blocks that Terraform demands.
    pub fn min_items(self) -> usize {
        if self.is_required() {
            self.length().map_or(1, |length| length.min.max(1))
        } else {
            0
        }
    }

    /// The greatest number of blocks or items that is allowed.
    pub fn max_items(self) -> Option<usize> {
        match self.ty() {
            Type::List(element) if element.is_only() => Some(1),
            Type::List(_) | Type::Set(_) | Type::Map(..) => self.length()?.max,
            _ => None,
        }
    }

    /// How many items it has, if it is an array.
    pub(crate) fn fixed_length(self) -> Option<usize> {
        self.site.shape.item_count()
    }

    fn length(self) -> Option<Length> {
        self.validators()
            .iter()
            .find_map(|validator| match validator {
                Validator::Length(length) => Some(*length),
                _ => None,
            })
    }

    /// The attributes that identify an element of the list: those in `key(…)`, or an entry's `key`.
    pub fn key(self) -> impl Iterator<Item = Attribute> + Clone + use<> {
        let block = self.ty().block();
        let names = match block {
            Some(block) if block.kind() == super::BlockKind::Entry => &["key"],
            _ => self.field().map_or(&[][..], |field| field.extras.key),
        };
        names
            .iter()
            .filter_map(move |name| block?.attributes().find(|a| a.rust_name() == *name))
    }
}

/// Flags.
impl Attribute {
    /// The flags of the field and those that reach it from outside.
    fn flags(self) -> Flags {
        self.field()
            .map_or(Flags::NONE, |field| field.flags)
            .with(self.inherited.flags)
    }

    fn own(self, flag: Flags) -> bool {
        self.field().is_some_and(|field| field.flags.has(flag))
    }

    /// Whether the user must set it.
    pub fn is_required(self) -> bool {
        let Site {
            field,
            shape,
            layout,
            ..
        } = self.site;
        !self.is_computed_only()
            && match self.role {
                Role::Field(_) if self.inherited.needs_lookup => field.is_required_lookup(),
                Role::Field(_) => field.flags.has(Flags::REQUIRED),
                Role::Key => true,
                Role::Value => layout.entry_needs_value(shape),
                Role::Wrapped => false,
            }
    }

    /// Whether the user may set it or leave it out.
    pub fn is_optional(self) -> bool {
        !self.is_required() && !self.is_computed_only()
    }

    /// Whether the provider may fill it: it is `computed` or `computed_only`, has a `default`, or
    /// is an optional argument of a data source.
    ///
    /// Terraform cannot compute a block, so for one this says only what its author declared.
    pub fn is_computed(self) -> bool {
        let optional_lookup = self.inherited.needs_lookup && self.own(Flags::LOOKUP);
        self.is_computed_only()
            || (!self.is_required()
                && (optional_lookup || self.own(Flags::COMPUTED.with(Flags::DEFAULT))))
    }

    /// Whether the user cannot set it.
    pub fn is_computed_only(self) -> bool {
        match self.field() {
            Some(field)
                if self.inherited.needs_lookup
                    && !self.inherited.flags.has(Flags::COMPUTED_ONLY) =>
            {
                !field.lookups().has(Flags::LOOKUP)
            }
            _ => self.flags().has(Flags::COMPUTED_ONLY),
        }
    }

    /// Whether it, or a block around it, is `sensitive`.
    pub fn is_sensitive(self) -> bool {
        self.flags().has(Flags::SENSITIVE)
            || (self.inherited.in_data_source && self.flags().has(Flags::WRITE_ONLY))
    }

    /// Whether it, or a block around it, is `write_only`. Never so in a data source.
    pub fn is_write_only(self) -> bool {
        !self.inherited.in_data_source && self.flags().has(Flags::WRITE_ONLY)
    }

    /// Whether it, or anything inside it, is sensitive or write-only.
    pub fn holds_secret(self) -> bool {
        self.flags().has(Flags::SECRET) || self.site.field.holds_secret()
    }

    /// Whether every change replaces the resource; for a struct's block, adding or removing one.
    pub fn is_force_new(self) -> bool {
        let is_reached = self.replaces_inside()
            && !self.is_computed_only()
            && !self.is_write_only()
            && !self.has_force_new_if();
        !self.inherited.in_data_source
            && (self.site.field.flags.has(Flags::FORCE_NEW) || is_reached)
    }

    /// Whether it has `force_new(deep)`, or one around it reaches it.
    pub(crate) fn replaces_inside(self) -> bool {
        self.own(Flags::FORCE_NEW_INSIDE)
            || (self.inherited.flags.has(Flags::FORCE_NEW_INSIDE)
                && !self.own(Flags::SPARED_REPLACEMENT))
    }

    /// Whether only some changes replace the resource: those that a `force_new_if` function, or
    /// `force_new(once_set)`, picks.
    pub fn has_force_new_if(self) -> bool {
        let has_function = |field: &Field| field.extras.force_new_if.is_some();
        self.replaces_once_set()
            || (!self.inherited.in_data_source && self.field().is_some_and(has_function))
    }

    /// Whether it has `force_new(once_set)`.
    #[doc(hidden)]
    pub fn replaces_once_set(self) -> bool {
        !self.inherited.in_data_source
            && (self.field()).is_some_and(|field| field.extras.replaces_once_set)
    }

    /// Whether any update may change the computed value.
    pub fn is_volatile(self) -> bool {
        self.own(Flags::VOLATILE)
    }

    /// Whether a generated module shows it in its outputs.
    pub fn is_output(self) -> bool {
        self.own(Flags::OUTPUT)
    }

    /// Whether expand reads a zero as unset.
    pub fn zero_is_unset(self) -> bool {
        self.own(Flags::ZERO_IS_UNSET)
    }

    /// Whether a null entry of the map is no entry.
    pub fn skips_nulls(self) -> bool {
        self.own(Flags::SKIP_NULLS)
    }

    /// Whether the Rust type is an `Option`, and so tells unset from zero.
    pub fn is_option(self) -> bool {
        self.site.shape.is_option()
    }
}

/// Values and checks.
impl Attribute {
    /// The validators of the value itself. Those of what it holds are on its [`Element`].
    pub fn validators(self) -> &'static [Validator] {
        if self.own(Flags::NULLABLE) {
            &[]
        } else {
            self.site.validators()
        }
    }

    /// The `message` that replaces the validators' own text.
    pub fn message(self) -> Option<&'static str> {
        self.site.message()
    }

    /// Whether a `validate` function or a conversion may refuse a value of the right type.
    pub fn has_custom_check(self) -> bool {
        self.own(Flags::VALIDATE)
            || self
                .field()
                .is_some_and(|field| field.extras.normalize.is_some())
    }

    /// The `default`, as flatten writes it.
    pub fn default_value(self) -> Option<Value> {
        self.declared_default().filter(|_| self.is_optional())
    }

    /// The `default`, unless it is a secret or is computed when the provider runs.
    #[doc(hidden)]
    pub fn shown_default(self) -> Option<Value> {
        let is_hidden = self.holds_secret() || self.has_computed_default();
        self.default_value().filter(|_| !is_hidden)
    }

    /// Whether the `default` is a call, which may give another value where the provider runs.
    pub(crate) fn has_computed_default(self) -> bool {
        self.own(Flags::COMPUTED_DEFAULT)
    }

    /// What expand makes of it when it is unset, as flatten writes it, unless that is unset too:
    /// the `default`, or else the `Default` of a field that is no `Option`.
    pub fn implied_value(self) -> Option<Value> {
        let rust_default = || self.field().and_then(|field| Some(field.unset?(field)));
        self.declared_default()
            .or_else(rust_default)
            .filter(|value| !value.is_null())
    }

    pub(crate) fn declared_default(self) -> Option<Value> {
        Some(self.preset_value(*self.field()?.default?))
    }

    /// Whether it stands for a variant of an enum.
    pub(crate) fn is_variant(self) -> bool {
        matches!(self.role, Role::Field(table) if table.is_variant(self.name()))
    }

    /// The field's `example`s, then those of the `text` type that it holds.
    ///
    /// An expression gives the whole value as flatten writes it. A literal given for a collection
    /// is an example of one element.
    pub fn examples(self) -> Vec<Value> {
        let of_type = match self.site.shape.innermost() {
            Shape::String(Format::Text(text)) => text.examples,
            _ => &[],
        };
        let own = self.field().map_or(&[][..], |field| field.extras.examples);
        own.iter()
            .chain(of_type)
            .map(|example| self.preset_value(*example))
            .collect()
    }

    fn preset_value(self, preset: Preset) -> Value {
        let value = match (preset, self.site.shape.present()) {
            (Preset::Expr(evaluate), _) => return evaluate(self.site.field),
            (Preset::Literal(number @ (Literal::Int(_) | Literal::Float(_))), Shape::String(_)) => {
                number.to_value().to_string().into()
            }
            (Preset::Literal(literal), _) => literal.to_value(),
        };
        if self.own(Flags::NULLABLE) {
            serde_json::json!([{ "value": value }])
        } else {
            value
        }
    }
}
