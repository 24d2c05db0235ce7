"""The manual's exercises, for the page. Only the steps differ: it has no drive and no gallery."""

import re

from workshop.printouts.exercises import PAGES


def assets() -> dict[str, object]:
    return {"exercises.json": {language: _exercises(language) for language in PAGES}}


def _exercises(language: str) -> list[dict[str, object]]:
    sections = re.split(r"\n## (?=\d)", PAGES[language].read_text("utf-8"))[1:]
    return [
        {
            "title": section.partition("\n")[0].partition(" ")[2],
            "path": re.findall(r"`(game/.*?)`", section)[0],
            "before": before.splitlines(),
            "after": after.splitlines(),
        }
        for section in sections
        for before, after in [re.findall(r"(?s)```\n(.*?)```", section)]
    ]
