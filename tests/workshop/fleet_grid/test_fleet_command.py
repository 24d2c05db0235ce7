import pytest

from workshop.cli import main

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
        (drawn("1", "0", ",").replace("1,0", "1.0,0e+00", 1), "ascii"),
        (drawn("1", "0").replace("0", "０", 1), "utf-8"),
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


# What comes before the grid, each row, what parts rows and cells, the marks, and what follows.
PROGRAMS = {
    "python": ("my_sea = [", "[@]", ",\n", ", ", "1 0", "]"),
    "one line": ("s=[", "[@]", ",", ",", "1 0", "]"),
    "typed": ("# Anna's sea\nsea: list[list[bool]] = [", "[@]", ",\n", ", ", "True False", "]"),
    "numpy": ("import numpy as np\nsea = np.array([", "[@]", ",\n", ", ", "1. 0.", "], dtype=int)"),
    "strings": ("SEA = (", '"@"', ",  # a row\n", "", "# .", ")\nprint(SEA)"),
    "spaced strings": ("sea = [", "'@'", ",\n", " ", "X -", "]"),
    "long string": ('sea = """', "@", "\n", "", "# .", '"""'),
    "template": ("const sea = `\n", "@", "\n", "", "# .", "`;"),
    "escapes": ('char *sea = "', "@", "\\n", "", "# .", '";'),
    "c": ("#include <stdio.h>\nint sea[10][10] = {", "{@}", ", /* 1, 2 */\n", ",", "1 0", "};"),
    "flat": ("uint8_t sea[100] = { ", "@", ",\n", ", ", "1 0", " };"),
    "flat on a line": ("sea = [", "@", ",", ",", "1 0", "]"),
    "bits": ("const int sea[] = {", "0b@", ",\n", "", "1 0", "};"),
    "java": ("char[][] sea = new char[][] {", "{@}", ", // row\n", ", ", "'#' '.'", "};"),
    "c#": ("var sea = new int[10, 10] {", "{ @ }", ",\n", ", ", "1 0", "};"),
    "go": ("sea := [10][10]int{", "{@}", ",\n", ", ", "1 0", ",\n}"),
    "rust": ("let sea: [[Cell; 10]; 10] = [", "[@]", ",\n", ", ", "Cell::Ship Cell::Sea", "];"),
    "kotlin": ("val sea = arrayOf(", "intArrayOf(@)", ",\n", ", ", "1 0", ")"),
    "r": ("sea <- matrix(c(", "@", ",\n", ", ", "1 0", "), nrow = 10, byrow = TRUE)"),
    "matlab": ("sea = [", "@", "; % row\n", " ", "1 0", "];"),
    "julia": ("sea = [", "@", "\n", " ", "1 0", "]"),
    "lisp": ("(def sea [", "[@]", "\n", " ", "1 0", "])"),
    "lua": ("local sea = { -- mine\n", "{@}", ",\n", ", ", "true nil", "}"),
    "json": ('{"name": "La mia flotta", "battlefield": [', "[@]", ",", ",", "1 0", "]}"),
    "yaml": ("sea:\n", '  - "@"', "\n", "", "# .", ""),
    "row by row": ("", "sea.append([@])", "\n", ", ", "S W", ""),
    "no brackets": ("sea = ", "@", "\n", ",", "1 0", ""),
}


def program(language, rows):
    before, row, between_rows, between, marks, after = PROGRAMS[language]
    mark = dict(zip("#.", marks.split(), strict=True))
    typed = (row.replace("@", between.join(map(mark.get, cells))) for cells in rows)
    return before + between_rows.join(typed) + after


@pytest.mark.parametrize("language", PROGRAMS)
def test_a_grid_in_a_program_is_read_as_the_bare_grid(tmp_path, capsys, language):
    # With water at A1, a name stuck to the first cell would make up for a missing submarine.
    legal = ROWS[::-1]
    short = [row.replace("#.........", "." * 10) for row in legal]
    for rows, status in ((ROWS, 0), (legal, 0), (short, 1)):
        bare = check(tmp_path, capsys, "\n".join(rows))
        assert bare[0] == status
        assert check(tmp_path, capsys, program(language, rows)) == bare


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (program("python", [*ROWS[:3], "." * 9, *ROWS[4:]]), "line 4 has 9 cells"),
        (program("flat", [*ROWS[:8], "." * 9, "." * 11]), "line 9 has 9 cells"),
        (program("python", [*ROWS[:6], *["." * 10] * 4]), "missing: 1 of length 1"),
        (program("python", ROWS * 2), "found 20 rows"),
        (program("python", ROWS) + "\nmy_sea[9][9] = 1", "line 11 changes one cell"),
        ("mare: " + drawn("1", "0", ","), "is 'mare: 1' a ship or water"),
    ],
)
def test_a_slip_in_a_program_is_named(tmp_path, capsys, text, complaint):
    status, _, err = check(tmp_path, capsys, text)
    assert status == 1
    assert complaint in err


def test_an_encoding_can_be_given(tmp_path, capsys):
    clean = check(tmp_path, capsys, drawn())
    assert check(tmp_path, capsys, drawn(), "cp500", ["--encoding", "cp500"]) == clean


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


def numbered(labels, pattern="{label} {row}"):
    pairs = zip(labels.split(), ROWS, strict=True)
    return "\n".join(pattern.format(label=n, row=row, cells=";".join(row)) for n, row in pairs)


@pytest.mark.parametrize(
    ("text", "which"),
    [
        (drawn(between=" ", head=" ".join(LETTERS[::-1]) + "\n"), "column labels on line 1"),
        (drawn(head="Ugo\n" + LETTERS[::-1] + "\n"), "column labels on line 2"),
        (drawn("X", "", ";", "{};", ";A;B;D;C;E;F;G;H;I;J\n"), "column labels on line 1"),
        (drawn(head="ABCDEEGHIL\n"), "column labels on line 1"),
        (drawn(head="9876543210\n"), "column labels on line 1"),
        (drawn() + "\n10 9 8 7 6 5 4 3 2 1", "column labels on line 11"),
        (numbered("10 9 8 7 6 5 4 3 2 1"), "row labels from line 1 on"),
        (numbered("10 09 08 07 06 05 04 03 02 01", "{row} {label}"), "row labels from line 1 on"),
        (numbered("A B C D F E G H I L", "{label};{cells}").replace(".", ""), "row labels from"),
        (numbered("1 2 3 4 4 6 7 8 9 10"), "row labels from line 1 on"),
    ],
)
def test_labels_out_of_order_are_named(tmp_path, capsys, text, which):
    status, out, err = check(tmp_path, capsys, text)
    assert (status, out) == (1, "")
    assert which in err and "out of order" in err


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
