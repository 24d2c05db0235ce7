"""Which hole takes which leg and which wire, worked out from a Pico's pin profile.

From left to right lie the cross, the screen, the piezo, B and A, and the Pico. With its USB socket
pointing right, the Pico has its signals on the far side, away from the thumbs. No red rail is used,
so a wire that misses the blue one meets no power.
"""

from typing import NamedTuple

from hw.settings import BUTTON_ROLES
from workshop.printouts.breadboard import BLUE_LINE, ROWS, Hole, Part, Point, Wire, box_around
from workshop.printouts.outlines import PICO, PITCH, outline_of, profile

STEP_NAMES = ("screen", "buttons", "piezo", "cable")
COLOURS = {
    **{"GND": "black", "3V3": "red", "SCL": "yellow", "SDA": "blue"},
    **{"UP": "white", "DOWN": "green", "LEFT": "blue", "RIGHT": "yellow"},
    **{"A": "green", "B": "white", "PIEZO": "blue", "TX": "green", "RX": "yellow"},
}
SCREEN_PINS = ("GND", "VCC", "SCL", "SDA")

_LEG_1 = 60  # That leaves one strip beyond the Pico for the resistor.
_SPARE = 63
_SCREEN = 17
# Each button's rows, and the columns of its signal and of its ground.
_BUTTONS = {
    "UP": ("fi", 7, 5),
    "DOWN": ("be", 7, 5),
    "LEFT": ("ef", 1, 3),
    "RIGHT": ("ef", 9, 11),
    "A": ("ef", 37, 39),
    "B": ("ef", 32, 34),
}
# Wires run side by side, in lanes along the far edge.
_LANES = ("A", "B", "RIGHT", "DOWN", "UP", "LEFT", "SDA", "SCL", "GND")
_NEAR_LANES = {"3V3": -2.2, "PIEZO": -1.6}
_CROSSING = 24.7  # Between the screen and the piezo, a wire can change sides.


class Step(NamedTuple):
    parts: tuple[Part, ...]
    wires: tuple[Wire, ...]


class Build(NamedTuple):
    steps: tuple[Step, ...]  # In the order of STEP_NAMES.
    cable: tuple[Wire, ...]  # Each starts on this breadboard, and ends on the friend's.
    batteries: dict[str, Hole]  # For the two ends of the diode, and the battery box's leads.

    @property
    def parts(self) -> dict[str, Part]:
        return {part.name: part for step in self.steps for part in step.parts}

    @property
    def wires(self) -> list[Wire]:
        return [wire for step in self.steps for wire in step.wires]


def fits_breadboard(board: str) -> bool:
    """The resistor reaches its strip only from leg 1."""
    return outline_of(board) is PICO and profile(board)["TX"] == PICO.pins[0].name


def build_for(board: str) -> Build:
    pico = _pico()
    free = {role: _beside(pico.leg(pin)) for role, pin in profile(board).items()}
    grounds = [_beside(hole) for name, hole in pico.legs if name == "GND"]

    def ground_near(hole: Hole) -> Hole:
        return min(grounds, key=lambda it: (it.row != hole.row, abs(it.column - hole.column)))

    screen = _screen()
    feeds = {"GND": ground_near(free["SCL"]), "3V3": _beside(pico.leg("3V3"))}
    feeds |= {role: free[role] for role in ("SCL", "SDA")}
    screen_wires = [
        _routed(role, start, _beside(hole))
        for (role, start), (_, hole) in zip(feeds.items(), screen.legs, strict=True)
    ]
    spare = Hole("j", _SPARE)
    resistor = _lying("resistor", ("in", free["TX"]), ("out", spare), 6.3, 2.5)
    out, ground = spare._replace(row="h"), ground_near(free["TX"])
    cable = (
        Wire("GND", COLOURS["GND"], ground, ground),
        Wire("TX", COLOURS["TX"], out, free["RX"]),
        Wire("RX", COLOURS["RX"], free["RX"], out),
    )
    steps = (
        Step((pico, screen), tuple(screen_wires)),
        _buttons(free, ground_near(Hole("a", 1))),
        _piezo(free["PIEZO"]),
        Step((resistor,), ()),
    )
    return Build(steps, cable, _batteries(_beside(pico.leg("VSYS"))))


