"""Which key does what, in the window and in the terminal."""

from typing import NamedTuple


class Control(NamedTuple):
    seat: int  # 0 is on the left. With one handheld, both players' keys work it.
    action: str  # A button's name, or hold, cover, power, cable, picture, swap or quit.


# The first key named is the one shown. Whatever interrupts a match is far from the players' hands.
_PLAYERS = {
    "up": ("w", "up"),
    "down": ("s", "down"),
    "left": ("a", "left"),
    "right": ("d", "right"),
    "a": ("f space", "return k kp_enter"),
    "b": ("g", "backspace l"),
    "hold": ("h", "p"),
    "cover": ("1", "2"),
    "power": ("5", "6"),
}
_SHARED = {"cable": "8", "picture": "9 f12", "quit": "escape"}

KEYS = {
    Control(seat, action): keys.split()
    for action, pair in _PLAYERS.items()
    for seat, keys in enumerate(pair)
} | {Control(0, action): keys.split() for action, keys in _SHARED.items()}
CONTROLS = {key: control for control, keys in KEYS.items() for key in keys}

HOLD_MS = 1000  # Enough for the menu, and for the self-test if the power key follows at once.
