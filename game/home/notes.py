"""Sets aside any built-in note of the wrong shape, so that no game need doubt what it reads.

Under release 2, a child's game could write over any of them. docs/saves.md has their shapes.
"""

from __future__ import annotations

_CHOICES = {
    3: range(100),  # The table.
    16: range(256),  # The fleet.
    17: range(4),  # The turn rule.
    19: range(2),  # Whether the fleet is hidden.
    32: range(20, 65),  # The card game's players,
    33: range(3),  # its computer's level,
    34: range(2),  # and its help for little ones.
}
_LENGTHS = {
    6: range(1, 10),  # The captain.
    7: (3,),  # The badge.
    8: range(0, 71, 14),  # The rivals.
    9: (6,),  # The career.
    18: (16,),  # The record.
    24: (21,),  # The voyage.
}
_CAPTAIN, _HALF_DONE, _HALL_OF_FAME = 6, 23, 35


def drop_malformed(notes: dict[int, bytes]) -> None:
    for key in list(notes):
        try:
            sound = _is_sound(key, notes[key])
        except UnicodeError:
            sound = False
        if not sound:
            del notes[key]


def _is_sound(key: int, note: bytes) -> bool:
    if key in _CHOICES:
        return len(note) == 2 and note[0] in _CHOICES[key]
    if key == _HALF_DONE and note:
        level, number = note[0], int.from_bytes(note[1:3], "little")
        size, marks = 6 + level, note[6:]
        return level < 3 and 0 < number < 1000 and len(marks) == 2 * size and max(marks) < 1 << size
    if key == _CAPTAIN:
        note[1:].decode()
    elif key == _HALL_OF_FAME:
        note.decode()
    return key not in _LENGTHS or len(note) in _LENGTHS[key]
