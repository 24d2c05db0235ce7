"""Somebody's own game may have its texts in one language only, or have none."""

from __future__ import annotations

from game.texts import LANGUAGES
from lib.entries import entries


def language_of(folder: str, wanted: int) -> int | None:
    for language in [wanted] + list(range(len(LANGUAGES))):
        try:
            with open("game/" + folder + "/texts_" + LANGUAGES[language] + ".txt", "rb"):
                return language
        except OSError:
            pass
    return None


def has_help(path: str) -> bool:
    return any(name.startswith("help") for name, _, _ in entries(path))
