"""Draws the desk in the window."""

from sim.handheld import BUTTONS
from sim.parts.oled import HEIGHT, WIDTH, Oled
from sim.views.callouts import paint_callouts
from sim.views.canvas import Canvas, Colour, Rect, mixed, square
from sim.views.controls import Control
from sim.views.desk import Desk, Seat
from sim.views.layout import Layout
from sim.views.palette import BLACK, INK, SEA, SHELLS, SLATE, STEEL, WHITE, YELLOW
from sim.views.sdl import pygame

GLASS, LIT = (6, 9, 16), (200, 236, 255)
_ARROWS = BUTTONS[:4]
_LEVELS = bytes.maketrans(b".#", b"\0\1")


def appearance(desk: Desk) -> object:
    """Everything that a drawing depends on: while this stays equal, there is nothing to redraw."""
    seats = [
        (h.oled.pages(), h.oled.contrast, h.on, h.led, h.crash, set(h.pressed), seat.covered)
        for seat in desk.seats
        for h in [seat.handheld]
    ]
    keys = [
        (seat.prompts.places, seat.prompts.reminder, seat.controller, seat.on_controller)
        for seat in desk.seats
    ]
    return seats, keys, desk.cable.plugged, desk.notice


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
        canvas.surface.fill(SEA)
        self._cable()
        for index, seat in enumerate(desk.seats):
            self._handheld(index, seat)
        cable = ("pull" if desk.cable.plugged else "plug") + "_radio" * desk.has_radio
        self._tool(Control(0, "cable"), cable)
        self._tool(Control(0, "picture"), "picture")
        self._tool(Control(0, "quit"), "quit")
        spare = (self._layout.page[0] - 20) / max(canvas.width_of(desk.notice, 19), 1)
        canvas.text(desk.notice, self._layout.notice, min(19, int(19 * spare)), YELLOW)

    def _cable(self) -> None:
        canvas, area, port = self._canvas, self._layout.cable, self._desk.port
        left, right, y = area.left, area.right, area.top + 24
        if self._desk.cable.plugged and (port is None or port.present):
            sag = [(left - 10, y + 100), (right + 10, y + 100)]
            canvas.wire(
                [(left + 12, y), (left + 60, y), *sag, (right - 60, y), (right - 12, y)], YELLOW, 7
            )
            canvas.box(Rect(right - 20, y - 11, 30, 22), WHITE, 5)
        else:
            canvas.wire([(left + 12, y), (left + 52, y), (left + 48, y + 70)], YELLOW, 7)
            canvas.box(Rect(left + 43, y + 90, 10, 14), STEEL, 2)
            canvas.box(Rect(left + 37, y + 68, 22, 26), WHITE, 5)
        canvas.box(Rect(left - 10, y - 11, 30, 22), WHITE, 5)
        if port:
            adapter = Rect(right, y - 26, 104, 52)
            canvas.box(adapter, SLATE, 8)
            canvas.text(port.name.removeprefix("/dev/")[-12:], adapter.center, 14, WHITE)

    def _handheld(self, index: int, seat: Seat) -> None:
        canvas, say, handheld = self._canvas, self._desk.say, seat.handheld
        body, screen, shell = (
            self._layout.bodies[index],
            self._layout.screens[index],
            SHELLS[index],
        )
        shade = mixed(shell, BLACK, 0.35)
        canvas.box(body.move(0, 8), shade, 34)
        canvas.box(body, shell, 34)
        canvas.text(say("player", seat.number), (body.x + 28, body.y + 27), 21, WHITE, "midleft")
        pale = mixed(shell, WHITE, 0.75)
        canvas.text(handheld.board.name, (body.right - 56, body.y + 27), 14, pale, "midright")
        if seat.controller:
            self._controller(seat, self._layout.badges[index], shade)
        led = (body.right - 36, body.y + 27)
        canvas.box(square(led, 18), shade, 9)
        canvas.box(square(led, 12), (130, 255, 110) if handheld.led else INK, 6)
        canvas.box(screen.inflate(20, 20), GLASS, 14)
        if seat.covered:
            canvas.box(screen.inflate(12, 12), shade, 10)
            canvas.text(say("covered"), screen.center, 38, WHITE)
        elif handheld.on:
            self._oled(handheld.oled, screen)
        else:
            canvas.text(say("off"), screen.center, 20, SLATE)
        for hole in range(9):  # The piezo's grille.
            spot = (body.centerx - 24 + hole % 3 * 14, body.y + 436 + hole // 3 * 14)
            canvas.box(square(spot, 7), shade, 4)
        self._cross(index, handheld.pressed, shade)
        for name in "ba":
            self._round_button(Control(index, name), name in handheld.pressed, shade)
        if not seat.on_controller:  # There, A is A.
            keys = {name: self._labels[Control(index, name)] for name in "ab"}
            paint_callouts(canvas, screen, seat.prompts, keys, say)
        if handheld.crash:  # Beside A, which tries again, and below the handheld's own report.
            panel = Rect(body.x + 14, body.y + 330, 418, 184)
            canvas.box(panel, (255, 248, 228), 14)
            words = handheld.crash.rstrip()[-2000:].replace("\0", " ")
            canvas.paragraph(words, panel.inflate(-20, -14), 14, (130, 16, 16))
        self._tool(Control(index, "cover"), "uncover" if seat.covered else "cover")
        self._tool(Control(index, "power"), "switch_off" if handheld.on else "switch_on")

    def _controller(self, seat: Seat, badge: Rect, shade: Colour) -> None:
        canvas, x, y = self._canvas, badge.x + 12, badge.centery
        ink = YELLOW if seat.on_controller and seat.handheld.pressed else WHITE
        canvas.box(badge, shade, badge.h // 2)
        for part in (
            Rect(x + 1, y - 10, 32, 15),
            Rect(x, y - 6, 11, 16),
            Rect(x + 23, y - 6, 11, 16),
        ):
            canvas.box(part, ink, 6)
        for bar in (Rect(x + 5, y - 4, 9, 3), Rect(x + 8, y - 7, 3, 9)):
            canvas.box(bar, shade, 0)
        for button in ((x + 23, y - 1), (x + 28, y - 5)):
            canvas.box(square(button, 4), shade, 2)
        name = seat.controller
        while canvas.width_of(name, 14) > badge.w - 62:
            name = name[:-2] + "…"
        canvas.text(name, (x + 42, y), 14, WHITE, "midleft")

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
        for drop, colour in ((4, shade), (0, INK)):
            for bar in bars:
                canvas.box(bar.move(0, drop), colour, 10)
        for name, arm in arms.items():
            if name in pressed:
                canvas.box(arm, YELLOW, 10)
            self._canvas.keycap(self._labels[Control(index, name)], arm.center)

    def _round_button(self, control: Control, pressed: bool, shade: Colour) -> None:
        rect = self._layout.controls[control]
        face = rect.move(0, 4 * pressed)
        self._canvas.box(rect.move(0, 5), shade, rect.w // 2)
        self._canvas.box(face, YELLOW if pressed else INK, rect.w // 2)
        self._canvas.text(control.action.upper(), face.center, 36, INK if pressed else WHITE)
        self._canvas.keycap(self._labels[control], (rect.centerx, rect.bottom + 23))

    def _tool(self, control: Control, words: str) -> None:
        rect, label = self._layout.controls[control], self._labels[control]
        self._canvas.box(rect, SLATE, 10)
        width = self._canvas.cap_width(label)
        self._canvas.keycap(label, (rect.x + 7 + width / 2, rect.centery - 1))
        at = (rect.x + width + 16, rect.centery)
        self._canvas.text(self._desk.say(words), at, 16, WHITE, "midleft")
