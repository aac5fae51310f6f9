//! Doc comments, which become descriptions.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Expr};

use super::argument::string;

#[derive(Clone, Default)]
pub(crate) struct Doc(Vec<Expr>);

impl Doc {
    pub(crate) fn of(attrs: &[Attribute]) -> Self {
        let docs = attrs.iter().filter(|attr| attr.path().is_ident("doc"));
        Self(
            docs.filter_map(|attr| Some(attr.meta.require_name_value().ok()?.value.clone()))
                .collect(),
        )
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl ToTokens for Doc {
    fn to_tokens(&self, tokens: &mut TokenStream) {
        let text = |expr: &Expr| Some(undecorated(&string(expr)?.value()));
        if let Some(lines) = self.0.iter().map(text).collect::<Option<Vec<_>>>() {
            return lines.join("\n").trim().to_tokens(tokens);
        }
        // A line such as `include_str!(…)` is known only to the compiler.
        let lines = self.0.iter().map(|expr| {
            text(expr).map_or_else(|| expr.to_token_stream(), |text| text.to_token_stream())
        });
        tokens.extend(quote!(::core::concat!(#(#lines, "\n"),*).trim_ascii()));
    }
}

/// One comment as rustdoc shows it: without the space after `///`, and without the stars and the
/// indentation down the side of a `/** … */`.
fn undecorated(comment: &str) -> String {
    let mut lines = comment.trim_end().lines().map(str::trim_end);
    let first = lines.next().unwrap_or_default();
    let mut rest: Vec<_> = lines.collect();
    let written = |lines: &[&str]| {
        let lines = lines.iter().filter(|line| !line.is_empty());
        lines.map(|line| (*line).to_owned()).collect::<Vec<_>>()
    };
    if (written(&rest).iter()).all(|line| line.trim_start().starts_with('*')) {
        for line in &mut rest {
            *line = line.trim_start().strip_prefix('*').unwrap_or(line);
        }
    }
    let indent = |line: &String| line.len() - line.trim_start_matches([' ', '\t']).len();
    let margin = written(&rest).iter().map(indent).min().unwrap_or(0);
    let rest = rest
        .iter()
        .map(|line| line.get(margin..).unwrap_or_default());
    let first = first.strip_prefix(' ').unwrap_or(first);
    [first]
        .into_iter()
        .chain(rest)
        .collect::<Vec<_>>()
        .join("\n")
}
