"""The handheld's own players, who also make up a small class."""

from importlib.resources import files

from game.solar.setup import FEWEST

_FIRST_PLANET = 4  # After the three States and the Moon, since Luna is a girl's name too.


def default_names(language: str) -> list[str]:
    """The three States, then planets, moons and asteroids."""
    lines = (files("game.solar") / "names.txt").read_text(encoding="utf-8").splitlines()
    return [line.split(" / ")[0 if language == "it" else -1] for line in lines]


def planets_to_join(children: list[str], language: str) -> list[str]:
    """As many as the game still needs, none of them with a child's first name."""
    taken = {child.split()[0].casefold() for child in children}
    free = [p for p in default_names(language)[_FIRST_PLANET:] if p.casefold() not in taken]
    return free[: max(0, FEWEST - len(children))]
