"""The guide's breadboard pages: the finished handheld, and then a page for each step."""

from collections.abc import Iterable

from hw.boards import BOARDS
from hw.settings import BUTTON_ROLES
from workshop.printouts import build_picture as pictures
from workshop.printouts.breadboard import RAILS, Box, Hole, Part, Wire
from workshop.printouts.build import STEP_NAMES, Build, build_for
from workshop.printouts.build_texts import (
    BATTERIES,
    COLOUR_NAMES,
    HOLES,
    PLACING,
    RULES,
    SWAPPED,
    WORDS,
)
from workshop.printouts.guide_texts import CHECKS, LABELS, STEPS, TEXTS
from workshop.printouts.paper import BOLD, MARGIN, Paper
from workshop.printouts.sketch import Sketch

_EXAMPLE = Hole("c", 5)
_SIZE = 3.9
_GUTTER = 7.0
_ROW_MM = 6.0
_WARNING_MM = 34


def build_pages(paper: Paper, board: str, language: str) -> None:
    build = build_for(board)
    _first_page(paper, build, BOARDS[board][0], language)
    number = 1
    for step in range(len(build.steps)):
        _step_page(paper, build, step, number, language)
        number += len(build.steps[step].wires)


def hole_name(hole: Hole, language: str) -> str:
    return WORDS[language]["rail"].format(column=hole.column) if hole.row in RAILS else str(hole)


def ends_of(wire: Wire, language: str, cable: bool) -> str:
    start, end = hole_name(wire.start, language), hole_name(wire.end, language)
    if cable:
        words = WORDS[language]
        start, end = words["on left"].format(hole=start), words["on right"].format(hole=end)
    return f"{start} – {end}"


def holes_of(part: Part) -> str:
    """Of the Pico, only the corners."""
    holes = sorted(hole for _, hole in part.legs)
    ends = min(hole.column for hole in holes), max(hole.column for hole in holes)
    return ", ".join(str(hole) for hole in holes if len(holes) <= 4 or hole.column in ends)


def batteries_text(build: Build, language: str) -> str:
    holes = {end: hole_name(hole, language) for end, hole in build.batteries.items()}
    return BATTERIES[language].format(**holes)


def _page(paper: Paper, title: str, corner: str, picture: Sketch, height: float) -> float:
    """Returns where the words below the picture begin."""
    paper.new_page(landscape=True)
    top, right = paper.height - MARGIN, paper.width - MARGIN
    paper.text(MARGIN, top - 6, title, 8, BOLD)
    paper.text(right, top - 6, corner, _SIZE, align="right")
    return picture.put(paper, Box(MARGIN, top - 10 - height, right, top - 10)) - 4


def _columns(paper: Paper, *shares: float) -> list[tuple[float, float]]:
    """Each one's left edge and width."""
    room = (paper.width - 2 * MARGIN - _GUTTER * (len(shares) - 1)) / sum(shares)
    lefts = [MARGIN + room * sum(shares[:at]) + _GUTTER * at for at in range(len(shares))]
    return [(left, room * share) for left, share in zip(lefts, shares, strict=True)]


def _block(
    paper: Paper, column: tuple[float, float], top: float, title: str, paragraphs: Iterable[str]
) -> float:
    left, width = column
    top = paper.paragraph(left, top, width, title, 4.6, BOLD) - 1
    for paragraph in paragraphs:
        top = paper.paragraph(left, top, width, paragraph, _SIZE) - 1.5
    return top


def _first_page(paper: Paper, build: Build, board_name: str, language: str) -> None:
    words = WORDS[language]
    corner = f"Battaglia Navale · {board_name}"
    top = _page(paper, words["title"], corner, pictures.finished(build), 98)
    (left, width), holes, rules = _columns(paper, 4, 8, 12)
    pictures.holes_picture(_EXAMPLE).put(paper, Box(left, MARGIN, left + width, top))
    explained = [text.format(example=_EXAMPLE) for text in HOLES[language]]
    _block(paper, holes, top, words["holes"], explained)
    unplug, *_, ask = STEPS[language]
    advice = [f"{unplug} {ask}", *RULES[language], batteries_text(build, language)]
    _block(paper, rules, top, words["rules"], advice)


def _step_page(paper: Paper, build: Build, step: int, number: int, language: str) -> None:
    words, name = WORDS[language], STEP_NAMES[step]
    title = words["step"].format(number=step + 1, count=len(STEP_NAMES), name=words[name])
    if name == "cable":
        picture = pictures.cable_picture(build, number, (words["left"], words["right"]))
    else:
        picture = pictures.step_picture(build, step, number)
    top = _page(paper, title, STEPS[language][0], picture, 105 if name == "cable" else 91)
    placing, wiring, seeing = _columns(paper, 11, 11, 9)
    _check(paper, seeing, top, step, language)
    wires = build.cable if name == "cable" else build.steps[step].wires
    if name == "screen":  # The warning comes first: it may change where two wires go.
        room = Box(placing[0], top - _WARNING_MM, sum(wiring), top)
        _warning(paper, room, pictures.screens_picture(wires, number), SWAPPED[language])
        top = room.bottom - 3
    holes = {part.name: holes_of(part) for part in build.steps[step].parts}
    texts = [text.format(**holes) for text in PLACING[language][step]]
    _block(paper, placing, top, words["parts"], texts)
    top = _block(paper, wiring, top, words["wires"], [])
    _wire_list(paper, wiring[0], top, wires, number, language, cable=name == "cable")


def _wire_list(
    paper: Paper,
    left: float,
    top: float,
    wires: tuple[Wire, ...],
    first_number: int,
    language: str,
    cable: bool,
) -> None:
    jobs = {role: LABELS[language][role] for role in (*BUTTON_ROLES, "PIEZO")} | {"3V3": "VCC"}
    row = min(_ROW_MM, (top - MARGIN + 2) / len(wires))
    for number, wire in enumerate(wires, first_number):
        tag = Sketch(Box(-1.1, -1.1, 1.1, 1.1))
        tag.tag((0, 0), str(number), 1, wire.colour)
        tag.put(paper, Box(left, top - 4.8, left + 4.8, top))
        colour = COLOUR_NAMES[language][wire.colour]
        y = top - 3.7
        paper.text(left + 6.5, y, colour if cable else f"{colour}, {wire.cut_cm} cm", _SIZE)
        paper.text(left + (20 if cable else 35), y, ends_of(wire, language, cable), _SIZE, BOLD)
        if not cable and wire.end.row not in RAILS:
            paper.text(left + 56, y, jobs.get(wire.carries, wire.carries), _SIZE)
        top -= row


def _warning(paper: Paper, room: Box, picture: Sketch, text: str) -> None:
    left, bottom, right, top = room
    paper.pen(0.8)
    paper.canvas.roundRect(left, bottom, right - left, top - bottom, 2)
    picture.put(paper, Box(right - 79, bottom, right - 3, room.middle[1] + 11))
    paper.paragraph(left + 3, top - 3, right - left - 86, text, 4.2, BOLD)


def _check(paper: Paper, column: tuple[float, float], top: float, step: int, language: str) -> None:
    (left, width), (how, shown) = column, CHECKS[language][step]
    top = _block(paper, column, top, TEXTS[language]["see"], [how])
    screen = Sketch(Box(0, 0, 60, 15))
    screen.box(screen.frame, "black", corner=2)
    screen.text(screen.frame.middle, shown, 4.8, "white", bold=True)
    top = screen.put(paper, Box(left, top - 16, left + 60, top - 1))
    paper.paragraph(left, top - 2.5, width, TEXTS[language]["else"], _SIZE)
