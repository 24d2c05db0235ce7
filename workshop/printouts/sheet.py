"""The pencil game: one page, cut in two, with a fleet grid and a radar for each player."""

from collections import Counter

from game.naval.rules import Rules
from workshop.printouts.paper import BOLD, MARGIN, Paper

TITLE = "Battaglia Navale"
GRID = 68.0

TEXTS = {
    "it": {
        "name": "Nome",
        "fleet": "La tua flotta",
        "radar": "Radar",
        "ships": "Le navi",
        "by length": "sommergibile cacciatorpediniere incrociatore corazzata portaerei ammiraglia",
        "hide": "Disegna di nascosto le tue navi, in orizzontale o in verticale.",
        "apart": "Non possono toccarsi, nemmeno in un angolo.",
        "touching": "Possono toccarsi, ma non sovrapporsi.",
        "play": "Tirate a sorte chi comincia, poi sparate un colpo a testa, anche dopo un centro. "
        "Si risponde «acqua», «colpito» o «colpito e affondato». Sul radar segna l'acqua con un "
        "punto e i centri con una croce.",
        "dots": "Intorno a una nave affondata c'è solo acqua.",
        "win": "Vince chi affonda tutta la flotta nemica. Se ci riesce chi ha cominciato, l'altro "
        "ha un ultimo colpo per pareggiare.",
    },
    "en": {
        "name": "Name",
        "fleet": "Your fleet",
        "radar": "Radar",
        "ships": "The ships",
        "by length": "submarine destroyer cruiser battleship carrier flagship",
        "hide": "Draw your ships in secret, across or down.",
        "apart": "They may not touch, not even at a corner.",
        "touching": "They may touch, but not overlap.",
        "play": "Toss a coin to start, then fire one shot each, even after a hit. The reply is "
        "“miss”, “hit” or “hit and sunk”. On your radar, mark a miss with a dot and a hit with a "
        "cross.",
        "dots": "Around a sunk ship there is only water.",
        "win": "Sink the whole enemy fleet to win. If whoever started does it first, the other has "
        "one last shot for a draw.",
    },
}


def sheet_pdf(rules: Rules, language: str, size: str) -> bytes:
    paper = Paper(size, TITLE, language)
    paper.new_page()
    middle = paper.height / 2
    for bottom in (middle, 0):
        _half(paper, bottom + middle / 2 + 58, rules, TEXTS[language])
    paper.pen(0.2, 0.4)
    paper.canvas.setDash(2, 2)
    paper.canvas.line(0, middle, paper.width, middle)
    return paper.finish()


def _half(paper: Paper, top: float, rules: Rules, texts: dict[str, str]) -> None:
    right = paper.width - MARGIN
    paper.text(MARGIN, top - 6, TITLE, 7.5, BOLD)
    paper.text(right - 62, top - 6, texts["name"], 3.8, align="right")
    paper.pen(0.2)
    paper.canvas.line(right - 60, top - 6.5, right, top - 6.5)
    for x, title in ((MARGIN + 4, texts["fleet"]), (right - GRID, texts["radar"])):
        paper.text(x, top - 15, title, 4.2, BOLD)
        _grid(paper, x, top - 22, rules)
    x = MARGIN + GRID + 8
    paper.text(x, top - 15, texts["ships"], 4.2, BOLD)
    _ships(paper, x, top - 22, right - GRID - 7 - x, rules, texts["by length"].split())
    parts = ["hide", "touching", "play"] if rules.touching else ["hide", "apart", "play", "dots"]
    summary = " ".join(texts[part] for part in [*parts, "win"])
    paper.paragraph(MARGIN, top - 26 - GRID, right - MARGIN, summary, 3.4)


def _grid(paper: Paper, left: float, top: float, rules: Rules) -> None:
    cell = GRID / rules.size
    paper.pen(0.15, 0.45)
    lines = range(rules.size + 1)
    paper.canvas.grid([left + n * cell for n in lines], [top - n * cell for n in lines])
    paper.pen(0.4)
    paper.canvas.rect(left, top - GRID, GRID, GRID)
    for index, letter in enumerate(rules.letters):
        centre = (index + 0.5) * cell
        paper.text(left + centre, top + 1.3, letter, 3.5, align="center")
        paper.text(left - 1.2, top - centre - 1.2, str(index + 1), 3.5, align="right")


def _ships(
    paper: Paper, left: float, top: float, width: float, rules: Rules, names: list[str]
) -> None:
    """Every ship as a row of squares, to cross out when it sinks."""
    square, pitch = 3.2, 4.2
    paper.pen(0.25)
    y = top
    for length, count in Counter(rules.lengths).items():
        paper.text(left, y - 2.2, f"{count} × {names[length - 1]}", 3.2, room=width)
        abreast = max(1, int((width + 2) // (length * square + 2)))
        for ship in range(count):
            row, place = divmod(ship, abreast)
            for part in range(length):
                x = left + place * (length * square + 2) + part * square
                paper.canvas.rect(x, y - 6.8 - row * pitch, square, square)
        y -= 10.2 + (count - 1) // abreast * pitch
