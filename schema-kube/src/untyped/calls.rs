//! The calls that need no type.

use http::{Method, StatusCode, header};
use kube::api::{ListParams, Patch, PatchParams};
use schema_provider::{Diagnostic, Result};
use serde_json::Value;

use super::{ObjectId, ServedKind};
use crate::api::{Api, cause, encode};

/// Who owns the fields that a server-side apply sets.
#[derive(Clone, Copy, Debug)]
pub struct FieldOwner<'a> {
    name: &'a str,
    force: bool,
    switch: Option<&'a str>,
}

impl<'a> FieldOwner<'a> {
    /// The name under which `hashicorp/kubernetes` applies, and so has applied what is taken over.
    const DEFAULT_NAME: &'static str = "Terraform";

    /// A field manager that takes no field from another. The name `""` stands for `Terraform`.
    pub fn new(name: &'a str) -> Self {
        let name = if name.is_empty() {
            Self::DEFAULT_NAME
        } else {
            name
        };
        Self {
            name,
            force: false,
            switch: None,
        }
    }

    /// Whether it takes fields from other managers, as the user has chosen in `attribute`. If not,
    /// the error of such a conflict advises to set that.
    #[must_use]
    pub fn forced_by(mut self, attribute: &'a str, is_set: bool) -> Self {
        (self.switch, self.force) = (Some(attribute), is_set);
        self
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sending {
    ForReal,
    /// To see what would be stored, if no other manager stood in the way.
    OnTrial,
}

impl Api {
    /// The object, or `None` if it or its whole kind is missing.
    ///
    /// # Errors
    ///
    /// If the server refuses or cannot be reached.
    pub async fn fetch(&self, id: &ObjectId) -> Result<Option<Value>> {
        match self.find_kind(id).await? {
            Some(kind) => self.get(&kind.location(id)).await,
            None => Ok(None),
        }
    }

    /// The objects of the kind and in the namespace of `beside` that a label selector chooses; `""`
    /// chooses all. The name of `beside` is not used.
    ///
    /// # Errors
    ///
    /// If the server has no such kind, refuses or cannot be reached.
    pub async fn list(&self, beside: &ObjectId, labels: &str) -> Result<Vec<Value>> {
        self.list_by(beside, &ListParams::default().labels(labels))
            .await
    }

    pub(crate) async fn list_by(&self, id: &ObjectId, choice: &ListParams) -> Result<Vec<Value>> {
        let kind = self.kind(id).await?;
        let mut at = kind.location(id);
        at.label = format!("the objects of the kind {}", kind.kind);
        let mut list = at.object("list", &self.send(&at.collection.list(choice)?).await)?;
        let mut items: Vec<Value> = match list["items"].take() {
            Value::Array(items) => items.into_iter().filter(Value::is_object).collect(),
            _ => Vec::new(),
        };
        // A list of a built-in kind says these once for all.
        for item in &mut items {
            item["apiVersion"] = id.api_version.as_str().into();
            item["kind"] = kind.kind.as_str().into();
        }
        Ok(items)
    }

    /// Makes `fields` all that `owner` sets in the object, by server-side apply, and gives the
    /// result. The type, the name and the namespace are filled in.
    ///
    /// # Errors
    ///
    /// If the server has no such kind, refuses or cannot be reached.
    pub async fn apply(
        &self,
        id: &ObjectId,
        fields: Value,
        owner: FieldOwner<'_>,
    ) -> Result<Value> {
        let kind = self.kind(id).await?;
        self.apply_as(&kind, id, fields, owner, Sending::ForReal)
            .await
    }

    pub(crate) async fn apply_as(
        &self,
        kind: &ServedKind,
        id: &ObjectId,
        mut fields: Value,
        owner: FieldOwner<'_>,
        sending: Sending,
    ) -> Result<Value> {
        let at = kind.location(id);
        let is_open = |value: &Value| value.is_object() || value.is_null();
        if !(is_open(&fields) && is_open(&fields["metadata"])) {
            return Err(at.failure("apply", "It and its `metadata` must be objects."));
        }
        fields["apiVersion"] = id.api_version.as_str().into();
        fields["kind"] = kind.kind.as_str().into();
        fields["metadata"]["name"] = id.name.as_str().into();
        if let Some(namespace) = kind.namespace(id) {
            fields["metadata"]["namespace"] = namespace.into();
        }
        let parameters = PatchParams {
            force: owner.force || sending == Sending::OnTrial,
            dry_run: sending == Sending::OnTrial,
            ..PatchParams::apply(owner.name)
        };
        let request = (at.collection).patch(&at.name, &parameters, &Patch::Apply(fields))?;
        match self.send(&request).await {
            Ok(answer) if answer.status == StatusCode::CONFLICT && !parameters.force => {
                let advice = match owner.switch {
                    Some(switch) => {
                        format!("Set `{switch} = true` to take the fields, or leave them out.")
                    }
                    None => "Leave the fields out.".to_owned(),
                };
                Err(
                    Diagnostic::new(format!("Field manager conflict in {}", at.label))
                        .detail(format!("{}\n\n{advice}", answer.message())),
                )
            }
            outcome => at.object("apply", &outcome),
        }
    }

    /// Reads what is no object, such as `["version"]`.
    ///
    /// # Errors
    ///
    /// If the server refuses or cannot be reached.
    pub async fn get_path(&self, segments: &[&str]) -> Result<Value> {
        self.call(Method::GET, segments, Vec::new()).await
    }

    /// Posts to a path, such as that of a subresource.
    ///
    /// # Errors
    ///
    /// If the server refuses or cannot be reached.
    pub async fn post_path(&self, segments: &[&str], body: &Value) -> Result<Value> {
        self.call(Method::POST, segments, serde_json::to_vec(body)?)
            .await
    }

    async fn call(&self, method: Method, segments: &[&str], body: Vec<u8>) -> Result<Value> {
        let segments: Vec<_> = segments.iter().map(|segment| encode(segment)).collect();
        let path = format!("/{}", segments.join("/"));
        let request = (http::Request::builder().method(&method).uri(&path))
            .header(header::CONTENT_TYPE, "application/json")
            .body(body)?;
        let refuse = |detail| Diagnostic::new(format!("Cannot {method} {path}")).detail(detail);
        match self.send(&request).await {
            Ok(answer) if answer.status.is_success() => (answer.object())
                .ok_or_else(|| refuse("The server's answer is no JSON object.".to_owned())),
            outcome => Err(refuse(cause(&outcome))),
        }
    }
}
