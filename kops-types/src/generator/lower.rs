//! From a schema to types and fields.

use std::collections::HashMap;
use std::mem;

use serde_json::Value;

use super::model::{
    Change, Checks, Choice, Field, Model, Order, Path, Presence, Step, Struct, StructId, Type, Use,
};
use super::place::{Fault, Place};
use super::schema::Schema;
use super::unchecked::Unchecked;
use super::{checks, default};

/// Deeper objects are JSON text, since rustc would reach its recursion limit.
const DEEPEST: usize = 24;

/// The keys that every object has, whatever its schema says.
const HEADER: [&str; 3] = ["apiVersion", "kind", "metadata"];

/// How the pattern of a quantity begins, as controller-gen writes it.
const QUANTITY: &str = r"^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|";

pub(super) fn model(schema: &Schema<'_>, unchecked: &mut Unchecked) -> Result<Model, Fault> {
    let mut lowering = Lowering {
        structs: Vec::new(),
        ids: HashMap::new(),
        may_be_absent: false,
        unchecked,
    };
    let path = Path::default();
    let is_open = schema.keeps_unknown_fields()?;
    let mut root = lowering.fields(schema, &path)?;
    lowering.leave_rules(schema, &path, false)?;
    checks::of(schema, &Type::JsonObject, &path, lowering.unchecked)?;
    if let Some(metadata) = schema.inner(&["properties", "metadata"])?
        && let Some(properties) = metadata.own.get("properties")
        && !properties.mapping()?.is_empty()
    {
        let path = path.with(Step::Key("metadata".to_owned()));
        (lowering.unchecked).leave(&properties, &path, "this kind's own rules for a name");
    }
    for (key, presence) in [("spec", Presence::Optional), ("status", Presence::Status)] {
        match root.fields.iter_mut().find(|field| field.key == key) {
            Some(field) if presence == Presence::Status => {
                *field = Field {
                    description: field.description.clone(),
                    ..plain_field(key, field.ty.clone(), presence)
                };
            }
            None if is_open => root.fields.push(plain_field(key, Type::Json, presence)),
            _ => {}
        }
    }
    root.fields.sort_by_key(|field| field.key == "status");
    Ok(Model {
        root,
        description: schema.text("description")?.to_owned(),
        is_open,
        structs: lowering.structs,
    })
}

fn plain_field(key: &str, ty: Type, presence: Presence) -> Field {
    Field {
        key: key.to_owned(),
        description: String::new(),
        ty,
        presence,
        checks: Checks::default(),
        order: Order::Kept,
        change: Change::InPlace,
        is_sensitive: false,
    }
}

struct Lowering<'u> {
    structs: Vec<(Struct, Vec<Use>)>,
    ids: HashMap<Struct, StructId>,
    /// Whether an object may lack the value that is being lowered.
    may_be_absent: bool,
    unchecked: &'u mut Unchecked,
}

