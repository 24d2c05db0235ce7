"""One file of three versions: the one installed, the child's, and today's."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pretend_boards import on_record
from workshop.installer.planner.edits import changes_in, merged
from workshop.installer.planner.manifest import digest
from workshop.installer.planner.pieces import MISSIONS, pieces_of
from workshop.installer.released import releases

TUNES, FLEETS, FONT = "game/tunes.txt", "game/naval/fleets.py", "hw/font.txt"
TEXTS = "game/texts_en.txt"


def merge(path, old, childs, today):
    """With | between lines. Returns the file, and the lines that could not be carried over."""
    old, childs, today = (text.replace("|", "\n").encode() for text in (old, childs, today))
    changes = changes_in(path, childs, digest(old), {path: today}, releases())
    lines = [text for text, _, _ in merged(path, today, changes.edits)]
    return "|".join(lines), [edit.line for edit in changes.homeless]


@pytest.mark.parametrize(
    ("path", "old", "childs", "today", "wanted", "lost"),
    [
        (TUNES, "a: 1|b: 1", "a: X|b: 1", "n: 2|a: 2|b: 2", "n: 2|a: X|b: 2", []),
        (TEXTS, "a: 1|b: 1", "b: 1", "a: 1|b: 1", "a: 1|b: 1", []),
        (TEXTS, "help_a: 1|b: 1", "b: 1", "help_a: 2|b: 2", "b: 2", []),
        (TUNES, "a: 1|b: 1", "b: 1", "a: 2|b: 2", "b: 2", []),
        (TUNES, "a: 1|b: 1", "b: X", "a: 2|b: 2", "a: 2|b: X", []),
        (TUNES, "a: 1|b: 1|c: 1", "a: 1|b 1|c: 1", "a: 1|b: 1|c: 1", "a: 1|b 1|c: 1", []),
        (TUNES, "a: 1|b: 1", "  b: X", "a: 1|b: 1", "a: 1|b: X", []),
        (TEXTS, "p_1x1: #", "p_2x1: ##|p_1x1: #", "p_1x1: #", "p_2x1: ##|p_1x1: #", []),
        (TUNES, "a: 1|b: 1", "a: 1|m: X|b: 1", "b: 1|a: 1|c: 1", "b: 1|a: 1|m: X|c: 1", []),
        (TUNES, "a: 1", "a: 1|n: X", "a: 1|n: 2", "a: 1|n: X", []),
        (TUNES, "a: 1|b: 1|c: 1", "a: 1|b: X|c: 1", "a: 1", "a: 1", [2]),
        (TUNES, "a: 2", "a: 1", "a: 2", "a: 1", []),
        (
            TUNES,
            "; old|a: 1",
            "; old|; mine|a: 1|; end",
            "; new|a: 2",
            "; new|; mine|a: 2|; end",
            [],
        ),
        (TUNES, "p_1x1:|#", "P_2x1:|; eye|##", "p_3x1:|###|q: 1", "P_2x1:|; eye|##|q: 1", []),
        (TUNES, "s:|  Ships:|t: 1", "s:|  Ships:|t: X", "s: 2|t: 1", "s: 2|t: X", []),
        (TUNES, "a: 1|b: 1", "a: 1|b: 1|a: X", "a: 2|b: 2", "a: 2|b: 2|a: X", []),
        (TUNES, "a: 1|b_c: 1", "a: 1|b_c X", "a: 2|b_c: 2", "a: 2|b_c X", []),
        (MISSIONS, "1: a|2: b", "2: b|14: X|13: Y", "1: a|2: c|3: d", "2: c|3: d|13: Y|14: X", []),
        (
            FLEETS,
            "# old|F = (|('a', 1),|('b', 1),|)",
            "# old|F = (|('x', 5),|('a', 9),|# mine|)",
            "# new|F = (|('a', 2),|('b', 1),|('c', 1),|)",
            "# new|F = (|('x', 5),|('a', 9),|('c', 1),|# mine|)",
            [],
        ),
        (FLEETS, "# old|G = 1", "G = 1, 3", "# new|G = 1, 2|H = 0", "# new|G = 1, 3|H = 0", []),
        (FONT, "A|#.|B|.#", "A|##|B|.#", "A|#.|B|..|C", "A|##|B|..|C", []),
        (FONT, "A|#.|B|.#", "A|##|B|.#", "A|#..|B|.#", "A|#..|B|.#", [2]),
    ],
)
def test_the_childs_pieces_stay_and_the_others_are_todays(
    tmp_path, monkeypatch, path, old, childs, today, wanted, lost
):
    on_record({path: old.replace("|", "\n")}, tmp_path, monkeypatch)
    assert merge(path, old, childs, today) == (wanted, lost)


def test_an_entry_follows_its_name_to_a_file_of_its_own_kind(tmp_path, monkeypatch):
    path, old = "game/texts_it.txt", "a: 1\nhit: 1\n"
    on_record({path: old}, tmp_path, monkeypatch)
    stock = {
        path: b"a: 1",
        "game/more_it.txt": b"hit: 1",
        "game/more_en.txt": b"hit: 1",
        "game/sprites.txt": b"hit_1x1: #",
    }
    (edit,) = changes_in(path, b"a: 1\nhit: X", digest(old.encode()), stock, releases()).edits
    assert (edit.path, edit.text) == ("game/more_it.txt", ("hit: X",))


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["1: a", "a:", " b_c: 2", "d_e", "#.", "", "; r", ":", " x: y"])))
def test_any_file_is_cut_into_pieces_with_no_line_lost(lines):
    for path in (TUNES, TEXTS, MISSIONS):
        pieces = pieces_of(path, "".join(line + "\n" for line in lines).encode())
        assert [text for piece in pieces for _, text in piece.lines] == lines
