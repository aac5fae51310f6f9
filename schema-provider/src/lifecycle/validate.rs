//! What a configuration is told before anything is planned.

use std::collections::HashSet;

use schema_runtime::{ExpandError, Path, ProblemKind};

use super::plan::fill_defaults;
use crate::Diagnostic;
use crate::tree::{Node, WireField, WireShape, encode};

/// An error for each of expand's problems, at its attribute.
pub(crate) fn problems(error: &ExpandError) -> impl Iterator<Item = Diagnostic> {
    let listed = error.problems().iter().map(|problem| {
        let summary = match problem.kind() {
            ProblemKind::Missing => "Missing required value",
            ProblemKind::Rule => "Invalid combination of attributes",
            _ => "Invalid value",
        };
        Diagnostic::new(summary)
            .detail(problem.to_string())
            .at_path(problem.path().clone())
    });
    let omitted = error.omitted();
    listed
        .chain((omitted > 0).then(|| Diagnostic::new(format!("There are {omitted} more problems"))))
}

/// A warning for each deprecated attribute that is set.
pub(crate) fn deprecations(shape: &WireShape, config: &Node<'_>) -> Vec<Diagnostic> {
    for_each_given(shape, config, |field, _| {
        let summary = format!("The attribute \"{}\" is deprecated", field.name);
        field
            .attribute
            .deprecation()
            .map(|advice| Diagnostic::new(summary).detail(advice))
    })
}

/// An error for each write-only attribute that is set, for a client that would store it.
pub(crate) fn write_only_refusals(shape: &WireShape, config: &Node<'_>) -> Vec<Diagnostic> {
    for_each_given(shape, config, |field, _| {
        field.is_write_only.then(|| {
            Diagnostic::new(format!("The attribute \"{}\" is write-only", field.name))
                .detail("Write-only attributes need OpenTofu or Terraform 1.11 or later.")
        })
    })
}

/// An error for each set in which defaults make two elements equal. Terraform would merge them in
/// the plan but not in the configuration, and the two would never agree.
pub(crate) fn repeated_elements(shape: &WireShape, config: &Node<'_>) -> Vec<Diagnostic> {
    for_each_given(shape, config, |field, value| {
        let shape = field.shape().filter(|_| field.ty.is_set())?;
        let mut seen = HashSet::new();
        let mut known = value
            .elements()
            .iter()
            .filter(|element| !element.holds_unknown());
        let is_repeated = known.any(|element| {
            let mut element = element.clone();
            fill_defaults(shape, &mut element);
            !seen.insert(encode::msgpack(shape, &element))
        });
        is_repeated.then(|| {
            Diagnostic::new(format!("The set \"{}\" holds an element twice", field.name))
                .detail("Two elements differ only in that one writes a default out. Remove either.")
        })
    })
}

type Judge = fn(&WireField, &Node<'_>) -> Option<Diagnostic>;

fn for_each_given(shape: &WireShape, config: &Node<'_>, judge: Judge) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    visit(shape, config, judge, &Path::default(), &mut found);
    found
}

fn visit(
    shape: &WireShape,
    object: &Node<'_>,
    judge: Judge,
    path: &Path,
    found: &mut Vec<Diagnostic>,
) {
    // An unknown may yet turn out null.
    let values = shape.fields.iter().zip(object.children());
    for (field, value) in
        values.filter(|(field, value)| !field.is_unset(value) && !value.is_unknown())
    {
        let path = || path.join(field.step());
        found.extend(judge(field, value).map(|diagnostic| diagnostic.at_path(path())));
        if let Some(inner) = field.shape() {
            for (index, element) in value.elements().iter().enumerate() {
                let path = path().join(value.step_to(index));
                visit(inner, element, judge, &path, found);
            }
        }
    }
}