def _pico() -> Part:
    first = PICO.pins[0].y
    legs = tuple(
        (pin.name, Hole("h" if pin.x < 0 else "c", _LEG_1 - round((pin.y - first) / PITCH)))
        for pin in PICO.pins
    )
    middle = (_LEG_1 - (PICO.length / 2 - first) / PITCH, 5.5)
    return Part("Pico", legs, box_around(middle, PICO.length, PICO.width))


def _screen() -> Part:
    """A 0.96-inch module hangs from its pins, which are 1.5 mm from its top edge."""
    legs = tuple((name, Hole("h", _SCREEN + at)) for at, name in enumerate(SCREEN_PINS))
    middle = (_SCREEN + 1.5, ROWS["h"] + (1.5 - 27.8 / 2) / PITCH)
    return Part("screen", legs, box_around(middle, 27.3, 27.8))


def _buttons(free: dict[str, Hole], ground: Hole) -> Step:
    # Some breadboards' rails are cut in the middle, so the second wire bridges that.
    bridge = Hole(BLUE_LINE, 30), Hole(BLUE_LINE, 36), ((30.9, -4.2), (35.1, -4.2))
    parts, wires = [], [_grounded(ground), Wire("GND", COLOURS["GND"], *bridge)]
    for role in BUTTON_ROLES:
        rows, signal, common = _BUTTONS[role]
        sides = (("signal", signal), ("ground", common))
        legs = tuple((side, Hole(row, column)) for side, column in sides for row in rows)
        middle = ((signal + common) / 2, ROWS[rows[0]] + 1.5)
        parts.append(Part(role, legs, box_around(middle, 6, 6)))
        near, far = (Hole(row, signal) for row in rows)
        entry = signal + 1 if role == "DOWN" else None  # It must pass the rest of the cross.
        wires.append(_routed(role, free[role], _beside(far if far.row > "e" else near), entry))
        wires.append(_grounded(_beside(Hole(rows[0], common))))
    return Step(tuple(parts), tuple(wires))


def _piezo(pin: Hole) -> Step:
    piezo = _lying("PIEZO", ("signal", Hole("e", 27)), ("ground", Hole("e", 29)), 12.2, 12.2)
    signal, ground = (_beside(hole) for _, hole in piezo.legs)
    return Step((piezo,), (_routed("PIEZO", pin, signal), _grounded(ground)))


def _batteries(supply: Hole) -> dict[str, Hole]:
    plain, red = Hole("a", _SPARE), Hole("c", _SPARE)
    return {"stripe": supply, "plain": plain, "red": red, "black": Hole(BLUE_LINE, 61)}


def _lying(
    name: str, first: tuple[str, Hole], second: tuple[str, Hole], width_mm: float, height_mm: float
) -> Part:
    (x, y), (other_x, _) = first[1].at, second[1].at
    return Part(name, (first, second), box_around(((x + other_x) / 2, y), width_mm, height_mm))


def _beside(leg: Hole) -> Hole:
    """The outermost hole of a leg's strip, which no part covers."""
    return leg._replace(row="j" if leg.row > "e" else "a")


def _grounded(start: Hole) -> Wire:
    """To the blue line; from the far side, down the column to the left."""
    if start.row == "a":
        return Wire("GND", COLOURS["GND"], start, Hole(BLUE_LINE, start.column))
    end = Hole(BLUE_LINE, start.column - 1)
    return Wire("GND", COLOURS["GND"], start, end, ((end.column, ROWS["j"]),))


def _routed(role: str, start: Hole, end: Hole, entry: float | None = None) -> Wire:
    """From the Pico to a part. With `entry`, it comes down that column from the far lane."""
    far = 12.75 + 0.44 * (_LANES.index(role) if role in _LANES else 0)
    near = _NEAR_LANES.get(role, -2.5)
    leaves = far if start.row == "j" else near
    arrives = far if end.row == "j" or entry else near
    bends: list[Point] = [(start.column, leaves)]
    if leaves != arrives:
        bends += [(_CROSSING, leaves), (_CROSSING, arrives)]
    bends += [(entry, arrives), (entry, end.at[1])] if entry else [(end.column, arrives)]
    return Wire(role, COLOURS[role], start, end, tuple(bends))
