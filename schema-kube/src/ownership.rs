//! Who wrote each part of an object, as the server records it in `managedFields`.

use serde_json::{Map, Value};

use crate::api::FIELD_MANAGER;

/// What the server calls this crate and `hashicorp/kubernetes`.
const OWN_MANAGERS: [&str; 2] = [FIELD_MANAGER, "HashiCorp"];

/// What it calls any client that gives no name, as the example provider of release 0.1.0 did.
const NAMELESS: &str = "unknown";

/// The managers of one place in an object.
#[derive(Clone, Debug)]
pub struct Owners<'a>(Vec<Claim<'a>>);

#[derive(Clone, Copy, Debug)]
struct Claim<'a> {
    is_ours: bool,
    fields: &'a Map<String, Value>,
}

impl<'a> Owners<'a> {
    /// Those of a whole object, as the server gave it.
    pub fn of(object: &'a Value) -> Self {
        let claim = |record: &'a Value| {
            let (manager, fields) = (&record["manager"], record["fieldsV1"].as_object()?);
            // Only of a secret did that release write what state lacks. Its maker owns its type.
            let is_released = manager == NAMELESS && fields.contains_key("f:type");
            let is_ours = is_released || OWN_MANAGERS.iter().any(|own| manager == own);
            Some(Claim { is_ours, fields })
        };
        let records = items(&object["metadata"]["managedFields"]).iter();
        Self(records.filter_map(claim).collect())
    }

    /// Those of a field, or of an entry of a map.
    #[must_use]
    pub fn field(&self, key: &str) -> Self {
        self.below(&format!("f:{key}"))
    }

    /// Whether another program wrote it, and this provider did not.
    pub fn are_others(&self) -> bool {
        !self.0.is_empty() && !self.include_us()
    }

    pub(crate) fn include_us(&self) -> bool {
        self.0.iter().any(|claim| claim.is_ours)
    }

    /// The fields that tell the items of this list apart, unless the server takes it as one value.
    pub(crate) fn item_key(&self, list: &[Value]) -> Option<ItemKey> {
        if self.0.is_empty() {
            // What admission adds has no manager.
            let are_named = list.iter().all(|item| item["name"].is_string());
            return are_named.then(|| ItemKey(vec!["name".to_owned()]));
        }
        let mut steps = self.0.iter().flat_map(|claim| claim.fields.keys());
        let key = steps.find_map(|step| step.strip_prefix("k:"))?;
        let key: Map<_, _> = serde_json::from_str(key).ok()?;
        Some(ItemKey(key.into_iter().map(|(name, _)| name).collect()))
    }

    pub(crate) fn item(&self, key: &ItemKey, item: &Value) -> Self {
        let key: Value = key
            .0
            .iter()
            .map(|name| (name, item[name].clone()))
            .collect();
        self.below(&format!("k:{key}"))
    }

    fn below(&self, step: &str) -> Self {
        let inner = |claim: &Claim<'a>| {
            let fields = claim.fields.get(step)?.as_object()?;
            Some(Claim { fields, ..*claim })
        };
        Self(self.0.iter().filter_map(inner).collect())
    }
}

/// The fields that identify an item of a list.
pub(crate) struct ItemKey(Vec<String>);

impl ItemKey {
    /// Where `list` has this item. A field that one side lacks is left to the server's default.
    pub(crate) fn find(&self, list: &[Value], item: &Value) -> Option<usize> {
        let agree = |a: &Value, b: &Value| a == b || a.is_null() || b.is_null();
        let is_it = |other: &Value| self.0.iter().all(|name| agree(&item[name], &other[name]));
        list.iter().position(is_it)
    }
}

