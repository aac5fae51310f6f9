//! What an application publishes empty, and fills in once it runs.

use schema_runtime::Value;

use super::Options;
use super::draft::{Draft, Setting};

/// Keeps a plan from emptying such a setting again, as `kubectl apply` would not either.
pub(super) fn keep(draft: &mut Draft, setting: &Setting<'_>, options: Options) {
    if is_empty(setting.stated) && is_filled_in(setting, options) {
        let name = setting.attribute.name();
        let comment = format!("{name}: ignored, since the application may fill it in");
        draft.edits.comment(setting.path, &comment);
        draft.edits.ignore_changes(setting.path);
    }
}

fn is_filled_in(setting: &Setting<'_>, options: Options) -> bool {
    let beside = setting.stated_holder;
    match (setting.kind, setting.api_path) {
        ("APIService", "spec.caBundle") => {
            !beside["service"].is_null() && beside["insecureSkipTLSVerify"] != true
        }
        (_, "webhooks.clientConfig.caBundle") => !beside["service"].is_null(),
        (_, "webhooks.rules") => true,
        // A new one that is empty is as likely to be filled in by its author.
        ("ConfigMap", "data" | "binaryData") => {
            options.import && is_empty(&beside["data"]) && is_empty(&beside["binaryData"])
        }
        _ => false,
    }
}

fn is_empty(stated: &Value) -> bool {
    match stated {
        Value::Array(items) => items.is_empty(),
        Value::Object(entries) => entries.is_empty(),
        other => other.is_null() || other == "",
    }
}
