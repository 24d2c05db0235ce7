"""Slips in edited files: `battaglia check` and the handheld name the same place and cure."""

import json
import os
import re
from pathlib import Path

import pytest

from error_screen import sign
from extra_files import edited, tris
from game.home.edits import STOCK
from lib.entries import entries
from playing import Child
from sim.payload import game_files
from workshop.checker import slips_in
from workshop.cli import main
from workshop.stock import lists

ROOT = Path(__file__).parents[3]
TUNES, TEXTS = "game/tunes.txt", "game/naval/texts_en.txt"
SPRITES, FLEETS = "game/naval/sprites.txt", "game/naval/fleets.py"
MISSIONS = "game/naval/voyage/missions.txt"
QUICK = '    ("quick", "ABCDEFG", (3, 2, 2, 1), False),\n'
WATER = "cell_water_5x5:\n.....\n.....\n..#..\n"
STOCK_FILES = {name: path.read_bytes() for name, path in game_files().items()}
SEVEN = "say_reset:\n" + "".join(f"  line {number}\n" for number in range(1, 8))


def fleet(row):
    return FLEETS, QUICK, f"{QUICK}    {row}\n", row


# The file, what is replaced by what, a part of the line to blame, and a part of the cure.
GAME_TXT = "game/tris/game.txt"
SLIPS = [
    (TUNES, "\nmiss:", "\n+miss: C5 - E5\nmiss:", "+miss", "never uses +miss. Did you mean miss?"),
    (TUNES, "\nmiss:", "\nmis:", "mis: A5", "never uses mis. Did you mean miss?"),
    (TUNES, "\nmiss:", "\nacqua:", "acqua", "never uses acqua. Did you mean miss?"),
    (TUNES, "\nmiss:", "\nmsis: C5\nmiss:", "msis", "Did you mean miss?"),
    ("game/texts_en.txt", "say_reset: Done!\n", SEVEN, "line 7", "There is room for 6."),
    (TEXTS, ": MISS\n", ": SPLISH SPLASH\n", "SPLISH", 'only "SPLISH SP'),
    (TEXTS, "  Take one out in", "\n; Why?\n  Please take one out in", "Please", "Too long!"),
    (TEXTS, "big_miss: MISS", "big_mis: MISS", "big_mis:", "Call it big_miss again"),
    (TEXTS, "big_hit:", "+big_hit: OW\nbig_hit:", "+big_hit", "Did you mean big_hit?"),
    (TEXTS, "big_hit: HIT!\n", "", "; Battaglia", "big_hit is missing"),
    (TEXTS, "big_hit: HIT!", "big_hit HIT!", "big_hit", "needs a colon"),
    (TEXTS, "big_hit: HIT!", "big_hit: HIT \N{BOMB}", "big_hit", "cannot show \N{BOMB}"),
    (SPRITES, "cell_water_5x5", "cell_onda_5x5", "cell_onda", "Call it cell_water_5x5 again"),
    (SPRITES, WATER, WATER.replace("..#..", "; Me\n\n..o.."), "..o..", "only, not o"),
    (SPRITES, WATER, WATER.replace("..#..", "...#.#"), "...#.#", "needs 5 characters, and has 6"),
    (SPRITES, WATER, WATER + ".....\n", "cell_water_5x5", "has 6 rows"),
    (SPRITES, WATER, WATER.replace("5x5", "5x6") + ".....\n", "5x6", "needs cell_water_5x5"),
    ("game/title.txt", "scene_title:\n", "scene_title:\n; Me\n  fsh 1 2\n", "fsh", "called fsh"),
    (*fleet('("mine", "ABCDEFG", (3, 2)),'), "Write a fleet like this"),
    (*fleet('("mine", "ABCDEFG", 3, 2, False),'), "Write a fleet like this"),
    (*fleet('"mine", "ABCDEFG", (3, 2), False,'), "Write a fleet like this"),
    (*fleet('("mine", "ABCDEFG", (3, 2.2), False),'), "whole numbers"),
    (*fleet('("quick", "ABCDEFG", (3, 2), "False"),'), "without quotes"),
    (*fleet('("mine", "ABCDEFGHIJKL", (3, 2), False),'), "Use 5 to 10 different letters"),
    (FLEETS, QUICK, f'    ("mine", "ABCDE", (3,), False)\n{QUICK}', "mine", "with a comma"),
    (FLEETS, "\n)\n", '\n)\n("mine", "ABCDE", (3, 2), False),\n', "mine", "above the last bracket"),
    (FLEETS, "\n)\n", '\n)\n    ("mine", "ABCDE", (3,), False),\n', "mine", "above the last"),
    (*fleet('("mine", "ABCDEFG", (3, 2, False),'), "Count the brackets"),
    (*fleet('("mine", "ABCDEFG", 3, 2), False),'), "Count the brackets"),
    (FLEETS, "FLEETS =", "FLOTTE =", "# Le flotte", "must have FLEETS = (...)"),
    (TEXTS, "big_miss: MISS", "big_miss: MISS\nSplash!", "Splash!", "has this line lost its name?"),
    (TEXTS, "big_miss: MISS", "big_miss:\nyikes: no", "yikes", "start it with a space"),
    (SPRITES, WATER, "mine_²x1:\n#\n" + WATER, "mine_", "a name ends in its size"),
    ("game/title.txt", "scene_title:\n", "scene_title:\n  ship ² 2\n", "²", "write name, x, y"),
    (MISSIONS, "\n12: sea 8", "\n12: sea 11", "sea 11", "sea 11: use 5 to 10"),
]


