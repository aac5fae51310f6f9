"""The items of a crate, and the paths by which a user names them."""

from collections.abc import Iterator
from typing import Any

Json = Any

FACADES = {"core": "std", "alloc": "std", "serde_core": "serde"}


class Hidden(Exception):
    """The item has no documented path, so no program may name it."""


def variant(tagged: Json) -> tuple[str, Json]:
    """The name and the content of a Rust enum's value."""
    return (tagged, None) if isinstance(tagged, str) else next(iter(tagged.items()))


class Crate:
    def __init__(self, document: Json, others: dict[str, "Crate"]) -> None:
        self.index: Json = document["index"]
        self.definitions: Json = document["paths"]
        self.others = others
        root = self.item(document["root"])
        self.name: str = root["name"]
        self.exports = list(self.exports_of(root, self.name))
        self.paths = {id: path for path, id in reversed(self.exports)}
        self.paths_by_definition = {
            tuple(self.definitions[str(id)]["path"]): path
            for id, path in self.paths.items()
            if str(id) in self.definitions
        }

    def item(self, id: int) -> Json:
        return self.index[str(id)]

    def owns(self, id: int) -> bool:
        return str(id) in self.index and self.item(id)["crate_id"] == 0

    def exports_of(self, module: Json, prefix: str) -> Iterator[tuple[str, int]]:
        for id in module["inner"]["module"]["items"]:
            name, use = self.item(id)["name"], self.item(id)["inner"].get("use")
            if use and use["is_glob"]:
                yield from self.exports_of(self.item(use["id"]), prefix)
                continue
            if use:
                name, id = use["name"], use["id"]
            yield f"{prefix}::{name}", id
            if self.owns(id) and "module" in self.item(id)["inner"]:
                yield from self.exports_of(self.item(id), f"{prefix}::{name}")

    def path(self, id: int) -> str:
        if self.owns(id) and id in self.paths:
            return self.paths[id]
        definition = self.definitions.get(str(id), {}).get("path", [self.name])
        crate, *modules = definition
        if crate not in self.others:
            # The standard library and serde export each item from the top module that holds it.
            return "::".join([FACADES.get(crate, crate), *modules[:-1][:1], modules[-1]])
        if path := self.others[crate].paths_by_definition.get(tuple(definition)):
            return path
        raise Hidden("::".join(definition))
