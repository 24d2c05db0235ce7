"""A picture of one grid, kept off screen so that showing it is a single copy, and what goes on it.

Pictures of one size are kept above each other in a film, which takes far less RAM.
"""

from __future__ import annotations

from game.naval.rules import FIRST, MISS, STEP, Rules, cells_of, last_cell
from game.sprites import load_sprites
from lib.bitboard import ACROSS, cell_at, column_of, row_of
from lib.keys import DOWN, LEFT, RIGHT, UP

if False:  # Only for annotations.
    from game.naval.rules import Ship
    from lib.hardware import Picture, Screen

SIDE = 66  # Where the panel beside the grid begins.
SIDE_WIDTH = 62
# Frames of the film of hulls: stern, middle and bow across, the same down, and a submarine.
_STERN, _MIDDLE, _BOW, _DOWN, _ALONE, _WRECK = 0, 1, 2, 3, 6, 7
_FOLDER = "game/naval"


def moved(cell: int, key: int, rows: int, columns: int) -> int:
    """The cell that an arrow leads to, wrapping at the edges."""
    row = row_of(cell) + (key == DOWN) - (key == UP)
    column = column_of(cell) + (key == RIGHT) - (key == LEFT)
    return cell_at(row % rows, column % columns)


def side(screen: Screen, text: str, row: int, rows: int = 1, centred: bool = False) -> None:
    """Write beside the grid."""
    lines = text.split("\n")
    for at in range(rows):
        line = lines[at] if at < len(lines) else ""
        screen.text(line, SIDE, (row + at) * 8, SIDE_WIDTH, centred=centred)


class Chart:
    def __init__(
        self, screen: Screen, sprites: dict[str, Picture], rules: Rules, sea: str = "cell_unknown"
    ) -> None:
        """`sea` is the picture that every cell starts with, if any."""
        self._screen = screen
        self._sprites = sprites
        self._rules = rules
        margin = self._margin = 32 - 3 * rules.size  # A small grid sits in the middle.
        picture = self.picture = screen.picture(64, 64)
        # Only the corners of a frame: a whole one would merge with the wrecks along it.
        edge, span = margin - 2, 6 * rules.size + 3
        screen.fill(edge, edge, span, span, 1, picture)
        screen.fill(edge + 1, edge + 1, span - 2, span - 2, 0, picture)
        screen.fill(edge + 4, edge, span - 8, span, 0, picture)
        screen.fill(edge, edge + 4, span, span - 8, 0, picture)
        if sea:
            row = screen.picture(span - 4, 5)
            for column in range(rules.size):
                screen.stamp(sprites[sea], 6 * column, 0, row)
            for line in range(rules.size):
                screen.stamp(row, margin, margin + 6 * line, picture)

    def x(self, cell: int) -> int:
        return self._margin + 6 * column_of(cell)

    def y(self, cell: int) -> int:
        return self._margin + 6 * row_of(cell)

    def add_ship(self, ship: Ship) -> None:
        self.hull(ship, onto=self.picture)

    def add_shot(self, cell: int, reply: int, wreck: Ship | None) -> None:
        self._mark(cell, "cell_water" if reply == MISS else "cell_hit")
        if not wreck:
            return
        first, last = wreck[FIRST], last_cell(wreck)
        if not self._rules.touching:
            size = self._rules.size
            for row in range(max(row_of(first) - 1, 0), min(row_of(last) + 2, size)):
                for column in range(max(column_of(first) - 1, 0), min(column_of(last) + 2, size)):
                    self._mark(cell_at(row, column), "cell_water")
        self.hull(wreck, sunk=True, onto=self.picture)
        for part in range(first, last, wreck[STEP]):  # The bow is too narrow.
            self._mark(part, "cell_sunk")

    def show(self) -> None:
        self._screen.stamp(self.picture, 0, 0)
        self._screen.fill(64, 0, SIDE - 64, 64, 0)

    def show_cursor(self, cell: int) -> None:
        x, y = self.x(cell), self.y(cell)
        self._screen.stamp(self._sprites["cell_cursor"], x - 2, y - 2)
        self._screen.restore(self.picture, x, y, 5, 5)

    def repaint(self, first: int, last: int) -> None:
        """Put these cells back on screen, wiping off a cursor or a ghost."""
        x, y = self.x(first) - 2, self.y(first) - 2
        self._screen.restore(self.picture, x, y, self.x(last) + 7 - x, self.y(last) + 7 - y)

    def box(self, ship: Ship, grow: int, ink: int, onto: Picture = None) -> None:
        """Paint over a ship and `grow` pixels around it: on screen, or `onto` the chart."""
        x, y, last = self.x(ship[FIRST]) - grow, self.y(ship[FIRST]) - grow, last_cell(ship)
        self._screen.fill(x, y, self.x(last) + 5 + grow - x, self.y(last) + 5 + grow - y, ink, onto)

    def hull(self, ship: Ship, sunk: bool = False, onto: Picture = None) -> None:
        """Draw a ship from stern to bow: on screen, or `onto` the chart."""
        first, length, step = ship
        for cell in cells_of(ship):
            part = _STERN if cell == first else _BOW if cell == last_cell(ship) else _MIDDLE
            frame = _ALONE if length == 1 else part if step == ACROSS else _DOWN + part
            top, x, y = 7 * (_WRECK + frame if sunk else frame), self.x(cell) - 1, self.y(cell) - 1
            self._screen.stamp_frame(self._sprites["hulls"], top, 7, x, y, onto)

    def _mark(self, cell: int, sprite: str) -> None:
        if cell not in self._rules.islands:
            self._screen.stamp(self._sprites[sprite], self.x(cell), self.y(cell), self.picture)