def checked(files, **how):
    whole = {name: text.encode() if isinstance(text, str) else text for name, text in files.items()}
    return slips_in(whole, **how)


def line_with(source, part):
    (number, *_) = [
        at
        for at, line in enumerate(source.split("\n"), 1)
        if part in line and (line[0] not in ";#" or part[0] in ";#")
    ]
    return number


def until_told(child, heading):
    return child.until("hint_start").tap("a").until(lambda: child.glance.reads(heading))


@pytest.mark.parametrize(("path", "old", "new", "part", "cure"), SLIPS)
def test_the_computer_and_the_handheld_name_the_same_line(room, path, old, new, part, cure):
    files = edited(path, old, new)
    line = line_with(files[path], part)
    (slip,) = checked(files)
    assert (slip.path, slip.line) == (path, line) and cure in slip.words
    child = Child(room, files=files)
    if path == "game/title.txt":  # The title plays it before anything is checked.
        room.run(2000)
        assert sign(child.handheld.pages())[:2] == [f"Ops! riga/line {line}", path + " 1/2"]
        return
    until_told(child, f"Oops! Line {line}")
    assert child.glance.reads(path.rpartition("/")[2])
    assert f'File "{path}", line {line}: {slip.words}\n' in child.handheld.console


def test_every_slip_in_a_drive_is_listed_in_the_language_asked_for():
    files = edited(TUNES, "place: E5\nno: C3", "place: E9\nno: X3") | edited(*SLIPS[12][:3])
    slips = checked(files, language="it")
    assert [slip.path for slip in slips] == [SPRITES, TUNES, TUNES]
    assert slips[0].words == "Rimetti il nome cell_water_5x5: il gioco non conosce cell_onda_5x5."


def test_the_handheld_tells_it_in_italian_and_then_plays_on(room):
    child = until_told(Child(room, "it", files=edited(*SLIPS[1][:3])), "Ops! Riga")
    assert child.glance.reads("Il gioco non usa mai mis.")
    child.wait(800).tap("a").pick("naval", "computer", "easy", "pick_ready").until("side_your_turn")


def test_a_slip_that_bites_later_is_named_at_the_same_place(room):
    files = edited(*SLIPS[12][:3])
    line = line_with(files[SPRITES], "cell_onda")
    child = Child(room, files=files).open_anyway()
    with pytest.raises(AssertionError, match="KeyError"):
        miss(child.pick("naval", "paper")).wait(2000)
    room.run(500)
    assert sign(child.handheld.pages())[:2] == [f"Ops! riga/line {line}", "naval/sprites.txt 1/2"]
    assert sign(child.handheld.pages())[2] == "Call it"


