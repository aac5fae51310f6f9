//! What a configuration is told before anything is planned.

use std::collections::HashSet;

use schema_runtime::{ExpandError, ProblemKind};

use super::plan::fill_defaults;
use crate::Diagnostic;
use crate::tree::{Field, Kind, Node, Path, Shape, Step, encode};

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
            .at_path(problem.path().into())
    });
    let omitted = error.omitted();
    listed
        .chain((omitted > 0).then(|| Diagnostic::new(format!("There are {omitted} more problems"))))
}

/// A warning for each deprecated attribute that is set.
pub(crate) fn deprecations(shape: &Shape, config: &Node<'_>) -> Vec<Diagnostic> {
    for_each_given(shape, config, |field, _| {
        let summary = format!("The attribute \"{}\" is deprecated", field.name);
        field
            .attribute
            .deprecation()
            .map(|advice| Diagnostic::new(summary).detail(advice))
    })
}

/// An error for each write-only attribute that is set, for a client that would store it.
pub(crate) fn write_only_refusals(shape: &Shape, config: &Node<'_>) -> Vec<Diagnostic> {
    for_each_given(shape, config, |field, _| {
        field.is_write_only.then(|| {
            Diagnostic::new(format!("The attribute \"{}\" is write-only", field.name))
                .detail("Write-only attributes need OpenTofu or Terraform 1.11 or later.")
        })
    })
}

/// An error for each set in which defaults make two elements equal. Terraform would merge them in
/// the plan but not in the configuration, and the two would never agree.
pub(crate) fn repeated_elements(shape: &Shape, config: &Node<'_>) -> Vec<Diagnostic> {
    for_each_given(shape, config, |field, value| {
        let shape = field.shape().filter(|_| field.kind.is_set())?;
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

type Judge = fn(&Field, &Node<'_>) -> Option<Diagnostic>;

fn for_each_given(shape: &Shape, config: &Node<'_>, judge: Judge) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    visit(shape, config, judge, &mut Path::default(), &mut found);
    found
}

fn visit(
    shape: &Shape,
    object: &Node<'_>,
    judge: Judge,
    path: &mut Path,
    found: &mut Vec<Diagnostic>,
) {
    // An unknown may yet turn out null.
    let values = shape.fields.iter().zip(object.children());
    for (field, value) in
        values.filter(|(field, value)| !field.is_unset(value) && !value.is_unknown())
    {
        path.within(Step::name(field.name), |path| {
            found.extend(judge(field, value).map(|diagnostic| diagnostic.at_path(path.clone())));
            let Some(inner) = field.shape() else {
                return;
            };
            if matches!(field.kind, Kind::Object(_)) {
                return visit(inner, value, judge, path, found);
            }
            for (index, element) in value.elements().iter().enumerate() {
                let step = value
                    .keys()
                    .get(index)
                    .map_or(Step::Index(index), |key| Step::Key(key.to_string()));
                path.within(step, |path| visit(inner, element, judge, path, found));
            }
        });
    }
}
