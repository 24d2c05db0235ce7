"""`battaglia check` points to the web page for a picture from another tool."""

import pytest

from lib.slips import Slip
from sim.payload import game_files
from workshop.checker.foreign_pictures import with_advice
from workshop.cli import main

SPRITES = "game/naval/sprites.txt"
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("pasted", "why"),
    [
        ("00900:09990:99999:00900:09090", "foreign_text"),
        ('tree = Image("00900:"\n"09990:")', "foreign_text"),
        ("let tree = sprites.create(img`\n. . 1 . .\n`)", "foreign_text"),
        (". . 1 . .\n. 1 1 1 .", "foreign_text"),
        ("basic.showLeds(`\n. . # . .\n`)", "foreign_text"),
        ("# BITMAP: width: 5, height: 5\nbytearray([4, 22, 15, 22, 4])", "foreign_text"),
        ("..o..\n. . # . .\n. . . . .\n; img`", "pixel"),
    ],
)
def test_pasted_text_is_told_in_place_of_the_readers_stumble(pasted, why, encoding):
    content = f"tree_5x5:\r\n{pasted}\n".encode(encoding)
    (slip,) = with_advice([Slip(SPRITES, 2, "pixel", "tree", "o")], {SPRITES: content}, [SPRITES])
    assert (slip.line, slip.why) == (2, why)


def test_a_games_own_data_is_left_alone():
    files = {
        "game/maze/main.py": b'open("game/maze/level.txt"), open("game/maze/wall.gif")',
        "game/maze/level.txt": b"1 0 0 1\n",
        "game/maze/wall.gif": b"GIF89a",
    }
    assert with_advice([], files, []) == []


def test_check_points_to_the_page_for_each_kind(tmp_path, capsys):
    stock = game_files()[SPRITES].read_bytes()
    files = {
        "Cat.JPG": b"\xff\xd8\xff",
        "game/naval/tree.png": PNG,
        "game/tree.txt": b"img`\n. 1 .\n`",
        "game/faces.txt": PNG,
        SPRITES: stock + b"00900:09990:99999:00900:09090\n",
    }
    for path, content in files.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_bytes(content)
    assert main(["check", str(tmp_path)]) == 1
    told = capsys.readouterr().out.splitlines()
    assert [line.partition(":")[0] for line in told] == sorted(files)
    assert all("Pictures in the web page (battaglia web)" in line for line in told)