def test_edits_that_were_found_clean_are_checked_again_only_when_they_change(room):
    def is_checked(child):
        running = child.restart().until("hint_start").handheld.interpreter
        return child.tap("a").until("item_naval").handheld.interpreter is not running

    child = Child(room, files=edited(TEXTS, "big_miss: MISS", "big_miss: PLOP"))
    assert [is_checked(child), is_checked(child)] == [True, False]
    child.handheld.drive.extra |= edited(TEXTS, "big_miss: MISS", "big_miss: PLIP")
    assert [is_checked(child), is_checked(child)] == [True, False]
    child.handheld.drive.extra |= edited(*SLIPS[5][:3])
    for _ in range(2):
        child.restart().open_anyway().until("item_naval")


def test_a_file_too_large_for_the_heap_is_left_unchecked_and_the_game_goes_on(room):
    files = edited(*SLIPS[1][:3]) | {"game/checks/spaces.py": "raise MemoryError"}
    child = until_told(Child(room, files=files | edited(*SLIPS[5][:3])), "I have no room to check")
    child.wait(800).tap("a").until(lambda: child.glance.reads("The game never uses mis"))
    assert "lib.tunes.file" not in child.handheld.interpreter.modules


def test_a_title_picture_wider_than_the_screen_is_cut_and_named(room):
    source = game_files()["game/sprites.txt"].read_text(encoding="utf-8")
    wider = re.sub(r"(?m)^[#.]{96}$", lambda row: row[0] + "#" * 34, source)
    files = {"game/sprites.txt": wider.replace("96x32", "130x32")}
    line = line_with(source, "title_ship")
    (slip,) = checked(files)
    assert (slip.line, slip.stops) == (line, False) and "needs title_ship_96x32" in slip.words
    until_told(Child(room, files=files), f"Oops! Line {line}")


def test_a_fleet_that_cannot_be_read_is_named_when_it_is_wanted(room):
    files = edited(*fleet('("mine", "ABCDEFG", (3, 2.2), False),')[:3])
    child = Child(room, files=files).open_anyway()
    with pytest.raises(
        AssertionError, match=f'fleets.py", line {line_with(files[FLEETS], "mine")}'
    ):
        child.pick("naval", "house_rules").wait(500)


def miss(child):
    child.until("hint_agree").tap("a").pick("pick_ready", "we_start").fire_at(0)
    return child.until("pick_miss").tap("a", then_ms=400)


def after_a_miss(room, files):
    return miss(Child(room, files=files).open("naval", "paper"))


def test_rows_with_spaces_are_drawn(room):
    files = edited(SPRITES, WATER, "cell_water_5x5:\n. . . . .\n. # . # .\n…..\n")
    assert checked(files) == []
    child = after_a_miss(room, files).wait(500)
    assert [row[2:7] for row in child.handheld.oled.rows()[3:5]] == [".#.#.", "....."]


@pytest.mark.parametrize("typed", [" big_miss: PLUFF", "\tbig_miss : PLUFF", "Big_Miss:PLUFF"])
def test_a_space_before_a_name_does_no_harm(room, typed):
    files = edited(TEXTS, "\nbig_miss: MISS", "\n" + typed)
    assert checked(files) == []
    assert after_a_miss(room, files).glance.reads("PLUFF", large=True)


def test_an_indented_line_with_a_colon_stays_in_its_text(tmp_path):
    lines = ["Score: 3", "see my_file: it helps", "BATTAGLIA_PIN_A: 3", "x: a_b"]
    (tmp_path / "t").write_text("say_it:\n" + "".join(f"  {line}\n" for line in lines))
    assert list(entries(str(tmp_path / "t"))) == [("say_it", 2, lines)]


def test_a_text_whose_name_starts_with_help_can_be_said(room):
    files = {
        "game/aid/game.txt": "number: 3\nname: Aid",
        "game/aid/texts_en.txt": "helper: Here I am\nhelp_me: Quick!",
        "game/aid/main.py": "from game import ui\ndef run(app, saved):\n"
        "    yield from ui.notice(app, app.say('helper') + app.say('help_me'))",
    }
    child = Child(room, files=files).open().until("title_home").tap("right right a")
    child.until(lambda: child.glance.reads("Here I amQuick!"))


