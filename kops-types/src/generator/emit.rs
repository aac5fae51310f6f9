//! The module of one kind.

use std::collections::BTreeSet;

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote};
use serde_json::{Number, Value};

use super::definition::Definition;
use super::model::{Change, Checks, Field, Limits, Order, Presence, Struct, StructId, Type};
use super::names::{self, FieldName};
use super::print;

/// Clippy may find a type too complex that has more, one within the other.
const MOST_PLAIN_COLLECTIONS: usize = 2;

pub(super) fn module(definition: &Definition, resource: &str) -> syn::Result<String> {
    let model = &definition.model;
    let root = names::of_kind(&definition.kind);
    let mut emitter = Emitter {
        definition,
        names: names::of_structs(model, &root),
        imports: BTreeSet::new(),
    };
    let root = names::ident(&root);
    let mut items = vec![emitter.object(&root)?, emitter.kind(&root, resource)];
    let mut order = Vec::new();
    emitter.in_order_of_use(&model.root, &mut order);
    for id in order {
        items.push(emitter.inner(id)?);
    }
    let heading = format!(" `{}` of `{}`.", definition.kind, definition.api_version());
    let declared = model.structs.iter().map(|(declared, _)| declared);
    let mut fields = declared.chain([&model.root]).flat_map(|it| &it.fields);
    let allowance = (fields.any(|field| field.ty.collections() > MOST_PLAIN_COLLECTIONS))
        .then(|| quote!(#![allow(clippy::type_complexity)]));
    let heading = quote!(#![doc = #heading] #allowance);
    print::items([heading].into_iter().chain(emitter.uses()?).chain(items))
}

struct Emitter<'a> {
    definition: &'a Definition,
    names: Vec<Ident>,
    /// Each name after its module.
    imports: BTreeSet<(&'static str, &'static str)>,
}

const KUBERNETES: &str = "kops_types::kubernetes";
const CUSTOM: &str = "kops_types::kubernetes::custom";
const RUNTIME: &str = "schema_runtime";

impl Emitter<'_> {
    fn import(&mut self, module: &'static str, name: &'static str) -> Ident {
        self.imports.insert((module, name));
        names::ident(name)
    }

    /// Those of the standard library, and then the others.
    fn uses(&mut self) -> syn::Result<Vec<TokenStream>> {
        self.import("kops_types", "mirror");
        let imports = Vec::from_iter(&self.imports);
        let mut groups = [TokenStream::new(), TokenStream::new()];
        for of_module in imports.chunk_by(|a, b| a.0 == b.0) {
            let module: TokenStream = of_module[0].0.parse()?;
            let names = of_module.iter().map(|(_, name)| names::ident(name));
            let group = usize::from(!of_module[0].0.starts_with("std"));
            groups[group].extend(quote!(use #module::{#(#names),*};));
        }
        Ok(groups.into_iter().filter(|it| !it.is_empty()).collect())
    }

    fn in_order_of_use(&self, outer: &Struct, order: &mut Vec<StructId>) {
        for field in &outer.fields {
            if let Type::Struct(id) = *field.ty.innermost()
                && !order.contains(&id)
            {
                order.push(id);
                self.in_order_of_use(&self.definition.model.structs[id].0, order);
            }
        }
    }

    fn object(&mut self, name: &Ident) -> syn::Result<TokenStream> {
        let Definition { model, kind, .. } = self.definition;
        let doc = match model.description.trim() {
            "" => print::doc(&format!("An object of the kind `{kind}`.")),
            description => print::doc(description),
        };
        let (metadata, id) = if self.definition.is_namespaced {
            (
                "Metadata",
                "The namespace and the name, as `NAMESPACE/NAME`.",
            )
        } else {
            ("ClusterMetadata", "The same as the name.")
        };
        let (metadata, id) = (self.import(KUBERNETES, metadata), print::doc(id));
        let timeout = self.import(KUBERNETES, "DeleteTimeout");
        let (mut options, fields) = self.members(&model.root, true)?;
        let deprecation = self.definition.deprecation.as_deref().map(print::text);
        options.extend(deprecation.map(|text| quote!(deprecated = #text)));
        let options = print::schema(&options)?;
        let others = model.is_open.then(|| {
            let ty = self.ty(&Type::Map(Box::new(Type::Json)));
            quote! {
                /// The object's other keys, each with its value as JSON.
                #[serde(flatten)]
                pub other_fields: #ty,
            }
        });
        Ok(quote! {
            #doc
            #[mirror(object, custom)]
            #options
            pub struct #name {
                #id
                #[schema(computed_only)]
                #[serde(skip)]
                pub id: Option<String>,
                /// The name, labels and annotations.
                #[schema(required, output, nesting = "list")]
                pub metadata: #metadata,
                #fields
                #others
                /// How long to wait for the object's finalizers.
                #[schema(resource_only, nesting = "single")]
                #[serde(skip)]
                pub timeouts: Option<#timeout>,
            }
        })
    }

    fn kind(&mut self, name: &Ident, resource: &str) -> TokenStream {
        for item in ["Collection", "Description", "Kind"] {
            self.import(KUBERNETES, item);
        }
        let Definition {
            kind,
            plural,
            alike_versions,
            ..
        } = self.definition;
        let api_version = self.definition.api_version();
        let scope = if self.definition.is_namespaced {
            quote!(namespaced)
        } else {
            quote!(cluster_wide)
        };
        let alike = (!alike_versions.is_empty())
            .then(|| quote!(.with_alike_versions(&[#(#alike_versions),*])));
        quote! {
            impl Kind for #name {
                const DESCRIPTION: Description = Description::custom(
                    Collection::#scope(#api_version, #kind, #plural),
                    &[#resource],
                ) #alike;
            }
        }
    }

    fn inner(&mut self, id: StructId) -> syn::Result<TokenStream> {
        let (declared, uses) = &self.definition.model.structs[id];
        let path = names::nearest(uses);
        let own = uses.first().map_or("", |first| first.description.trim());
        let doc = print::doc(&match uses.len() {
            _ if !own.is_empty() && uses.iter().all(|it| it.description.trim() == own) => {
                own.into()
            }
            1 => format!("The value of `{path}`."),
            count => format!("The value of `{path}`, and of {} more.", count - 1),
        });
        let (options, fields) = self.members(declared, false)?;
        let (name, options) = (&self.names[id], print::schema(&options)?);
        Ok(quote! {
            #doc
            #[mirror(custom)]
            #options
            pub struct #name { #fields }
        })
    }

    /// The options of a struct, and its fields.
    fn members(
        &mut self,
        declared: &Struct,
        is_root: bool,
    ) -> syn::Result<(Vec<TokenStream>, TokenStream)> {
        let names = names::of_fields(declared, is_root);
        let rules = declared.choices.iter().map(|choice| {
            let fields = rust_names(declared, &names, &choice.keys);
            if choice.allows_several {
                quote!(at_least_one_of(#fields))
            } else {
                quote!(exactly_one_of(#fields))
            }
        });
        let fields = declared.fields.iter().zip(&names);
        let fields = fields.map(|(field, name)| self.field(field, name));
        Ok((rules.collect(), fields.collect::<syn::Result<_>>()?))
    }

    fn field(&mut self, field: &Field, name: &FieldName) -> syn::Result<TokenStream> {
        let mut options = Vec::new();
        options.extend((name.terraform.as_ref()).map(|name| quote!(rename = #name)));
        options.extend(match &field.presence {
            Presence::Required => Some(quote!(required)),
            Presence::Optional | Presence::RequiredOrNull => None,
            Presence::Default(value) => Some(self.default(value, &field.ty)),
            Presence::Computed => Some(quote!(computed)),
            Presence::Status => Some(quote!(computed_only, volatile)),
        });
        options.extend(field.is_sensitive.then(|| quote!(sensitive)));
        options.extend(match field.change {
            Change::InPlace => None,
            Change::Replaces => Some(quote!(force_new)),
            Change::ReplacesOnceSet => Some(quote!(force_new(once_set))),
        });
        options.extend(match (&field.order, field.ty.innermost()) {
            (Order::Set, _) => Some(quote!(set)),
            (Order::Keyed(keys), Type::Struct(id)) => {
                let item = &self.definition.model.structs[*id].0;
                let keys = rust_names(item, &names::of_fields(item, false), keys);
                Some(quote!(key(#keys)))
            }
            _ => None,
        });
        options.extend(validators(&field.checks));

        let (doc, options) = (print::doc(&field.description), print::schema(&options)?);
        let key = print::text(&field.key);
        let key = (!name.gives_key).then(|| quote!(#[serde(rename = #key)]));
        let null = (field.presence == Presence::RequiredOrNull).then(|| quote!(#[mirror(always)]));
        let (name, ty) = (&name.rust, self.ty(&field.ty));
        let ty = match field.presence {
            // A time has no zero, which a data source needs of all that it has not read yet.
            Presence::Required if field.ty != Type::Time => ty,
            _ => quote!(Option<#ty>),
        };
        Ok(quote!(#doc #options #key #null pub #name: #ty,))
    }

    fn default(&mut self, value: &Value, ty: &Type) -> TokenStream {
        let value = match ty {
            Type::Json | Type::JsonObject => literal(&value.to_string().into()),
            Type::List(_) | Type::Map(_) | Type::Struct(_) => {
                let (json, text) = (self.import(CUSTOM, "Json"), print::text(&value.to_string()));
                quote!(#json(#text).into())
            }
            _ => literal(value),
        };
        quote!(default = #value)
    }

    fn ty(&mut self, ty: &Type) -> TokenStream {
        match ty {
            Type::Bool => quote!(bool),
            Type::Integer => quote!(i64),
            Type::Float => quote!(f64),
            Type::Text => quote!(String),
            Type::Time => self.import(CUSTOM, "Time").into_token_stream(),
            Type::Bytes => self.import(RUNTIME, "Bytes").into_token_stream(),
            Type::Quantity => self.import(RUNTIME, "Quantity").into_token_stream(),
            Type::IntOrString => self.import(RUNTIME, "IntOrString").into_token_stream(),
            Type::Json => self.import(RUNTIME, "Value").into_token_stream(),
            Type::JsonObject => {
                let (map, value) = (self.import(RUNTIME, "Map"), self.ty(&Type::Json));
                quote!(#map<String, #value>)
            }
            Type::Nullable(inner) => {
                let inner = self.ty(inner);
                quote!(Option<#inner>)
            }
            Type::List(inner) => {
                let inner = self.ty(inner);
                quote!(Vec<#inner>)
            }
            Type::Map(inner) => {
                let (map, inner) = (self.import("std::collections", "BTreeMap"), self.ty(inner));
                quote!(#map<String, #inner>)
            }
            Type::Struct(id) => self.names[*id].to_token_stream(),
        }
    }
}

/// The fields that have these keys, with commas between.
fn rust_names(declared: &Struct, names: &[FieldName], keys: &[String]) -> TokenStream {
    let position = |key: &String| declared.fields.iter().position(|field| field.key == *key);
    let names = keys.iter().filter_map(position).map(|at| &names[at].rust);
    quote!(#(#names),*)
}

fn validators(checks: &Checks) -> Vec<TokenStream> {
    let listed = checks.one_of.iter().map(literal);
    let listed = (!checks.one_of.is_empty()).then(|| quote!(one_of = [#(#listed),*]));
    let range = limits(&checks.range, number).map(|range| quote!(range = #range));
    let length = limits(&checks.length, |count| number(&(*count).into()));
    let patterns = checks.patterns.iter().map(|pattern| print::text(pattern));
    let each = checks.each.as_deref().map(validators);
    (listed.into_iter().chain(range))
        .chain(length.map(|length| quote!(length = #length)))
        .chain(patterns.map(|pattern| quote!(pattern = #pattern)))
        .chain(each.map(|each| quote!(each(#(#each),*))))
        .collect()
}

fn limits<T>(limits: &Limits<T>, print: fn(&T) -> TokenStream) -> Option<TokenStream> {
    match [&limits.least, &limits.most].map(|end| end.as_ref().map(print)) {
        [least, Some(most)] => Some(quote!(#least..=#most)),
        [least, None] => least.map(|least| quote!(#least..)),
    }
}

fn literal(value: &Value) -> TokenStream {
    match value {
        Value::Number(value) => number(value),
        Value::String(text) => print::text(text).into_token_stream(),
        _ => value.as_bool().into_token_stream(),
    }
}

fn number(number: &Number) -> TokenStream {
    let whole = number.as_i128().map(Literal::i128_unsuffixed);
    (whole.or_else(|| number.as_f64().map(Literal::f64_unsuffixed))).into_token_stream()
}
