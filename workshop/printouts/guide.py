"""The child's card: how to wire the handheld on one side, and how to rescue it on the other."""

from hw.boards import BOARDS
from hw.roles import MACROPAD
from workshop.printouts import wiring
from workshop.printouts.guide_texts import LABELS, MACROPAD_STEPS, RESCUE, STEPS, TEXTS
from workshop.printouts.paper import BOLD, MARGIN, Paper

TITLE = "Battaglia Navale"
PICTURE_HEIGHT = 122.0
SYMPTOM_WIDTH = 62.0


def guide_pdf(board: str, language: str, size: str) -> bytes:
    paper = Paper(size, TITLE, language)
    _wiring_page(paper, board, language)
    _rescue_page(paper, board, language)
    return paper.finish()


def _wiring_page(paper: Paper, board: str, language: str) -> None:
    texts = TEXTS[language]
    width = paper.width - 2 * MARGIN
    y = paper.heading(TITLE, texts["build"].format(board=BOARDS[board][0]))
    if board == MACROPAD:  # It has nothing to wire.
        paper.steps(y - 5, MACROPAD_STEPS[language], 4.3)
        return
    wiring.draw(paper, wiring.schematic(board, LABELS[language]), y, PICTURE_HEIGHT)
    pico = wiring.is_pico(board)
    caption = texts["pico pins" if pico else "other pins"]
    y = paper.paragraph(MARGIN, y - PICTURE_HEIGHT - 3, width, caption, 3.6)
    *building, check = STEPS[language]
    steps = [*building, texts["batteries"], check] if pico else [*building, check]
    paper.steps(y - 5, steps, 4.3)


def _rescue_page(paper: Paper, board: str, language: str) -> None:
    right = paper.width - MARGIN
    x = MARGIN + SYMPTOM_WIDTH + 4
    y = paper.heading(TITLE, TEXTS[language]["rescue"]) + 2
    paper.pen(0.15, 0.5)
    for symptom, cure in RESCUE[language]:
        if board == MACROPAD and ("SDA" in cure or "BATTAGLIA_SCREEN" in cure):
            continue  # Its screen is built in.
        symptom_end = paper.paragraph(MARGIN, y, SYMPTOM_WIDTH, symptom, 4.3, BOLD)
        y = min(symptom_end, paper.paragraph(x, y, right - x, cure, 4.3)) - 2.4
        paper.canvas.line(MARGIN, y, right, y)
        y -= 2.4
