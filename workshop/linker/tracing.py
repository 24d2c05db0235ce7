"""From the spellings on a linked board back to the names in the source."""

import re

from workshop.linker import Linked

# A module's path, or a name as firmware's messages show it: quoted, called, or ending its line.
_PLACE_OR_NAME = re.compile(
    r"(?P<module>[\w/]+)\.mpy|(?<=')\w+(?=')|\w+(?=\(\))|(?:(?<=, in )|(?<=name ))\w+(?=\s*$)", re.M
)


def meanings_of(word: str, linked: Linked) -> dict[str, list[str]]:
    """Each name that has this spelling, and the files in which it does."""
    meanings: dict[str, list[str]] = {}
    for path, spellings in linked.spellings.items():
        for name, spelling in spellings.items():
            if spelling == word:
                meanings.setdefault(name, []).append(path)
    return meanings


def with_real_names(message: str, linked: Linked) -> str:
    """A short spelling differs between modules, and is read as in the last one that was named."""
    module = ""

    def real(found: re.Match[str]) -> str:
        nonlocal module
        if found["module"]:
            module = found["module"] + ".py"  # The screen may show only the end of its path.
            return module
        meanings = meanings_of(found[0], linked)
        is_childs_line = '.py"' in message[: found.start()].rpartition("\n")[2]
        names = [
            name
            for name, paths in meanings.items()
            if len(meanings) == 1 or any(f"/{path}".endswith(f"/{module}") for path in paths)
        ]
        return names[0] if len(names) == 1 and not is_childs_line else found[0]

    return _PLACE_OR_NAME.sub(real, message)
