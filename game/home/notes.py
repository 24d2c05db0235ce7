"""Sets aside any built-in note of the wrong shape, so that no game need doubt what it reads.

Under release 2, a child's game could write over any of them. docs/inside/saves.md has their shapes.
"""

from __future__ import annotations

from lib import note_keys as keys

_CHOICES = {
    keys.TABLE: range(100),
    keys.FLEET: range(256),
    keys.TURN: range(4),
    keys.FLEET_HIDDEN: range(2),
    keys.PLAYERS: range(20, 65),
    keys.LEVEL: range(3),
    keys.LITTLE_ONES: range(2),
}
_LENGTHS = {
    keys.CAPTAIN: range(1, 10),
    keys.BADGE: (3,),
    keys.RIVALS: range(0, 71, 14),
    keys.CAREER: (6,),
    keys.RECORD: (16,),
    keys.VOYAGE_LOGBOOK: (21,),
}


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
    if key == keys.PUZZLE_HALF_DONE and note:
        level, number = note[0], int.from_bytes(note[1:3], "little")
        size, marks = 6 + level, note[6:]
        return level < 3 and 0 < number < 1000 and len(marks) == 2 * size and max(marks) < 1 << size
    if key == keys.CAPTAIN:
        note[1:].decode()
    elif key == keys.HALL_OF_FAME:
        note.decode()
    return key not in _LENGTHS or len(note) in _LENGTHS[key]
