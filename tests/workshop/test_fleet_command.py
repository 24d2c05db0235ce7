import pytest

from sim.cli import main

ROWS = ["####.###..", "." * 10, "###.##.##.", "." * 10, "##.#.#.#..", "." * 10, "#........."]
ROWS += ["." * 10] * 3
LETTERS = "ABCDEFGHIL"


def drawn(ship="#", water=".", between="", label="", head=""):
    rows = [between.join(ship if mark == "#" else water for mark in row) for row in ROWS]
    return head + "\n".join(label.format(number) + row for number, row in enumerate(rows, 1))


def check(tmp_path, capsys, text, encoding="utf-8", options=()):
    (tmp_path / "fleet.txt").write_bytes(text.encode(encoding))
    status = main(["fleet", str(tmp_path / "fleet.txt"), *options])
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (drawn("X", "O"), "utf-8-sig"),
        (drawn("O", "."), "ascii"),
        (drawn("x", "-", " "), "ascii"),
        (drawn("x", "-"), "ascii"),
        (drawn("1", "0", ", ", head="# My fleet\n\n"), "ascii"),
        (drawn("1", "0", label="{} "), "ascii"),
        (
            drawn("■", "·", " ", "{:2} ", "La flotta di Niccolò\n   " + " ".join(LETTERS) + "\n"),
            "utf-16",
        ),
        (
            drawn("X", "", ";", "{};", "Flotta;;;\n;" + ";".join(LETTERS) + "\n").replace(
                "\n", "\r\n"
            ),
            "cp1252",
        ),
        (drawn("X", "", ","), "ascii"),
        (drawn("X", "", "\t"), "utf-16-le"),
        (drawn("#", "~", "", "{}. ", "Ugo\n") + "\n\nby me\n", "ascii"),
        (drawn("#", " ", " | ", "| {} | ", "+---+\n").replace("\n", " |\n") + " |", "ascii"),
        (drawn().replace("...", "…"), "cp1252"),
        (drawn("🚢", "🌊"), "utf-8"),
        (drawn("[X]", "[ ]"), "ascii"),
        (drawn(head="ANNA 3B 2026\n----------\n"), "ascii"),
        (drawn("#", "+"), "ascii"),
        (drawn("X", "=", " "), "ascii"),
        (drawn("#", " "), "ascii"),
        (drawn(label="{} - "), "ascii"),
        (drawn("S", "o", head="Flotta di Rocco\n").replace("SSSSoSSS", "BBBBoCDE"), "ascii"),
        ("\n".join(f"{LETTERS[n]} {row}" for n, row in enumerate(ROWS)), "ascii"),
        ("  0123456789\n" + "\n".join(f"{n} {row} {n}" for n, row in enumerate(ROWS)), "ascii"),
        (str([[int(mark == "#") for mark in row] for row in ROWS]).replace("],", "],\n"), "ascii"),
    ],
)
def test_any_way_of_typing_gives_the_same_fleet(tmp_path, capsys, text, encoding):
    clean = check(tmp_path, capsys, drawn())
    assert clean[0] == 0
    assert check(tmp_path, capsys, text, encoding) == clean


@pytest.mark.parametrize(
    ("row", "text", "complaint"),
    [
        (7, ".#........", "touch at a corner, at A7 and B8"),
        (1, "#.........", "bends, or two touch, at B1 and A2"),
        (0, "#####.###.", "A1 has length 5"),
        (9, ".........#", "too many ships of length 1 (the fleet has 4), one at L10"),
        (6, "..........", "missing: 1 of length 1"),
        (3, ".........", "line 4 has 9 cells"),
        (9, "", "found 9 rows"),
    ],
)
def test_an_illegal_fleet_gets_the_reason_and_the_cell(tmp_path, capsys, row, text, complaint):
    status, out, err = check(tmp_path, capsys, "\n".join([*ROWS[:row], text, *ROWS[row + 1 :]]))
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert complaint in err


def test_classic_ships_may_touch(tmp_path, capsys):
    rows = ["#########.", "######....", "##........"] + ["." * 10] * 7
    assert check(tmp_path, capsys, "\n".join(rows), options=["--rules", "classic"])[0] == 0
    rows[2] = "#.#......."
    assert check(tmp_path, capsys, "\n".join(rows), options=["--rules", "classic"])[0] == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [("", "0 rows"), ("." * 70_000, "limit"), ("\1\2", "not a text")],
    ids=["empty", "huge", "binary"],
)
def test_a_file_that_is_no_grid(tmp_path, capsys, text, complaint):
    status, _, err = check(tmp_path, capsys, text)
    assert status == 1
    assert complaint in err
