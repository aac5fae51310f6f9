//! One node of a schema, with all that `allOf` adds to it.

use super::place::{Fault, Place};

pub(super) struct Schema<'a> {
    /// The node that states the type.
    pub(super) own: Place<'a>,
    /// That node first, and then those that only narrow its values.
    pub(super) layers: Vec<Place<'a>>,
}

impl<'a> Schema<'a> {
    pub(super) fn new(own: Place<'a>) -> Result<Self, Fault> {
        Self::narrowed(own, Vec::new())
    }

    fn narrowed(own: Place<'a>, others: Vec<Place<'a>>) -> Result<Self, Fault> {
        let mut layers = vec![own.clone()];
        layers.extend(others);
        let mut next = 0;
        while let Some(layer) = layers.get(next) {
            layer.mapping()?;
            if let Some(reference) = layer.get("$ref") {
                return Err(reference.fault("Kubernetes takes no `$ref`; write the schema out"));
            }
            layers.extend(layer.items("allOf")?);
            next += 1;
        }
        Ok(Self { own, layers })
    }

    /// The value of a keyword in each layer that has it.
    pub(super) fn all(&self, keyword: &str) -> impl Iterator<Item = Place<'a>> {
        self.layers.iter().filter_map(move |it| it.get(keyword))
    }

    /// The schema that these keys lead to, such as that of the items or of a property.
    pub(super) fn inner(&self, keys: &[&str]) -> Result<Option<Self>, Fault> {
        let find = |layer: &Place<'a>| keys.iter().try_fold(layer.clone(), |at, key| at.get(key));
        let others = self.layers[1..].iter().filter_map(find).collect();
        (find(&self.own).map(|own| Self::narrowed(own, others))).transpose()
    }

    /// In order of key.
    pub(super) fn properties(&self) -> Result<Vec<(&'a str, Self)>, Fault> {
        let Some(properties) = self.own.get("properties") else {
            return Ok(Vec::new());
        };
        let mut found = Vec::new();
        for key in properties.mapping()?.keys() {
            let empty =
                || properties.fault(format_args!("{key:?} has no schema; give it a `type`"));
            found.push((&**key, self.inner(&["properties", key])?.ok_or_else(empty)?));
        }
        found.sort_by_key(|(key, _)| *key);
        Ok(found)
    }

    pub(super) fn required(&self) -> Result<Vec<&'a str>, Fault> {
        let lists = self.layers.iter().map(|layer| layer.texts("required"));
        Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The text under a keyword of the node itself, or `""`.
    pub(super) fn text(&self, keyword: &str) -> Result<&'a str, Fault> {
        self.own.get(keyword).map_or(Ok(""), |it| it.text())
    }

    pub(super) fn keeps_unknown_fields(&self) -> Result<bool, Fault> {
        Ok(self.own.flag("x-kubernetes-preserve-unknown-fields")?
            || self.own.value["additionalProperties"] == true)
    }
}
