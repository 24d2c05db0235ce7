"""Smooth shapes and text, placed on a page of fixed size that is scaled to fit the window."""

from font_roboto import font_files

from sim.views.palette import INK, STEEL, WHITE
from sim.views.sdl import pygame

Colour = tuple[int, int, int]
Point = tuple[float, float]
Rect = pygame.Rect
_OVERSAMPLING = 3
_ARROWS = ("up", "left", "down", "right")  # Each a quarter turn from the last.


class Canvas:
    def __init__(self, surface: pygame.Surface, page: tuple[int, int]) -> None:
        self.surface = surface
        self.size = width, height = surface.get_size()
        self.scale = max(min(width / page[0], height / page[1]), 0.1)
        self._left = (width - page[0] * self.scale) / 2
        self._top = (height - page[1] * self.scale) / 2
        self._shapes: dict[object, pygame.Surface] = {}
        self._fonts: dict[tuple[int, bool], pygame.Font] = {}

    def place(self, point: Point) -> tuple[int, int]:
        return round(self._left + point[0] * self.scale), round(self._top + point[1] * self.scale)

    def on_page(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def box(self, rect: Rect, colour: Colour, radius: int) -> None:
        key = (rect.size, colour, radius)
        if key not in self._shapes:
            sheet, fine = self._sheet(rect, colour)
            pygame.draw.rect(sheet, colour, sheet.get_rect(), border_radius=round(radius * fine))
            self._shapes[key] = pygame.transform.smoothscale(sheet, self._pixels(rect))
        self.surface.blit(self._shapes[key], self.place(rect.topleft))

    def arrow(self, rect: Rect, colour: Colour, direction: str) -> None:
        key = (rect.size, colour, direction)
        if key not in self._shapes:
            sheet, _ = self._sheet(rect, colour)
            side = sheet.get_width()
            corners = [(side / 2, side * 0.1), (side, side * 0.85), (0, side * 0.85)]
            pygame.draw.polygon(sheet, colour, corners)
            sheet = pygame.transform.rotate(sheet, 90 * _ARROWS.index(direction))
            self._shapes[key] = pygame.transform.smoothscale(sheet, self._pixels(rect))
        self.surface.blit(self._shapes[key], self.place(rect.topleft))

    def wire(self, corners: list[Point], colour: Colour, width: int) -> None:
        """A Bézier curve, drawn as a row of dots."""
        for step in range(101):
            points = [pygame.Vector2(corner) for corner in corners]
            while len(points) > 1:
                points = [a.lerp(b, step / 100) for a, b in zip(points, points[1:], strict=False)]
            self.box(square((points[0].x, points[0].y), width), colour, width)

    def text(
        self, words: str, at: Point, size: int, colour: Colour, anchor: str = "center"
    ) -> None:
        image = self._font(size).render(words, True, colour)
        self.surface.blit(image, image.get_rect(**{anchor: self.place(at)}))

    def width_of(self, words: str, size: int) -> int:
        return round(self._font(size).size(words)[0] / self.scale)

    def keycap(self, label: str, centre: Point, side: int = 28) -> None:
        cap = square(centre, side).inflate(self.cap_width(label, side) - side, -2)
        self.box(cap.move(0, 3), STEEL, 6)
        self.box(cap, WHITE, 6)
        if label in _ARROWS:
            self.arrow(square(centre, side // 2), INK, label)
        else:
            self.text(label, centre, side - 12, INK)

    def cap_width(self, label: str, side: int = 28) -> int:
        return side if label in _ARROWS else max(side, self.width_of(label, side - 12) + 14)

    def paragraph(self, words: str, rect: Rect, size: int, colour: Colour) -> None:
        """Wrapped. If it is too long, its end is what shows."""
        width, height = self._pixels(rect)
        image = self._font(size, False).render(words, True, colour, wraplength=width)
        line = self._font(size, False).get_linesize()
        hidden = -(-max(image.get_height() - height, 0) // line) * line
        self.surface.blit(image, self.place(rect.topleft), (0, hidden, width, height))

    def _pixels(self, rect: Rect) -> tuple[int, int]:
        return max(round(rect.w * self.scale), 1), max(round(rect.h * self.scale), 1)

    def _sheet(self, rect: Rect, colour: Colour) -> tuple[pygame.Surface, float]:
        width, height = self._pixels(rect)
        times = _OVERSAMPLING if width < 300 else 2
        sheet = pygame.Surface((width * times, height * times), pygame.SRCALPHA)
        sheet.fill((*colour, 0))  # Or the edges would fade to black.
        return sheet, self.scale * times

    def _font(self, size: int, bold: bool = True) -> pygame.Font:
        if (size, bold) not in self._fonts:
            file = font_files["RobotoBold" if bold else "Roboto"]
            self._fonts[size, bold] = pygame.font.Font(file, max(round(size * self.scale), 4))
        return self._fonts[size, bold]


def square(centre: Point, side: int) -> Rect:
    return Rect(round(centre[0] - side / 2), round(centre[1] - side / 2), side, side)


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