def chart_pictures(screen: Screen) -> dict[str, Picture]:
    sprites = load_sprites(screen, _FOLDER, "cell")
    sprites.update(_ship_pictures(screen))
    return sprites


def battle_pictures(screen: Screen, with_powers: bool) -> dict[str, Picture]:
    drawn = load_sprites(screen, _FOLDER, "cell", "shot")
    shots = "miss1 miss2 miss3 hit1 hit2 hit3 sunk1 sunk2 sunk3 sunk4"
    sprites = {name: each for name, each in drawn.items() if name.startswith("cell")}
    sprites["film"] = _film(screen, drawn, "shot", shots)
    drawn.clear()
    sprites.update(_ship_pictures(screen))
    sprites.update(_scene_pictures(screen))
    if with_powers:
        sprites.update(_power_pictures(screen))
    return sprites


def _ship_pictures(screen: Screen) -> dict[str, Picture]:
    drawn = load_sprites(screen, _FOLDER, "cell", "ship", "wreck", stem="ship_sprites")
    parts = "stern_across middle_across bow_across stern_down middle_down bow_down alone"
    return {"cell_sea": drawn["cell_sea"], "hulls": _film(screen, drawn, "ship wreck", parts)}


def _scene_pictures(screen: Screen) -> dict[str, Picture]:
    drawn = load_sprites(screen, _FOLDER, "shell", "scene", "flank", stem="battle_sprites")
    return {
        "shells": _film(screen, drawn, "shell", "down up"),
        "scenes": _film(screen, drawn, "scene", "ship gun burning1 burning2"),
        "flanks": _film(screen, drawn, "flank", "splash1 splash2 alarm1 alarm2 stars1 stars2"),
    }


def _power_pictures(screen: Screen) -> dict[str, Picture]:
    drawn = load_sprites(screen, _FOLDER + "/admiral", "cell", "power")
    sprites = {name: each for name, each in drawn.items() if name.startswith("cell")}
    sprites["powers"] = _film(screen, drawn, "power", "sonar torpedo raid")
    return sprites


def _film(screen: Screen, drawn: dict[str, Picture], families: str, names: str) -> Picture:
    frames = [drawn[family + "_" + name] for family in families.split() for name in names.split()]
    height = frames[0].height
    film = screen.picture(frames[0].width, height * len(frames))
    for number, frame in enumerate(frames):
        screen.stamp(frame, 0, height * number, film)
    return film