impl Lowering<'_> {
    fn fields(&mut self, schema: &Schema<'_>, path: &Path) -> Result<Struct, Fault> {
        let required = schema.required()?;
        let mut fields = Vec::new();
        let mut choosable = Vec::new();
        for (key, inner) in schema.properties()? {
            if path.0.is_empty() && HEADER.contains(&key) {
                continue;
            }
            let path = path.with(Step::Key(key.to_owned()));
            let field = self.field(key, &inner, required.contains(&key), &path)?;
            // To the server, a null or a default is as good as a value.
            if field.presence == Presence::Optional
                && !(inner.own.flag("nullable")? || inner.own.get("default").is_some())
                && path.0 != [Step::Key("status".to_owned())]
            {
                choosable.push(key);
            }
            fields.push(field);
        }
        let mut choices = Vec::new();
        for (keyword, allows_several) in [("oneOf", false), ("anyOf", true)] {
            for layer in schema.layers.iter().filter(|it| it.get(keyword).is_some()) {
                match chosen_keys(&layer.items(keyword)?, &choosable) {
                    Some(keys) => choices.push(Choice {
                        keys,
                        allows_several,
                    }),
                    None => self.unchecked.leave(layer, path, &format!("`{keyword}`")),
                }
            }
        }
        Ok(Struct { fields, choices })
    }

    fn field(
        &mut self,
        key: &str,
        schema: &Schema<'_>,
        is_required: bool,
        path: &Path,
    ) -> Result<Field, Fault> {
        let is_given = is_required || schema.own.get("default").is_some();
        let may_be_absent = self.may_be_absent || !is_given || schema.own.flag("nullable")?;
        let outer = mem::replace(&mut self.may_be_absent, may_be_absent);
        let (ty, checks) = self.value(schema, path)?;
        self.may_be_absent = outer;
        let presence = match (schema.own.get("default"), is_required) {
            (Some(_), _) if path.is_plain_value() => Presence::Optional,
            (Some(given), _) => match default::settle(given.value, &ty, &checks, &self.structs) {
                Some(value) => Presence::Default(value),
                None => {
                    let message = "the default is not a value that the field can be shown to \
                                   allow, so only the server fills it in";
                    self.unchecked.note(&given, path, message.to_owned());
                    Presence::Computed
                }
            },
            (None, true) if schema.own.flag("nullable")? => Presence::RequiredOrNull,
            (None, true) => Presence::Required,
            (None, false) => Presence::Optional,
        };
        let change = match self.leave_rules(schema, path, !path.is_plain_value())? {
            true if may_be_absent => Change::ReplacesOnceSet,
            true => Change::Replaces,
            false => Change::InPlace,
        };
        let mut description = schema.text("description")?;
        if let Some(items) = schema.inner(&["items"])?.filter(|_| description.is_empty()) {
            description = items.text("description")?;
        }
        Ok(Field {
            key: key.to_owned(),
            description: description.to_owned(),
            order: self.order(schema, &ty)?,
            // The fields of a struct answer for themselves.
            is_sensitive: !matches!(ty.innermost(), Type::Struct(_))
                && holds_password(schema.own.value),
            ty,
            presence,
            checks,
            change,
        })
    }

    /// Notes the CEL rules, and gives whether one forbids any change, where a plan can heed that.
    fn leave_rules(
        &mut self,
        schema: &Schema<'_>,
        path: &Path,
        may_replace: bool,
    ) -> Result<bool, Fault> {
        let mut is_immutable = false;
        for layer in &schema.layers {
            for entry in layer.items("x-kubernetes-validations")? {
                let rule: String = entry.demand("rule")?.text()?.split_whitespace().collect();
                if may_replace && matches!(&*rule, "self==oldSelf" | "oldSelf==self") {
                    is_immutable = true;
                } else {
                    self.unchecked.leave(&entry, path, "CEL rules");
                }
            }
        }
        Ok(is_immutable)
    }

    fn order(&self, schema: &Schema<'_>, ty: &Type) -> Result<Order, Fault> {
        let keys = schema.own.texts("x-kubernetes-list-map-keys")?;
        let Type::List(item) = ty else {
            return Ok(Order::Kept);
        };
        Ok(match (schema.text("x-kubernetes-list-type")?, &**item) {
            ("set", _) => Order::Set,
            ("map", Type::Struct(id)) => {
                let fields = &self.structs[*id].0.fields;
                let is_field = |key: &&str| fields.iter().any(|field| field.key == *key);
                if keys.is_empty() || !keys.iter().all(is_field) {
                    let message = "`x-kubernetes-list-map-keys` must name properties of the items";
                    return Err(schema.own.fault(message));
                }
                Order::Keyed(keys.into_iter().map(str::to_owned).collect())
            }
            _ => Order::Kept,
        })
    }

    fn value(&mut self, schema: &Schema<'_>, path: &Path) -> Result<(Type, Checks), Fault> {
        let is_any = schema.keeps_unknown_fields()?;
        let is_json = is_any || schema.own.flag("x-kubernetes-embedded-resource")?;
        let is_quantity = schema.text("pattern")?.starts_with(QUANTITY);
        let mut each = Checks::default();
        let ty = match (schema.text("type")?, schema.text("format")?) {
            _ if schema.own.flag("x-kubernetes-int-or-string")? && is_quantity => Type::Quantity,
            _ if schema.own.flag("x-kubernetes-int-or-string")? => Type::IntOrString,
            ("boolean", _) => Type::Bool,
            ("integer", _) => Type::Integer,
            ("number", _) => Type::Float,
            ("string", _) if is_quantity => Type::Quantity,
            ("string", "date-time" | "datetime") => Type::Time,
            ("string", "byte") => Type::Bytes,
            ("string", _) => Type::Text,
            ("object", _) if is_json => Type::JsonObject,
            ("array" | "", _) if is_any => Type::Json,
            ("array" | "object", _) if path.0.len() > DEEPEST => {
                let message = format!("what is more than {DEEPEST} levels deep is JSON text");
                self.unchecked.note(&schema.own, path, message);
                Type::Json
            }
            ("array", _) => Type::List(self.element(schema, "items", path, &mut each)?),
            ("object", _) if schema.own.value["additionalProperties"].is_object() => {
                if !schema.properties()?.is_empty() {
                    let message =
                        "Kubernetes takes `properties` or `additionalProperties`; keep one";
                    return Err(schema.own.fault(message));
                }
                Type::Map(self.element(schema, "additionalProperties", path, &mut each)?)
            }
            ("object", _) => Type::Struct(self.object(schema, path)?),
            _ => {
                return Err(schema.own.demand("type")?.fault(
                    "expected `object`, `array`, `string`, `integer`, `number` or `boolean`",
                ));
            }
        };
        if matches!(ty, Type::Json | Type::JsonObject) && !schema.properties()?.is_empty() {
            (self.unchecked).leave(&schema.own, path, "the properties inside JSON text");
        }
        let mut checks = checks::of(schema, &ty, path, self.unchecked)?;
        checks.each = (each != Checks::default()).then(|| Box::new(each));
        Ok((ty, checks))
    }

    fn element(
        &mut self,
        collection: &Schema<'_>,
        keyword: &str,
        path: &Path,
        each: &mut Checks,
    ) -> Result<Box<Type>, Fault> {
        let missing = || {
            collection
                .own
                .fault(format_args!("`{keyword}` is missing; add it"))
        };
        let schema = collection.inner(&[keyword])?.ok_or_else(missing)?;
        let path = path.with(Step::Item);
        self.may_be_absent = true;
        let (mut ty, checks) = self.value(&schema, &path)?;
        self.leave_rules(&schema, &path, false)?;
        if schema.own.flag("nullable")? && ty != Type::Json {
            ty = Type::Nullable(Box::new(ty));
        }
        *each = checks;
        Ok(Box::new(ty))
    }

    fn object(&mut self, schema: &Schema<'_>, path: &Path) -> Result<StructId, Fault> {
        let fields = self.fields(schema, path)?;
        let id = *self.ids.entry(fields).or_insert_with_key(|fields| {
            self.structs.push((fields.clone(), Vec::new()));
            self.structs.len() - 1
        });
        let description = match path.0.last() {
            Some(Step::Item) => schema.text("description")?,
            _ => "",
        };
        self.structs[id].1.push(Use {
            path: path.clone(),
            description: description.to_owned(),
        });
        Ok(id)
    }
}

fn holds_password(schema: &Value) -> bool {
    let properties = schema["properties"].as_object().into_iter().flatten();
    let elements = ["items", "additionalProperties"].map(|key| schema.get(key));
    let mut inner = (properties.map(|(_, inner)| inner)).chain(elements.into_iter().flatten());
    schema["format"] == "password" || inner.any(holds_password)
}

/// The keys of branches that each demand one other key, and nothing else.
fn chosen_keys(branches: &[Place<'_>], choosable: &[&str]) -> Option<Vec<String>> {
    let mut keys = Vec::new();
    for branch in branches {
        let is_bare = branch.value.as_object()?.len() == 1;
        match branch.value["required"].as_array()?.as_slice() {
            [Value::String(key)]
                if is_bare && choosable.contains(&&**key) && !keys.contains(key) =>
            {
                keys.push(key.clone());
            }
            _ => return None,
        }
    }
    (keys.len() > 1).then_some(keys)
}
