from io import BytesIO

import pytest

from lib.entries import entries
from lib.lines import entries_in, lines_in


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_line_of_any_length_keeps_its_number(tmp_path, ending, encoding):
    for length in range(1, 600):
        path = tmp_path / f"{length}.txt"  # Writing over a file waits for the disk.
        path.write_text(f"a: {'x' * length}\nb: y\n", encoding, newline=ending)
        assert list(entries(str(path))) == [("a", 1, ["x" * length]), ("b", 2, ["y"])]


def lines(content):
    return list(lines_in(BytesIO(content)))


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_an_emoji_is_read_wherever_a_piece_ends(encoding):
    for length in range(120, 135):
        line = "x" * length + "\N{SAILBOAT}\N{BOMB}\N{BOMB}"
        assert lines(f"\ufeff{line}\r\nè".encode(encoding)) == [line, "è"]
    halves = "\ufeffa\udca3\ud83db\ud83d".encode(encoding, "surrogatepass")
    assert lines(halves) == ["a\ufffd\ufffdb\ufffd"]


def test_every_character_of_windows_1252_is_kept():
    typed = bytes(range(0xA1, 0x100)) + bytes(range(0x80, 0xA0))
    typed = typed.decode("cp1252", "ignore")
    assert lines(typed.encode("cp1252")) == [typed]


def test_line_ends_may_be_mixed():
    assert lines(b"a\rb\r\nc\r\r\nd\n\re" * 40) == ("a\nb\nc\nd\n\ne" * 40).split("\n")


@pytest.mark.parametrize(
    ("path", "typed", "wanted"),
    [
        ("texts_en.txt", "ask_a:|Careful: do you|want to?", {"ask_a": "Careful: do you|want to?"}),
        ("texts_en.txt", "say_a:|Look in|the box: {}|:)", {"say_a": "Look in|the box: {}|:)"}),
        (
            "texts_en.txt",
            "say_a:|Hi|Big_B: Ho|win: Yes",
            {"say_a": "Hi", "big_b": "Ho", "win": "Yes"},
        ),
        ("texts_en.txt", "say_a:|  Hi|Win: Yes", {"say_a": "Hi", "win": "Yes"}),
        ("texts_en.txt", "in_battle:|win: Yes", {"in_battle": "", "win": "Yes"}),
        ("tunes.txt", ": Mine|my_song:|Win: C5|: Good", {"my_song": "", "win": "C5"}),
        ("game.txt", "name_it:|Tris|Number: 3", {"name_it": "Tris", "number": "3"}),
    ],
)
def test_a_colon_begins_an_entry_only_after_a_name(path, typed, wanted):
    found = entries_in(path, typed.split("|"))
    assert {name: "|".join(rows) for name, _, rows in found} == wanted


def test_every_line_has_its_number_and_reading_goes_on_after_a_slip():
    typed = ["a: 1", "; Why", "  2", "b_c 3", "", "a:", "4"]
    found = [(name, numbers) for name, numbers, _ in entries_in("tunes.txt", typed)]
    assert found == [("a", [1, 1, 3]), ("", [4, 4]), ("a", [6, 7])]
