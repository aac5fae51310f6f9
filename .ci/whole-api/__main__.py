"""Prints a Rust library that uses every public item of some crates, given their rustdoc JSON.

It compiles against later versions of them only if they kept their API. The compiler is the judge,
so an item may move between private modules, become an alias, or accept more than it did.
"""

import json
import sys
from pathlib import Path

from crates import Crate
from uses import uses_of


def main() -> None:
    crates: dict[str, Crate] = {}
    for file in sys.argv[1:]:
        crate = Crate(json.loads(Path(file).read_text()), crates)
        crates[crate.name] = crate
    print("#![allow(warnings)]")
    for crate in crates.values():
        uses = list(uses_of(crate))
        print(f"{crate.name}: {len(uses)} uses", file=sys.stderr)
        for use in uses:
            print(f"const _: () = {{ {use} }};")


main()