@pytest.mark.parametrize(
    "files",
    [
        edited(TUNES, "\nmiss:", "\nmy_song: C5\nwin2: C5\nmiss:"),
        edited(TUNES, "place: E5\n", ""),
        edited(TUNES, "\nmiss:", "\nwins: C5\nmiss:") | tris("MARKS =", "TUNE = 'wins'\nMARKS ="),
        edited(TEXTS, "help_end:", "help_finish:"),
        edited(FLEETS, QUICK, QUICK + '    ["mine", "abcdefg", [3] + [1] * 2, 0],\n'),
        edited(FLEETS, QUICK, QUICK + '    ("lone", "ABCDE",\n     (3), True),  # Mine :)\n'),
        {FLEETS: game_files()[FLEETS].read_text("utf-8").encode("cp1252")},
        {FLEETS: STOCK_FILES[FLEETS].replace(b"\n", b"\r")},
        tris() | {"game/tris/texts_en.txt": "side_mine: A text as wide as it likes"},
    ],
)
def test_what_is_no_slip_is_let_be(room, files):
    assert checked(files) == []
    Child(room, files=files).open().until("title_home")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (edited(*fleet('("a", "ABCDE", (5, 5, 5, 5), False),')[:3]), "These ships do not fit"),
        (edited(*fleet('("a", "ABCDE", (3, 2), false),')[:3]), "does not know false"),
        ({FLEETS: "FLEETS = ()".encode("utf-8-sig")}, "fleets.py:1: Save this file again"),
        (edited(MISSIONS, "\n12: sea 8", "\n12: sea 5"), "no room"),
        ({"game/x/game.txt": "name: X"}, "game/x/main.py:1: A game"),
        (tris() | {GAME_TXT: "name_it: Tris\nname_en Tris"}, "game.txt:2: A name needs a colon"),
        (tris() | {GAME_TXT: "name: Tris\nnumber 3"}, "game.txt:2: A name needs a colon"),
        (tris() | {GAME_TXT: "name: A\nname: B"}, "game.txt:2: name is here twice"),
        (tris() | {GAME_TXT: "nome: Tris"}, "never uses nome. Did you mean name?"),
        (tris() | {GAME_TXT: "name: " + "long " * 9}, "game.txt:1: Too long!"),
        (tris(folder="my.game"), "Take the dot out of the folder's name, my.game."),
        (tris(folder="version"), "game/version/main.py:1: The game itself uses the name version."),
        (tris(folder="Hooks"), "game/Hooks/main.py:1: The game itself uses the name Hooks."),
        (tris("yield from ui.key", "ui.key"), "Write yield from in front of ui.key"),
        (tris() | {"game/tris/more.py": "if 1:\npass"}, "more.py:2: Line up"),
        (tris() | {"game/tris/more.py": "\nprint('a'.zfill(2))"}, "more.py:2: A board's Python"),
        (tris() | {"game/tris/sprites.txt": "mark_x:\n#"}, "sprites.txt:1: mark_x: a name ends"),
        ({TUNES: "a" * 100_001}, "tunes.txt:1: This file is too large. The limit is 100 KB."),
        ({FLEETS: "FLEETS = ()"}, "fleets.py:1: This file must have FLEETS"),
        ({FLEETS: 'FLEETS = [\n("Città", "ABCDE", (3,), 0)]'.encode("cp1252")}, "py:2: Save this"),
        ({TUNES + ".txt": "miss: do"}, "tunes.txt.txt:1: The game does not read"),
        ({FLEETS + ".txt": ""}, "fleets.py.txt:1: The game does not read"),
        ({TUNES: "fire: do\nmiss do re"}, "tunes.txt:2: miss is not a note. If it is a name"),
        (tris() | {"game/tris/more.py": "def f():\n    pass\nreturn 0"}, "more.py:3: Line up"),
        (STOCK_FILES | {TUNES: "a" * 100_001}, "tunes.txt:1: This file is too large."),
        (tris("MARKS =", "#" * 100_000 + "\nMARKS ="), "main.py:1: This file is too large."),
        (edited(FLEETS, QUICK, QUICK.replace(" ", "\xa0")), "py:14: This line has pasted no-break"),
        ({"game/more.py": "x = 'à\xa0'  # \xa0\nx =\u2003x"}, "more.py:2: This line has pasted"),
        ({"game/more.py": '"""\n\xa0"""\nx =\xa01'.encode("cp1252")}, "more.py:3: This line has"),
        ({"game/more.py": "x = " + "1 + " * 2000 + "1"}, "more.py:1: Look for"),
        ({"hw/font.txt": ""}, "hw/font.txt:1:"),
    ],
)
def test_the_computer_also_tries_what_the_handheld_meets_only_later(files, expected):
    (slip,) = checked(files)
    assert expected in str(slip)


