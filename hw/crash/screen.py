"""The screens of a handheld that cannot play: an edit broke the game, or it lacks pins.

They use the firmware's own font, and nothing from a file that a child edits.
"""

from __future__ import annotations

import traceback

import displayio
import supervisor
import terminalio
from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.label import Label

from hw.crash.blame import diagnosis, slip_of
from hw.settings import PIN_SETTING
from lib.dimmer import Dimmer
from lib.keys import A, Keys
from lib.slips import explain, kind_of

if False:  # Only for annotations.
    from hw.parts import Parts

_COLUMNS, _ROW_PIXELS = 21, 12
_PAGE_ROWS = 3  # Below the heading and the file's name.
_PAGE_MS = 3000
_LONGEST_MESSAGE = 160
_PLAIN = {"à": "a'", "è": "e'", "é": "e'", "ì": "i'", "ò": "o'", "ù": "u'", "È": "E'", "×": "x"}


def report(handheld: Parts, error: Exception) -> None:
    """Show the error until A is pressed, or a file is saved; then start again."""
    traceback.print_exception(error)
    error, path, line, why = diagnosis(error, handheld.game_folder)
    languages = {1: ["it"], 2: ["en"]}.get(handheld.language or handheld.settings.language)
    parts = [_cure(error, language) for language in languages or ["it", "en"]]
    rows: list[str] = []
    for part in parts if slip_of(error) else parts + [why]:
        plain = "".join([_PLAIN.get(letter, letter) for letter in part[:_LONGEST_MESSAGE]])
        rows += wrap_text_to_lines(plain, _COLUMNS) if plain else []
    rows += [""] * ((-1 - len(rows)) % _PAGE_ROWS)
    rows.append("A: riprova/try again" if handheld.buttons else "")
    while len(path) > _COLUMNS and "/" in path:
        path = path.partition("/")[2]
    _show(handheld, "Ops! riga/line " + line, path, rows)


def _cure(error: Exception, language: str) -> str:
    """In a child's words. Nothing for a kind of error that has no usual cause."""
    if slip := slip_of(error):
        return slip.words(language)
    kind = kind_of(error)
    cure = explain(language, kind)
    return "" if cure == kind else cure


def ask_for_pins(handheld: Parts, roles: list[str]) -> None:
    """Until settings.toml is saved."""
    rows = [PIN_SETTING + role for role in roles]
    print("This board needs these pins named in settings.toml:", ", ".join(rows))
    _show(handheld, "Mancano pin/need pins", "in settings.toml:", rows)


def _show(handheld: Parts, heading: str, file: str, rows: list[str]) -> None:
    """More rows than fit are shown a page at a time, over and over."""
    handheld.tone(0)
    handheld.light(1.0)
    handheld.allow_reload(allowed=True)
    group = handheld.panel.group
    while len(group):
        group.pop()
    group.append(_label(heading + " " * (_COLUMNS - len(heading)), 0, ink=0, paper=0xFFFFFF))
    keys, dimmer = Keys(handheld.button_change), Dimmer(handheld.light)
    keys.drop()
    pages = -(-len(rows) // _PAGE_ROWS)
    shown, clock_ms = -1, 0
    handheld.rest(naps=0)
    while True:
        if shown != clock_ms // _PAGE_MS:
            shown = clock_ms // _PAGE_MS
            count = f" {shown + 1}/{pages}"
            fits = pages > 1 and len(file + count) <= _COLUMNS
            _turn_to(
                group, [file + count if fits else file] + rows[shown * _PAGE_ROWS :][:_PAGE_ROWS]
            )
            handheld.panel.refresh()
        elapsed_ms = handheld.rest(naps=7)
        clock_ms = (clock_ms + elapsed_ms) % (pages * _PAGE_MS)
        key = keys.read(elapsed_ms)
        if not dimmer.swallows(key, elapsed_ms) and key == A:
            supervisor.reload()


def _turn_to(group: displayio.Group, rows: list[str]) -> None:
    while len(group) > 1:
        group.pop()
    for row, text in enumerate(rows, 1):
        group.append(_label(text, row))


def _label(text: str, row: int, ink: int = 0xFFFFFF, paper: int | None = None) -> Label:
    font = terminalio.FONT
    text = "".join([letter if font.get_glyph(ord(letter)) else "?" for letter in text])
    y = 9 + row * _ROW_PIXELS if row else 6
    return Label(font, text=text, x=1, y=y, color=ink, background_color=paper, padding_left=1)
