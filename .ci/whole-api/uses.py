"""For each kind of item, Rust code that relies on all that the item promises."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from crates import Crate, Hidden, Json, variant
from syntax import Syntax, angled, is_named

# A mirror struct gains the fields that kops and Kubernetes gain.
MAY_GAIN_FIELDS = ("kops_types::kops::", "kops_types::kubernetes::")
UNSTABLE_TRAITS = {
    f"std::marker::{name}" for name in ("Freeze", "StructuralPartialEq", "UnsafeUnpin")
}


def uses_of(crate: Crate) -> Iterator[str]:
    syntax = Syntax(crate)
    for path, _ in crate.exports:
        yield f"use {path} as _;"
    for id, path in crate.paths.items():
        if crate.owns(id):
            yield from uses_of_item(syntax, path, crate.item(id))
    for item in crate.index.values():
        if item["crate_id"] == 0 and "impl" in item["inner"]:
            with suppress(Hidden):
                yield from uses_of_impl(syntax, item["inner"]["impl"])


def uses_of_item(syntax: Syntax, path: str, item: Json) -> Iterator[str]:
    kind, of = variant(item["inner"])
    match kind:
        case "module" | "macro" | "proc_macro":
            pass
        case "function":
            yield call(syntax, path, of)
        case "constant":
            yield f"const _: {syntax.type(of['type'])} = {path};"
        case "type_alias":
            yield function(syntax, path, of, f"-> {syntax.type(of['type'])}", "value")
        case "struct":
            may_grow = is_open(item) or path.startswith(MAY_GAIN_FIELDS)
            arm = match_arm(syntax, path, of["kind"], may_grow)
            yield function(syntax, path, of, "", f"match value {{ {arm} }}")
            shape, fields = variant(of["kind"])
            if shape == "plain" and not fields["has_stripped_fields"] and not is_open(item):
                yield function(syntax, path, of, "", f"let _ = {path} {{ ..value }};")
        case "enum":
            arms = [
                match_arm(syntax, f"{path}::{v['name']}", v["inner"]["variant"]["kind"], is_open(v))
                for v in map(syntax.crate.item, of["variants"])
            ]
            rest = "_ => {}" if is_open(item) or of["has_stripped_variants"] else ""
            yield function(syntax, path, of, "", f"match value {{ {' '.join(arms)} {rest} }}")
        case "trait":
            yield from uses_of_trait(syntax, path, of)
        case _:
            raise NotImplementedError(f"{path} is a {kind}")


def is_open(item: Json) -> bool:
    return "non_exhaustive" in item["attrs"]


def applied(path: str, of: Json) -> str:
    return path + angled(parameter["name"] for parameter in of["generics"]["params"])


def function(syntax: Syntax, path: str, of: Json, output: str, body: str) -> str:
    """A function that takes a `value` of the type at `path`."""
    parameters, where = syntax.generics(of["generics"])
    return f"fn f{parameters}(value: {applied(path, of)}) {output}{where}{{ {body} }}"


def match_arm(syntax: Syntax, path: str, shape: Json, may_grow: bool) -> str:
    """Names every field of a struct or a variant, with its exact type."""
    kind, of = variant(shape)
    if of is None:
        return f"{path} {'{ .. }' if may_grow else ''} => {{}}"
    ids = of if kind == "tuple" else of["fields"]
    fields = [syntax.crate.item(id) for id in ids if id is not None]
    is_whole = len(fields) == len(ids) if kind == "tuple" else not of["has_stripped_fields"]
    is_whole = is_whole and not may_grow
    if kind == "tuple" and is_whole:
        pattern = "(" + "".join(f"ref _{field['name']}, " for field in fields) + ")"
    else:
        names = [field["name"] for field in fields]
        bound = "".join(f"{'' if n.isdigit() else 'r#'}{n}: ref _{n}, " for n in names)
        pattern = f"{{ {bound}{'' if is_whole else '..'} }}"
    # A reference would let a `Box<T>` pass for a `T`.
    types = "".join(
        f"let _: *const {syntax.type(field['inner']['struct_field'])} = &raw const *_{field['name']}; "
        for field in fields
    )
    return f"{path}{pattern} => {{ {types}}}"


def call(syntax: Syntax, path: str, of: Json, *scopes: Json, more: Iterable[str] = ()) -> str:
    """A function with the same signature, which calls the one at `path`."""
    inputs, header = of["sig"]["inputs"], of["header"]
    types = [syntax.type(ty) for _, ty in inputs]
    output = syntax
    if inputs and inputs[0][0] == "self" and types[0].startswith("&'_ "):
        # Only beside `self` is this lifetime implied.
        types[0], more = types[0].replace("'_", "'this", 1), [*more, "'this"]
        output = replace(syntax, elided_lifetime="'this")
    parameters, where = syntax.generics(*scopes, of["generics"], more=more)
    own = [
        p["name"] for p in of["generics"]["params"] if is_named(p) and "lifetime" not in p["kind"]
    ]
    body = (
        f"{path}{'::' if own else ''}{angled(own)}({', '.join(f'a{i}' for i in range(len(types)))})"
    )
    qualifier = "const " if header["is_const"] else "async " if header["is_async"] else ""
    arguments = ", ".join(f"a{i}: {ty}" for i, ty in enumerate(types))
    return (
        f"{qualifier}fn f{parameters}({arguments}){output.output(of['sig']['output'])}{where}"
        f"{{ {body}{'.await' if header['is_async'] else ''} }}"
    )


def uses_of_impl(syntax: Syntax, impl: Json) -> Iterator[str]:
    if impl["blanket_impl"] or impl["is_negative"]:
        return
    owner = syntax.type(impl["for"])
    syntax = replace(syntax, self_type=owner)
    items = [syntax.crate.item(id) for id in impl["items"]]
    if not impl["trait"]:
        yield from uses_of_members(syntax, f"<{owner}>", items, impl["generics"])
    elif syntax.crate.path(impl["trait"]["id"]) not in UNSTABLE_TRAITS:
        types = [
            f"{item['name']} = {syntax.type(item['inner']['assoc_type']['type'])}"
            for item in items
            if "assoc_type" in item["inner"]
        ]
        parameters, where = syntax.generics(impl["generics"], more=["'elided"])
        trait = replace(syntax, elided_lifetime="'elided").path(impl["trait"], types)
        yield f"fn f{parameters}(value: Box<{owner}>) -> Box<impl ?Sized + {trait}>{where}{{ value }}"


def uses_of_members(
    syntax: Syntax, owner: str, items: list[Json], scope: Json, more: Iterable[str] = ()
) -> Iterator[str]:
    for item in items:
        path, (kind, of) = f"{owner}::r#{item['name']}", variant(item["inner"])
        if kind == "function":
            yield call(syntax, path, of, scope, more=more)
        elif kind == "assoc_const":
            parameters, where = syntax.generics(scope, more=more)
            ty = replace(syntax, elided_lifetime="'static").type(of["type"])
            yield f"const fn f{parameters}() -> {ty}{where}{{ {path} }}"


def uses_of_trait(syntax: Syntax, path: str, of: Json) -> Iterator[str]:
    trait = applied(path, of)
    syntax = replace(syntax, self_trait=trait)
    items = [syntax.crate.item(id) for id in of["items"]]
    caller = replace(syntax, self_type="This")
    yield from uses_of_members(
        caller, f"<This as {trait}>", items, of["generics"], [f"This: {trait}"]
    )
    parameters, where = caller.generics(of["generics"], more=[f"This: {trait}"])
    supertraits = []
    for bound in of["bounds"]:
        with suppress(Hidden):
            supertraits.append(caller.bound(bound))
    implied = " + ".join(["Sized", *supertraits])
    yield f"fn f{parameters}(value: This) -> impl {implied}{where}{{ value }}"
    if of["is_dyn_compatible"] and not any("assoc_type" in item["inner"] for item in items):
        yield f"fn f{syntax.generics(of['generics'])[0]}(_: &dyn {trait}) {{}}"
    # A hidden supertrait leaves the trait to the derive.
    if len(supertraits) == len(of["bounds"]):
        yield implementation(syntax, of, items)
        yield implementation(syntax, of, [item for item in items if is_required(item)])


def is_required(item: Json) -> bool:
    kind, of = variant(item["inner"])
    return not of[{"function": "has_body", "assoc_const": "value", "assoc_type": "type"}[kind]]


def implementation(syntax: Syntax, trait: Json, items: list[Json]) -> str:
    """Implements these items for a type of which nothing is known but what the trait demanded."""
    names, bounded, members = ["Any"], ["Any"], []
    for item in items:
        name, (kind, of) = item["name"], variant(item["inner"])
        if kind == "assoc_type":
            names.append(f"Any{name}")
            bounded.append(f"Any{name}: {syntax.bounds(of['bounds'])}")
            members.append(f"type {name} = Any{name};")
        elif kind == "assoc_const":
            members.append(f"const {name}: {syntax.type(of['type'])} = todo!();")
        else:
            parameters, where = syntax.generics(of["generics"])
            inputs = [
                f"{'self' if n == 'self' else '_'}: {syntax.type(ty)}"
                for n, ty in of["sig"]["inputs"]
            ]
            output = syntax.output(of["sig"]["output"])
            body = "async { todo!() }" if output.startswith(" -> impl std::future") else "todo!()"
            qualifier = "async " if of["header"]["is_async"] else ""
            members.append(
                f"{qualifier}fn {name}{parameters}({', '.join(inputs)}){output}{where}{{ {body} }}"
            )
    parameters, where = syntax.generics(trait["generics"], more=bounded)
    return (
        f"struct Probe{angled(names)}({', '.join(names)}); "
        f"impl{parameters} {syntax.self_trait} for Probe{angled(names)}{where}"
        f"Self: {syntax.bounds(trait['bounds'])} {{ {' '.join(members)} }}"
    )
