"""Draws a board in its true outline and pin order, and says what goes to each pin."""

from hw.settings import BUTTON_ROLES
from workshop.printouts.breadboard import Box, Point
from workshop.printouts.build import COLOURS
from workshop.printouts.outlines import PICO, PITCH, Outline, Pin
from workshop.printouts.sketch import Sketch

_STEP_OF = {"3V3": 1, "SDA": 1, "SCL": 1, "GND": 1, "PIEZO": 3, "TX": 4, "RX": 4}
_STEP_OF |= dict.fromkeys(BUTTON_ROLES, 2)
_METAL = "#c9ccd1"
_KEY_MM = 19.05


def outline_picture(outline: Outline, pins: dict[str, str], labels: dict[str, str]) -> Sketch:
    half, length = outline.width / 2, outline.length
    below = 4 * PITCH if has_end_pins(outline) else 0
    sketch = Sketch(Box(-half - 31, -length - below - 1, half + 31, 2))
    sketch.box(Box(-half, -length, half, 0), "#2a3a55", corner=1)
    sketch.box(Box(-3.2, -3, 3.2, 1.3), _METAL, "black", 0.4)
    sketch.text((0, -0.8), "USB", 1.8, bold=True)
    screen = {"3V3": "VCC", "SDA": "SDA", "SCL": "SCL"}
    captions = labels | {role: f"{labels['screen']}: {name}" for role, name in screen.items()}
    for role, name in {**pins, "3V3": "3V3", "GND": "GND"}.items():
        _lead(sketch, outline, outline.pin(name), role, captions[role])
    for at, pin in enumerate(outline.pins):
        sketch.disc((pin.x, -pin.y), 0.95, "#f0cf6a")
        if outline is PICO:  # Its names are on the underside, so children count the legs.
            sketch.text((pin.x, -pin.y), str(at + 1 if at < 20 else 60 - at), 1.2)
        elif pin.name.startswith("GP"):  # Round a corner there is no room for more than the number.
            sketch.text((pin.x, -pin.y), pin.name[2:], 1.2, bold=True)
            continue
        x, align = (pin.x + 1.2, "left") if pin.x < 0 else (pin.x - 1.2, "right")
        sketch.text((x, -pin.y), pin.name, 1.3, "white", align)
    return sketch


def has_end_pins(outline: Outline) -> bool:
    return any(_on_end(outline, pin) for pin in outline.pins)


def macropad_picture(pins: dict[str, str], labels: dict[str, str]) -> Sketch:
    sketch = Sketch(Box(-100, -105, 100, 1))
    sketch.box(Box(-30, -104, 30, 0), "#2a2a2a", corner=3)
    sketch.box(Box(-29, -22, 5, -1.5), "black", _METAL)
    sketch.disc((18, -14), 7, "#777777")
    jobs = {pin: labels[role] for role, pin in pins.items() if role in BUTTON_ROLES}
    for key in range(12):
        x, y = (key % 3 - 1) * _KEY_MM, -36 - key // 3 * _KEY_MM
        job = jobs.get(f"KEY{key + 1}")
        sketch.box(Box(x - 8.5, y - 8.5, x + 8.5, y + 8.5), "white" if job else "#999999", corner=2)
        sketch.text((x, y + 4.5), str(key + 1), 3.5)
        sketch.text((x, y - 1.5), job or "", 4, bold=True)
    roles = {pin: role for role, pin in pins.items()} | {"3V3": "unused", "GND": "GND"}
    for at, pin in enumerate(("SCL", "SDA", "3V3", "GND")):
        y, far_y = -9.2 - 1.5 * at, -3.5 - 5 * at
        sketch.wire([(-30, y), (-35, y), (-40, far_y), (-44, far_y)], 1.2, COLOURS[pin])
        caption = "GND" if pin == "GND" else labels[roles[pin]]
        sketch.text((-45.5, far_y), caption, 3.5, align="right", bold=pin == "3V3")
    sketch.box(Box(-33.5, -15, -29.5, -8), _METAL, "black")
    return sketch


def _on_end(outline: Outline, pin: Pin) -> bool:
    return abs(pin.x) < outline.width / 2 - PITCH


def _lead(sketch: Sketch, outline: Outline, pin: Pin, role: str, caption: str) -> None:
    side = -1 if pin.x < 0 else 1
    path: list[Point] = [(pin.x, -pin.y)]
    if _on_end(outline, pin):  # The nearer to the middle, the further down before it turns.
        path.append((pin.x, -outline.length - 3.5 * PITCH + abs(pin.x)))
    x, y = side * (outline.width / 2 + 4), path[-1][1]
    sketch.wire([*path, (x, y)], 0.8, COLOURS[role])
    sketch.tag((x, y), str(_STEP_OF[role]), 1.1, COLOURS[role])
    sketch.text((x + 1.8 * side, y), caption, 1.85, align="left" if side > 0 else "right")
