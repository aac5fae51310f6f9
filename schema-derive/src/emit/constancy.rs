//! Tells a `default` that is written out from one that is computed when the provider runs.

use syn::punctuated::Punctuated;
use syn::{Expr, Token};

/// Whether `expr` is made of literals, constants, constructors and plain conversions. Any other
/// call might read the environment or the clock, so its result belongs in no generated file.
pub(super) fn is_written_out(expr: &Expr) -> bool {
    match expr {
        Expr::Lit(_) | Expr::Path(_) => true,
        Expr::Group(syn::ExprGroup { expr, .. })
        | Expr::Paren(syn::ExprParen { expr, .. })
        | Expr::Reference(syn::ExprReference { expr, .. })
        | Expr::Cast(syn::ExprCast { expr, .. }) => is_written_out(expr),
        Expr::Unary(unary) => {
            !matches!(unary.op, syn::UnOp::Deref(_)) && is_written_out(&unary.expr)
        }
        Expr::Binary(binary) => is_written_out(&binary.left) && is_written_out(&binary.right),
        Expr::Array(syn::ExprArray { elems, .. }) | Expr::Tuple(syn::ExprTuple { elems, .. }) => {
            elems.iter().all(is_written_out)
        }
        Expr::Struct(value) => {
            let rest = value.rest.as_deref();
            let fields = value.fields.iter().map(|field| &field.expr);
            fields.chain(rest).all(is_written_out)
        }
        Expr::Call(call) => {
            only_converts(&call.func, call.args.len()) && call.args.iter().all(is_written_out)
        }
        // On a path, the method might be that of a lazy static.
        Expr::MethodCall(call) => {
            let converts = ["into", "to_owned", "to_string"].map(|name| call.method == name);
            (converts.contains(&true) || !matches!(*call.receiver, Expr::Path(_)))
                && is_written_out(&call.receiver)
                && call.args.iter().all(is_written_out)
        }
        Expr::Macro(call) if call.mac.path.is_ident("vec") => call
            .mac
            .parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)
            .is_ok_and(|items| items.iter().all(is_written_out)),
        _ => false,
    }
}

/// `Some(…)`, `Type::from(…)`, `Duration::from_secs(…)`, `Vec::new()` and their like.
fn only_converts(function: &Expr, arguments: usize) -> bool {
    let Expr::Path(path) = function else {
        return false;
    };
    let segments = path.path.segments.iter().rev();
    let names: Vec<_> = segments.map(|last| last.ident.to_string()).collect();
    let is_type = |name: &String| name.starts_with(char::is_uppercase);
    match names.as_slice() {
        [name, ..] if is_type(name) => true,
        [name, owner, ..] if is_type(owner) => {
            let converts = name.starts_with("from") && !name.contains("env") && arguments > 0;
            converts || name == "new" || name == "default"
        }
        _ => false,
    }
}
