"""Each board as it lies on the table, USB socket at the top. Sources: docs/inside/tried.md."""

from typing import NamedTuple

from hw.boards import BOARDS, ROLES

PITCH = 2.54


class Pin(NamedTuple):
    """In millimetres, to the right of the board's middle and down from its top edge."""

    name: str
    x: float
    y: float


class Outline(NamedTuple):
    width: float
    length: float
    pins: tuple[Pin, ...]

    def pin(self, name: str) -> Pin:
        """Of several with one name, the first."""
        return next(pin for pin in self.pins if pin.name == name)

    def has(self, name: str) -> bool:
        return any(pin.name == name for pin in self.pins)


def _down(x: float, first: float, names: str) -> tuple[Pin, ...]:
    return tuple(Pin(name, x, first + at * PITCH) for at, name in enumerate(names.split()))


def _two_rows(width: float, length: float, apart: int, left: str, right: str) -> Outline:
    first = (length - (len(left.split()) - 1) * PITCH) / 2
    x = apart * PITCH / 2
    return Outline(width, length, _down(-x, first, left) + _down(x, first, right))


def _feather(third: str, ninth_and_tenth: str, last: str) -> Outline:
    left = f"RST 3V3 {third} GND A0 A1 A2 A3 {ninth_and_tenth} SCK MOSI MISO RX TX {last}"
    right = "BAT EN USB D13 D12 D11 D10 D9 D6 D5 SCL SDA"
    return Outline(22.86, 50.8, _down(-4 * PITCH, 6.35, left) + _down(4 * PITCH, 16.51, right))


PICO = _two_rows(
    21,
    51,
    apart=7,
    left="GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15",
    right="VBUS VSYS GND 3V3_EN 3V3 VREF GP28 AGND GP27 GP26 RUN GP22 GND GP21 GP20 GP19 GP18 GND "
    "GP17 GP16",
)
_XIAO = _two_rows(17.8, 21, apart=6, left="D0 D1 D2 D3 D4 D5 D6", right="5V GND 3V3 D10 D9 D8 D7")
_ZERO_SIDES = _two_rows(
    18,
    23.5,
    apart=6,
    left="5V GND 3V3 GP29 GP28 GP27 GP26 GP15 GP14",
    right="GP0 GP1 GP2 GP3 GP4 GP5 GP6 GP7 GP8",
)
_ZERO_END = tuple(Pin(f"GP{11 - at}", at * PITCH, _ZERO_SIDES.pins[-1].y) for at in range(-2, 3))
_ESP32 = _feather("3V3", "A4 A5", "DB")

OUTLINES = {
    "raspberry_pi_pico": PICO,
    "raspberry_pi_pico_w": PICO,
    "raspberry_pi_pico2": PICO,
    "raspberry_pi_pico2_w": PICO,
    "adafruit_feather_rp2040": _feather("3V3", "D24 D25", "D4"),
    "seeeduino_xiao_rp2040": _XIAO,
    "waveshare_rp2040_zero": _ZERO_SIDES._replace(pins=_ZERO_SIDES.pins + _ZERO_END),
    "feather_nrf52840_express": _feather("AREF", "A4 A5", "D2"),
    "Seeed_XIAO_nRF52840_Sense": _XIAO,
    "adafruit_feather_esp32s3_nopsram": _ESP32,
    "adafruit_feather_esp32s3_4mbflash_2mbpsram": _ESP32,
}


def profile(board: str) -> dict[str, str]:
    """The name of the pin that has each role."""
    return dict(zip(ROLES, BOARDS[board][2].split(), strict=True))


def outline_of(board: str) -> Outline | None:
    """None for somebody's own board, and for a profile with a pin that is not on the edge."""
    outline = OUTLINES.get(board)
    return outline if outline and all(map(outline.has, profile(board).values())) else None
