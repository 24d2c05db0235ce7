"""Draws the desk in the window."""

from sim.handheld import BUTTONS
from sim.oled import HEIGHT, WIDTH, Oled
from sim.views.canvas import Canvas, Colour, Point, Rect, mixed, square
from sim.views.controls import Control
from sim.views.desk import Desk, Seat
from sim.views.layout import Layout
from sim.views.sdl import pygame

GLASS, LIT = (6, 9, 16), (200, 236, 255)
_SEA, _SLATE, _INK = (19, 32, 50), (44, 62, 86), (24, 28, 38)
_WHITE, _BLACK, _YELLOW = (244, 246, 250), (0, 0, 0), (255, 205, 84)
_SHELLS = ((226, 96, 64), (32, 150, 160))
_ARROWS = BUTTONS[:4]
_LEVELS = bytes.maketrans(b".#", b"\0\1")


def appearance(desk: Desk) -> object:
    """Everything that a drawing depends on: while this stays equal, there is nothing to redraw."""
    seats = [
        (h.oled.pages(), h.oled.contrast, h.on, h.led, h.crash, set(h.pressed), seat.covered)
        for seat in desk.seats
        for h in [seat.handheld]
    ]
    return seats, desk.cable.plugged, desk.notice


class Painter:
    def __init__(
        self, desk: Desk, layout: Layout, canvas: Canvas, labels: dict[Control, str]
    ) -> None:
        self._desk = desk
        self._layout = layout
        self._canvas = canvas
        self._labels = labels

    def paint(self) -> None:
        desk, canvas = self._desk, self._canvas
        canvas.surface.fill(_SEA)
        self._cable()
        for index, seat in enumerate(desk.seats):
            self._handheld(index, seat)
        cable = ("pull" if desk.cable.plugged else "plug") + "_radio" * desk.has_radio
        self._tool(Control(0, "cable"), cable)
        self._tool(Control(0, "picture"), "picture")
        self._tool(Control(0, "quit"), "quit")
        spare = (self._layout.page[0] - 20) / max(canvas.width_of(desk.notice, 19), 1)
        canvas.text(desk.notice, self._layout.notice, min(19, int(19 * spare)), _YELLOW)

    def _cable(self) -> None:
        canvas, area, port = self._canvas, self._layout.cable, self._desk.port
        left, right, y = area.left, area.right, area.top + 24
        if self._desk.cable.plugged and (port is None or port.present):
            sag = [(left - 10, y + 100), (right + 10, y + 100)]
            canvas.wire(
                [(left + 12, y), (left + 60, y), *sag, (right - 60, y), (right - 12, y)], _YELLOW, 7
            )
            canvas.box(Rect(right - 20, y - 11, 30, 22), _WHITE, 5)
        else:
            canvas.wire([(left + 12, y), (left + 52, y), (left + 48, y + 70)], _YELLOW, 7)
            canvas.box(Rect(left + 43, y + 90, 10, 14), (150, 158, 170), 2)
            canvas.box(Rect(left + 37, y + 68, 22, 26), _WHITE, 5)
        canvas.box(Rect(left - 10, y - 11, 30, 22), _WHITE, 5)
        if port:
            adapter = Rect(right, y - 26, 104, 52)
            canvas.box(adapter, _SLATE, 8)
            canvas.text(port.name.removeprefix("/dev/")[-12:], adapter.center, 14, _WHITE)

    def _handheld(self, index: int, seat: Seat) -> None:
        canvas, say, handheld = self._canvas, self._desk.say, seat.handheld
        body, screen, shell = (
            self._layout.bodies[index],
            self._layout.screens[index],
            _SHELLS[index],
        )
        shade = mixed(shell, _BLACK, 0.35)
        canvas.box(body.move(0, 8), shade, 34)
        canvas.box(body, shell, 34)
        canvas.text(say("player", seat.number), (body.x + 28, body.y + 27), 21, _WHITE, "midleft")
        pale = mixed(shell, _WHITE, 0.75)
        canvas.text(handheld.board.name, (body.right - 56, body.y + 27), 14, pale, "midright")
        led = (body.right - 36, body.y + 27)
        canvas.box(square(led, 18), shade, 9)
        canvas.box(square(led, 12), (130, 255, 110) if handheld.led else _INK, 6)
        canvas.box(screen.inflate(20, 20), GLASS, 14)
        if seat.covered:
            canvas.box(screen.inflate(12, 12), shade, 10)
            canvas.text(say("covered"), screen.center, 38, _WHITE)
        elif handheld.on:
            self._oled(handheld.oled, screen)
        else:
            canvas.text(say("off"), screen.center, 20, _SLATE)
        for hole in range(9):  # The piezo's grille.
            spot = (body.centerx - 24 + hole % 3 * 14, body.y + 406 + hole // 3 * 14)
            canvas.box(square(spot, 7), shade, 4)
        self._cross(index, handheld.pressed, shade)
        for name in "ba":
            self._round_button(Control(index, name), name in handheld.pressed, shade)
        if handheld.crash:  # Beside A, which tries again, and below the handheld's own report.
            panel = Rect(body.x + 14, body.y + 330, 418, 184)
            canvas.box(panel, (255, 248, 228), 14)
            words = handheld.crash.rstrip()[-2000:].replace("\0", " ")
            canvas.paragraph(words, panel.inflate(-20, -14), 14, (130, 16, 16))
        self._tool(Control(index, "cover"), "uncover" if seat.covered else "cover")
        self._tool(Control(index, "power"), "switch_off" if handheld.on else "switch_on")

    def _oled(self, oled: Oled, screen: Rect) -> None:
        canvas = self._canvas
        levels = "".join(oled.rows()).encode().translate(_LEVELS)
        image = pygame.image.frombytes(levels, (WIDTH, HEIGHT), "P")
        # A real panel is still readable at its lowest contrast.
        image.set_palette([GLASS, mixed(GLASS, LIT, 0.3 + 0.7 * (oled.contrast / 255) ** 0.5)])
        exact = screen.w / WIDTH * canvas.scale
        whole = max(int(exact + 0.1), 1)  # Uneven pixels would spoil one-pixel lines.
        image = pygame.transform.scale_by(image, whole).convert()
        if whole < 0.9 * exact or exact < 1:
            image = pygame.transform.smoothscale_by(image, exact / whole)
        canvas.surface.blit(image, image.get_rect(center=canvas.place(screen.center)))

    def _cross(self, index: int, pressed: set[str], shade: Colour) -> None:
        canvas = self._canvas
        arms = {name: self._layout.controls[Control(index, name)] for name in _ARROWS}
        bars = (arms["up"].union(arms["down"]), arms["left"].union(arms["right"]))
        for drop, colour in ((4, shade), (0, _INK)):
            for bar in bars:
                canvas.box(bar.move(0, drop), colour, 10)
        for name, arm in arms.items():
            if name in pressed:
                canvas.box(arm, _YELLOW, 10)
            self._keycap(self._labels[Control(index, name)], arm.center)

    def _round_button(self, control: Control, pressed: bool, shade: Colour) -> None:
        rect = self._layout.controls[control]
        face = rect.move(0, 4 * pressed)
        self._canvas.box(rect.move(0, 5), shade, rect.w // 2)
        self._canvas.box(face, _YELLOW if pressed else _INK, rect.w // 2)
        self._canvas.text(control.action.upper(), face.center, 36, _INK if pressed else _WHITE)
        self._keycap(self._labels[control], (rect.centerx, rect.bottom + 26))

    def _tool(self, control: Control, words: str) -> None:
        rect, label = self._layout.controls[control], self._labels[control]
        self._canvas.box(rect, _SLATE, 10)
        width = self._cap_width(label)
        self._keycap(label, (rect.x + 7 + width / 2, rect.centery - 1))
        at = (rect.x + width + 16, rect.centery)
        self._canvas.text(self._desk.say(words), at, 16, _WHITE, "midleft")

    def _cap_width(self, label: str) -> int:
        return 28 if label in _ARROWS else max(28, self._canvas.width_of(label, 16) + 14)

    def _keycap(self, label: str, centre: Point) -> None:
        cap = square(centre, 28).inflate(self._cap_width(label) - 28, -2)
        self._canvas.box(cap.move(0, 3), (150, 158, 170), 6)
        self._canvas.box(cap, _WHITE, 6)
        if label in _ARROWS:
            self._canvas.arrow(square(centre, 14), _INK, label)
        else:
            self._canvas.text(label, centre, 16, _INK)
