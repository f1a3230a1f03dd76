"""Checks that each layer includes only its own headers and those of the layers that it uses.

A layer is a folder whose CMakeLists.txt calls judge_library. The compiler cannot check this, since
every header is named from the root.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LIBRARY = re.compile(r"judge_library\((\w+)[^)]*?(?:USES([^)]*))?\)")
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


def read_layers() -> dict[Path, set[Path]]:
    """Each layer's folder, with the folders of those that it names after USES."""
    folders: dict[str, Path] = {}
    uses: dict[Path, list[str]] = {}
    for top in ("base", "sandbox", "judge"):
        for file in (ROOT / top).rglob("CMakeLists.txt"):
            for name, used in LIBRARY.findall(file.read_text()):
                folders[name] = file.parent
                uses.setdefault(file.parent, []).extend(used.split())
    return {it: {folders[name] for name in uses[it] if name in folders} - {it} for it in uses}


def within_reach(layer: Path, layers: dict[Path, set[Path]]) -> set[Path]:
    return {layer}.union(*(within_reach(used, layers) for used in layers[layer]))


def faults(layers: dict[Path, set[Path]]) -> Iterator[str]:
    for layer in layers:
        allowed = within_reach(layer, layers)
        for file in sorted([*layer.rglob("*.h"), *layer.rglob("*.cpp")]):
            for header in INCLUDE.findall(file.read_text()):
                if allowed.isdisjoint((ROOT / header).parents):
                    yield f"{file.relative_to(ROOT)}: its layer does not use that of {header}"


if __name__ == "__main__":
    sys.exit("\n".join(faults(read_layers())) or None)
