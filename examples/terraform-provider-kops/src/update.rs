//! What an update makes of a stored file.

use kops_types::manifest::{self, Document, Manifest, Problem};
use schema_provider::apply_change;
use serde_json::Value;

use crate::Kind;

/// The YAML of `stored` with the change from `prior` to `planned`, and no other.
pub(crate) fn changed_yaml<K: Kind>(
    stored: &Document,
    prior: &K,
    planned: &K,
) -> Result<String, Problem> {
    let in_form_of_file = |manifest: &Manifest| {
        let yaml = stored.rewrite(manifest)?;
        Ok::<_, Problem>(Document::parse(yaml.as_bytes())?.to_value())
    };
    let old = stored.manifest()?.value;
    let mut after = in_form_of_file(&planned.clone().into())?;
    let tidy = in_form_of_file(&old)?;
    let mut file = stored.to_value();
    keep_text(&mut file, &tidy);
    // State from another provider may hold what no file can.
    let mut before = in_form_of_file(&prior.clone().into()).unwrap_or(tidy);

    // The state cannot tell a stated RBAC from kops's default, so only the file knows.
    if before["spec"]["authorization"] == after["spec"]["authorization"] {
        copy_authorization(&file, &mut after);
    }
    copy_authorization(&file, &mut before);
    apply_change(&mut file, &before, &after);

    let object = |manifest: Manifest| planned.clone().with_stored(manifest);
    let is_current = object(read(&before)?) == object(old.clone());
    // A retired spelling in the file can outweigh the key that was changed.
    if is_current && read(&file).ok().and_then(object) != object(read(&after)?) {
        file = after;
    }
    if !has_same_spec(&read(&file)?, &old) {
        let generation = file["metadata"]["generation"].as_i64().unwrap_or(0);
        file["metadata"]["generation"] = generation.saturating_add(1).into();
    }
    let yaml = manifest::to_yaml(&file);
    Document::parse(yaml.as_bytes())?;
    Ok(yaml)
}

fn read(file: &Value) -> Result<Manifest, Problem> {
    let document = Document::parse(manifest::to_yaml(file).as_bytes())?;
    Ok(document.manifest()?.value)
}

/// Undoes the guess that an unquoted `on` or `0644` is no text, where the field says that it is.
fn keep_text(file: &mut Value, tidy: &Value) {
    match file {
        Value::Object(members) => {
            for (key, member) in members {
                keep_text(member, &tidy[key]);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                keep_text(item, &tidy[index]);
            }
        }
        Value::Bool(_) | Value::Number(_) if tidy.is_string() => file.clone_from(tidy),
        _ => {}
    }
}

fn copy_authorization(from: &Value, to: &mut Value) {
    if let Some(Value::Object(spec)) = to.get_mut("spec") {
        spec.remove("authorization");
        let stated = from["spec"].get("authorization");
        spec.extend(stated.map(|stated| ("authorization".to_owned(), stated.clone())));
    }
}

fn has_same_spec(left: &Manifest, right: &Manifest) -> bool {
    match (left, right) {
        (Manifest::Cluster(left), Manifest::Cluster(right)) => left.spec == right.spec,
        (Manifest::InstanceGroup(left), Manifest::InstanceGroup(right)) => left.spec == right.spec,
        _ => false,
    }
}