def test_checking_runs_none_of_the_drives_code():
    trap = "raise SystemExit\n"
    names = ["code.py", "game/sprites.py", "game/sprites/__init__.py", "game/checks/files.py"]
    files = dict.fromkeys(names, trap) | edited(*SLIPS[1][:3])
    files[FLEETS] = trap + game_files()[FLEETS].read_text(encoding="utf-8")
    assert [slip.path for slip in checked(files)] == ["game/sprites/main.py", TUNES]


def test_every_file_of_the_game_passes_when_it_is_checked_as_an_edited_one():
    paths = [line.split()[1] for line in lists()[STOCK].splitlines()[1:]]
    assert len(paths) > 50
    assert checked({path: game_files()[path].read_bytes() + b"\n" for path in paths}) == []


def test_the_lists_of_stock_files_are_current():
    for name, text in lists().items():
        if os.environ.get("UPDATE_GOLDEN"):
            (ROOT / name).write_text(text, encoding="utf-8", newline="\n")
        assert (ROOT / name).read_text(encoding="utf-8") == text, "run python -m workshop.stock"


def test_an_unedited_drive_loads_no_checks_and_does_not_restart(room):
    child = Child(room).until("hint_start")
    started = child.handheld.interpreter
    assert child.tap("a").until("title_home").handheld.interpreter is started
    assert not child.app.wants_restart


def test_both_languages_have_the_same_cures_and_the_screen_has_room_for_each():
    found = [
        {name: " ".join(lines) for name, _, lines in entries(str(ROOT / f"lib/slips_{each}.txt"))}
        for each in ("it", "en")
    ]
    blanks = [{name: text.count("{") for name, text in each.items()} for each in found]
    assert blanks[0] == blanks[1]
    assert max(len(text) for each in found for text in each.values()) <= 110


@pytest.fixture
def drive(tmp_path):
    for name, path in game_files().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(path.read_bytes())
    return tmp_path


def test_the_command(drive, capsys):
    assert main(["check"]) == main(["check", str(drive)]) == 0
    assert capsys.readouterr().out.endswith(f"No mistakes in {drive}.\n")
    (drive / TUNES).rename(drive / "game/tunes.txt.txt")
    (drive / SPRITES).unlink()
    assert main(["check", str(drive)]) == 1
    assert capsys.readouterr().out.splitlines() == [
        f"{SPRITES}:1: This file is gone. Install again to get it back.",
        f"{TUNES}.txt:1: The game does not read this file. Take the last .txt off its name.",
    ]
    assert main(["check", str(drive), "--json", "--language", "it"]) == 1
    first = json.loads(capsys.readouterr().out.splitlines()[0])
    assert (first["path"], first["line"], first["words"][:11]) == (SPRITES, 1, "Questo file")


@pytest.mark.parametrize(("name", "words"), [("nowhere", "is no folder"), ("", "has no game on")])
def test_the_command_refuses_a_folder_without_the_game(tmp_path, capsys, name, words):
    assert main(["check", str(tmp_path / name)]) == 1
    assert words in capsys.readouterr().err
