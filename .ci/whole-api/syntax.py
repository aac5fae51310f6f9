"""Rust source for rustdoc's types, bounds and generics."""

from collections.abc import Iterable
from dataclasses import dataclass

from crates import Crate, Json, variant


def angled(parts: Iterable[str]) -> str:
    text = ", ".join(parts)
    return f"<{text}>" if text else ""


def is_named(parameter: Json) -> bool:
    """Whether a generic parameter is more than an `impl Trait` among the arguments."""
    return not parameter["kind"].get("type", {}).get("is_synthetic")


@dataclass(frozen=True)
class Syntax:
    crate: Crate
    self_type: str = "Self"
    # The trait that `Self::Name` belongs to.
    self_trait: str = ""
    elided_lifetime: str = "'_"

    def lifetime(self, name: str | None) -> str:
        return self.elided_lifetime if name in (None, "'_") else str(name)

    def type(self, ty: Json) -> str:
        kind, of = variant(ty)
        match kind:
            case "resolved_path":
                return self.path(of)
            case "generic":
                return self.self_type if of == "Self" else str(of)
            case "primitive":
                return "!" if of == "never" else str(of)
            case "tuple":
                return "(" + "".join(f"{self.type(part)}," for part in of) + ")"
            case "slice":
                return f"[{self.type(of)}]"
            case "array":
                return f"[{self.type(of['type'])}; {of['len']}]"
            case "borrowed_ref":
                mutable = "mut " if of["is_mutable"] else ""
                return f"&{self.lifetime(of['lifetime'])} {mutable}({self.type(of['type'])})"
            case "impl_trait":
                return f"impl {self.bounds(of)}"
            case "dyn_trait":
                traits = [self.path(each["trait"]) for each in of["traits"]]
                return "dyn " + " + ".join(filter(None, [*traits, of["lifetime"]]))
            case "function_pointer":
                inputs = ", ".join(self.type(ty) for _, ty in of["sig"]["inputs"])
                return f"fn({inputs}){self.output(of['sig']['output'])}"
            case "qualified_path":
                owner = self.type(of["self_type"])
                trait = self.path(of["trait"]) if of["trait"] else self.self_trait
                return f"<{owner} as {trait}>::{of['name']}"
        raise NotImplementedError(f"a type of the kind {kind}")

    def output(self, ty: Json) -> str:
        return f" -> {self.type(ty)}" if ty else ""

    def path(self, path: Json, constraints: Iterable[str] = ()) -> str:
        name = self.crate.path(path["id"])
        kind, of = variant(path["args"] or {"angle_bracketed": {"args": [], "constraints": []}})
        if kind == "parenthesized":
            return f"{name}({', '.join(map(self.type, of['inputs']))}){self.output(of['output'])}"
        own = map(self.constraint, of["constraints"])
        return name + angled([*map(self.argument, of["args"]), *own, *constraints])

    def argument(self, argument: Json) -> str:
        kind, of = variant(argument)
        if kind == "const":
            return str(of["expr"])
        return self.lifetime(of) if kind == "lifetime" else self.type(of)

    def constraint(self, constraint: Json) -> str:
        kind, of = variant(constraint["binding"])
        if kind == "equality":
            return f"{constraint['name']} = {self.type(of['type'])}"
        return f"{constraint['name']}: {self.bounds(of)}"

    def bounds(self, bounds: Json) -> str:
        return " + ".join(map(self.bound, bounds))

    def bound(self, bound: Json) -> str:
        kind, of = variant(bound)
        if kind == "outlives":
            return self.lifetime(of)
        if kind == "use":
            return f"use<{', '.join(variant(captured)[1] for captured in of)}>"
        maybe = "?" if of["modifier"] == "maybe" else ""
        return self.binder(of["generic_params"]) + maybe + self.path(of["trait"])

    def binder(self, parameters: Json) -> str:
        return f"for{angled(each['name'] for each in parameters)} " if parameters else ""

    def parameter(self, parameter: Json) -> str:
        name, (kind, of) = parameter["name"], variant(parameter["kind"])
        if kind == "const":
            return f"const {name}: {self.type(of['type'])}"
        bounds = " + ".join(of["outlives"]) if kind == "lifetime" else self.bounds(of["bounds"])
        return f"{name}: {bounds}" if bounds else str(name)

    def predicate(self, predicate: Json) -> str:
        kind, of = variant(predicate)
        if kind == "lifetime_predicate":
            return f"{of['lifetime']}: {' + '.join(of['outlives'])}"
        subject = self.binder(of["generic_params"]) + self.type(of["type"])
        return f"{subject}: {self.bounds(of['bounds'])}"

    def generics(self, *scopes: Json, more: Iterable[str] = ()) -> tuple[str, str]:
        """The parameters of all `scopes` in angle brackets, and their `where` clause."""
        named = [self.parameter(p) for scope in scopes for p in scope["params"] if is_named(p)]
        parameters = sorted([*more, *named], key=lambda text: not text.startswith("'"))
        predicates = [self.predicate(p) for scope in scopes for p in scope["where_predicates"]]
        return angled(parameters), " where " + "".join(f"{each}, " for each in predicates)
