"""The building pages' tables and picture come from the same sources as the printouts.

UPDATE_GOLDEN=1 writes them again.
"""

import os
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from hw.settings import BUTTON_ROLES
from sim.boards import PICO
from workshop.printouts import parts, troubles
from workshop.printouts.build import STEP_NAMES, build_for
from workshop.printouts.build_pages import batteries_text, ends_of, holes_of
from workshop.printouts.build_picture import finished
from workshop.printouts.build_texts import COLOUR_NAMES, WORDS
from workshop.printouts.guide_texts import CHECKS, LABELS

DOCS = Path(__file__).parents[3] / "docs"
PAGES = {"en": DOCS / "building.md", "it": DOCS / "it" / "costruire.md"}
HEADINGS = {
    "en": ("You see | Do this", "Step | Parts | Wires | The screen then says", "Resistor"),
    "it": ("Vedi | Fai così", "Passo | Pezzi | Fili | Poi lo schermo dice", "Resistenza"),
}
UPDATE = os.environ.get("UPDATE_GOLDEN")


def table(heading, rows):
    rule = "|" + "---|" * (heading.count("|") + 1)
    return "\n".join([f"| {heading} |", rule, *(f"| {' | '.join(row)} |" for row in rows)])


def troubles_table(language):
    return table(HEADINGS[language][0], troubles.rows(language))


def parts_table(language):
    words = parts.WORDS[language]
    rows = [(parts.count_of(item, language), *getattr(item, language)) for item in parts.ITEMS]
    rows.append((f"{parts.wire_cm(build_for(PICO))} cm", *getattr(parts.WIRE, language)))
    return table(f"{words['each']} | {words['part']} | {words['search']}", rows)


def steps_table(language):
    build, words = build_for(PICO), WORDS[language]
    labels = LABELS[language]
    names = {role: labels[role] for role in (*BUTTON_ROLES, "PIEZO", "screen")}
    names |= {"resistor": HEADINGS[language][2], "3V3": "VCC"}
    rows = []
    for at, (name, step) in enumerate(zip(STEP_NAMES, build.steps, strict=True)):
        placed = [f"{names.get(part.name, part.name)}: {holes_of(part)}" for part in step.parts]
        wires = []
        for wire in step.wires or build.cable:
            job, colour = names.get(wire.carries, wire.carries), COLOUR_NAMES[language][wire.colour]
            wires.append(f"{job}, {colour}: {ends_of(wire, language, wire in build.cable)}")
        shown = CHECKS[language][at][1]
        rows.append((f"{at + 1}: {words[name]}", "<br>".join(placed), "<br>".join(wires), shown))
    return table(HEADINGS[language][1], rows) + "\n\n" + batteries_text(build, language)


@pytest.mark.parametrize("language", PAGES)
@pytest.mark.parametrize(
    ("source", "make"),
    [("troubles", troubles_table), ("parts", parts_table), ("build", steps_table)],
)
def test_a_table_is_that_of_its_source(language, source, make):
    path = PAGES[language]
    start = f"<!-- From workshop/printouts/{source}.py -->\n\n"
    before, _, rest = path.read_text(encoding="utf-8").partition(start)
    found, end, after = rest.partition("\n\n<!-- End -->")
    assert end
    if UPDATE:
        found = make(language)
        path.write_text(before + start + found + end + after, encoding="utf-8", newline="\n")
    assert found == make(language)


def shapes_in(svg):
    """Without what another version of the PDF library might write in another way."""
    return [
        (
            shape.tag,
            (shape.text or "").strip(),
            [
                round(float(number), 1)
                for name in ("points", "transform", "x", "y", "cx", "cy", "r", "width", "height")
                for number in re.findall(r"-?[\d.]+", shape.get(name, ""))
            ],
            re.findall(r"rgb\(.*?\)", shape.get("style", "")),
        )
        for shape in ElementTree.fromstring(svg).iter()
    ]


def test_the_picture_is_that_of_the_build():
    path, svg = DOCS / "build.svg", finished(build_for(PICO)).svg()
    if UPDATE:
        path.write_text(svg, encoding="utf-8", newline="\n")
    assert shapes_in(path.read_text(encoding="utf-8")) == shapes_in(svg)
    for page in PAGES.values():
        assert "build.svg)" in page.read_text(encoding="utf-8")