/// The items of a list, of which the API leaves an empty one out.
pub(crate) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Takes out of `object` the items that others have added to its lists, such as a sidecar, so that
/// no plan removes them. Those that `known` has too stay.
pub(crate) fn hide_added_items(object: &mut Value, known: &Value) {
    let records = object["metadata"]["managedFields"].take();
    let records = serde_json::json!({"metadata": {"managedFields": records}});
    let owners = Owners::of(&records);
    if let Some(fields) = object.as_object_mut().filter(|_| !owners.0.is_empty()) {
        for (key, value) in fields.iter_mut().filter(|(key, _)| *key != "status") {
            hide(value, &known[key], &owners.field(key));
        }
    }
}

fn hide(live: &mut Value, known: &Value, owners: &Owners<'_>) {
    match live {
        Value::Object(fields) if known.is_object() => {
            let nested = fields
                .iter_mut()
                .filter(|(_, it)| it.is_object() || it.is_array());
            for (key, value) in nested {
                hide(value, &known[key], &owners.field(key));
            }
        }
        Value::Array(list) => {
            let Some(key) = owners.item_key(list) else {
                return;
            };
            let known = items(known);
            // One of ours under another key, as a port with a new number, is drift.
            let missing = known.iter().filter(|item| key.find(list, item).is_none());
            let missing: Vec<_> = missing.map(|item| &item["name"]).collect();
            list.retain_mut(|item| {
                let owners = owners.item(&key, item);
                match key.find(known, item) {
                    Some(position) => {
                        hide(item, &known[position], &owners);
                        true
                    }
                    None => missing.contains(&&item["name"]) || owners.include_us(),
                }
            });
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    fn shown(names: &[&str], known: &[&str], theirs: &Value) -> Value {
        let list =
            |names: &[&str]| -> Value { names.iter().map(|it| json!({"name": it})).collect() };
        let ours = json!({"f:list": {r#"k:{"name":"a"}"#: {}, r#"k:{"name":"b"}"#: {}}});
        let records = json!([
            {"manager": "HashiCorp", "fieldsV1": ours},
            {"manager": "injector", "fieldsV1": {"f:list": theirs}},
        ]);
        let mut object = json!({"metadata": {"managedFields": records}, "list": list(names)});
        super::hide_added_items(&mut object, &json!({"list": list(known)}));
        let items = super::items(&object["list"]).iter();
        items.map(|item| item["name"].clone()).collect()
    }

    #[test]
    fn an_item_is_hidden_unless_we_wrote_it_or_know_it() {
        let theirs = json!({r#"k:{"name":"c"}"#: {}, r#"k:{"name":"d"}"#: {}});
        let all = ["a", "b", "c", "d", "by-admission"];
        assert_eq!(shown(&all, &["a", "d"], &theirs), json!(["a", "b", "d"]));
    }

    #[test]
    fn an_item_of_others_stays_hidden_when_one_of_ours_is_missing() {
        let theirs = json!({r#"k:{"name":"c"}"#: {}});
        assert_eq!(shown(&["a", "c"], &["a", "b"], &theirs), json!(["a"]));
    }

    #[test]
    fn one_of_ours_under_another_key_is_drift() {
        let theirs = json!({"f:ports": {r#"k:{"port":81}"#: {}, r#"k:{"port":90}"#: {}}});
        let mut object = json!({
            "metadata": {"managedFields": [{"manager": "kubectl", "fieldsV1": theirs}]},
            "ports": [{"name": "web", "port": 81}, {"name": "mesh", "port": 90}],
        });
        super::hide_added_items(
            &mut object,
            &json!({"ports": [{"name": "web", "port": 80}]}),
        );
        assert_eq!(object["ports"], json!([{"name": "web", "port": 81}]));
    }

    #[test]
    fn a_nameless_client_is_us_only_where_it_made_the_secret() {
        let are_others = |fields: Value| {
            let records = json!([{"manager": "unknown", "fieldsV1": fields}]);
            let secret = json!({"metadata": {"managedFields": records}});
            super::Owners::of(&secret).field("data").are_others()
        };
        assert!(are_others(json!({"f:data": {}})));
        assert!(!are_others(json!({"f:data": {}, "f:type": {}})));
    }
}
