//! Doc comments, which become descriptions.

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{Attribute, Expr, ExprLit, Lit};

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
        let line = |expr: &Expr| match super::ungrouped(expr) {
            Expr::Lit(ExprLit {
                lit: Lit::Str(text),
                ..
            }) => {
                let text = text.value();
                Some(
                    text.strip_prefix(' ')
                        .unwrap_or(&text)
                        .trim_end()
                        .to_owned(),
                )
            }
            _ => None,
        };
        if let Some(lines) = self.0.iter().map(line).collect::<Option<Vec<_>>>() {
            return lines.join("\n").trim().to_tokens(tokens);
        }
        // A line such as `include_str!(…)` is known only to the compiler.
        let lines = self.0.iter().map(|expr| {
            line(expr).map_or_else(|| expr.to_token_stream(), |text| text.to_token_stream())
        });
        tokens.extend(quote!(::core::concat!(#(#lines, "\n"),*).trim_ascii()));
    }
}
