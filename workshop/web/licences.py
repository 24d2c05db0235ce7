"""The licences of all that is in the page, from the packages that bring it."""

import json
from collections.abc import Iterable
from pathlib import Path

from sim.drive_names import LIBRARIES
from sim.refusal import Refusal
from workshop.installer.archive import licence_of

RUNTIME = "@micropython/micropython-webassembly-pyscript"
# Its package has no licence file. It is under the same terms as this project.
_RUNTIME_HOLDERS = """Copyright (c) 2013-2025 Damien P. George

It is built with micropython-lib (MIT, and PSF for parts of Python's library), Emscripten and musl
(MIT), re1.5 (BSD 3-clause, by Russ Cox and Paul Sokolovsky) and uzlib (zlib, by Joergen Ibsen
and Paul Sokolovsky). Their notices are at github.com/micropython/micropython."""


def licences(packages: Path, names: Iterable[str]) -> str:
    ours = licence_of("battaglia-navale").decode()
    texts = {"Battaglia Navale": ours}
    for name in sorted(names):
        version = json.loads((packages / name / "package.json").read_text("utf-8"))["version"]
        found = [path.read_text("utf-8") for path in sorted((packages / name).glob("LICEN*"))]
        if name == RUNTIME:
            found = ["MIT License\n", _RUNTIME_HOLDERS + "\n", ours[ours.index("Permission") :]]
        if not found:
            raise Refusal(f"the licence of {name} is missing; delete {packages.parent}")
        texts[f"{name} {version}"] = "\n".join(found)
    texts |= {name: licence_of(name).decode() for name in LIBRARIES}
    return "\n\n".join(f"== {title} ==\n\n{text.strip()}" for title, text in texts.items())
