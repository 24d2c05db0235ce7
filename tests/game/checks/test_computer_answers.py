"""An edited computer player that answers nonsense is reported, on the handheld and on the PC."""

import pytest

from error_screen import sign
from extra_files import edited
from lib.slips import explain
from playing import Child, in_solo_battle
from sim.autoplay.modes import seat_players
from sim.autoplay.player import play_until
from sim.autoplay.voyage import VoyagePlayer
from workshop.checker.trials import verdict_on

NAVAL, SOLAR, HIDING = "game/naval/computer.py", "game/solar/computer.py", "game/naval/hiding.py"
LAST_LINES = {
    NAVAL: "    return unknown[dice.below(ties)] - _BORDER\n",
    SOLAR: "    return best >> 1, best & 1\n",
    HIDING: "    return ships\n",
}
# What replaces the last line, with `# here` on the line to be named.
NONSENSE = [
    (NAVAL, "return 200  # here", "computer_off_grid"),
    (NAVAL, "return -16  # here", "computer_off_grid"),
    (NAVAL, "return 12  # here", "computer_off_grid"),
    (NAVAL, "return 0  # here", "computer_marked"),
    (NAVAL, "return None  # here", "computer_not_cell"),
    (NAVAL, "return 'A5'  # here", "computer_not_cell"),
    (NAVAL, "return 5 / 2  # here", "computer_not_cell"),
    (NAVAL, "if ties < 0:\n  return 3\nreturn 2, 3  # here", "computer_not_cell"),
    (NAVAL, "yield 5  # here", "computer_no_return"),
    (NAVAL, "while ties < 0:\n  pass\nwhile True:  # here\n  yield", "computer_endless"),
    (NAVAL, "while dice.below(5) < 5:  # here\n  pass", "computer_endless"),
    (SOLAR, "return 99, 0  # here", "computer_no_such_card"),
    (SOLAR, "return -1, 0  # here", "computer_no_such_card"),
    (SOLAR, "return 0, 2  # here", "computer_no_such_card"),
    (SOLAR, "return best  # here", "computer_not_card"),
    (SOLAR, "return 0.0, 1  # here", "computer_not_card"),
    (SOLAR, "return 'Mars'  # here", "computer_not_card"),
    (SOLAR, "return 0, 1, 1  # here", "computer_not_card"),
    (SOLAR, "print(best)  # here", "computer_no_return"),
    (SOLAR, "while dice.below(5) < 5:  # here\n  pass", "computer_endless"),
    (HIDING, "return ships[1:]  # here", "computer_fleet"),
    (HIDING, "return [(0, n, 1) for n in rules.lengths]  # here", "computer_fleet"),
    (HIDING, "return 'A1 B2'  # here", "computer_fleet"),
]


def ending_in(path, code):
    files = edited(path, LAST_LINES[path], "".join(f"    {line}\n" for line in code.split("\n")))
    return files, files[path].partition("# here")[0].count("\n") + 1


def on_pc(files):
    work = frozenset((path, text.encode()) for path, text in files.items())
    found = [slip for path in files for slip in verdict_on("player", path, work)]
    return [(slip.path, slip.line, slip.why) for slip in found]


def stopped_at(child, players):
    handheld = child.handheld
    play_until(lambda: handheld.crash, players, child.room.run, 120)
    child.room.run(500)
    heading, file, *_ = sign(handheld.pages())
    return heading, file.split()[0]


def place(path, line):
    return f"Ops! riga/line {line}", path.removeprefix("game/" * (len(path) > 21))


@pytest.mark.parametrize(("path", "code", "why"), NONSENSE)
def test_the_handheld_and_the_pc_name_the_same_line(room, path, code, why):
    files, line = ending_in(path, code)
    assert on_pc(files) == [(path, line, why)]
    child = Child(room, files=files)
    players = seat_players("solar-alone" if path == SOLAR else "naval-computer", [child.handheld])
    assert stopped_at(child, players) == place(path, line)
    assert explain("en", why, "{}", "{}").split("{}")[-1] in child.handheld.crash


@pytest.mark.parametrize("mode", ["admiral", "voyage"])
def test_in_the_other_modes_too(room, mode):
    files, line = ending_in(NAVAL, "return 200  # here")
    child = Child(room, files=files)
    if mode == "voyage":
        players = [VoyagePlayer(child.handheld, 1, until=12)]
    else:
        players = seat_players("naval-computer", [child.handheld], turn="admiral")
    assert stopped_at(child, players) == place(NAVAL, line)
    assert ("tactics.py" in child.handheld.crash) == (mode == "admiral")


@pytest.mark.parametrize(
    ("path", "code", "why"),
    [
        (NAVAL, "while True:  # here\n  ties += 1", "computer_endless"),
        (NAVAL, "return unknown[500]  # here", "indexerror"),
        (NAVAL, "return tyes  # here", "nameerror"),
        (SOLAR, "return 1 +  # here", "syntaxerror"),
        (SOLAR, "raise ValueError('boom')  # here", "ValueError: boom"),
        (SOLAR, "return divmod(list(hand).index(min(hand)), 2)  # here", "computer_astronaut"),
    ],
)
def test_what_else_the_pc_finds(path, code, why):
    files, line = ending_in(path, code)
    assert on_pc(files) == [(path, line, why)]


def test_a_player_without_its_function_is_named():
    files = edited(SOLAR, "def choose(", "def scegli(")
    assert on_pc(files) == [(SOLAR, 1, "signature")]


SIMPLE = """HARD = 2
def choose(radar, level, dice):
    while True:
        cell = dice.below(radar.rules.size) * 16 + dice.below(radar.rules.size)
        if not radar.marked.has(cell):
            return cell
"""


def test_sound_edits_pass_and_a_player_needs_no_yield(room):
    solar, _ = ending_in(SOLAR, "print('{')\nreturn [best // 2, best % 2 == 1]")
    assert on_pc({NAVAL: SIMPLE} | solar) == []
    child = in_solo_battle(room, files={NAVAL: SIMPLE})
    for cell in (0x00, 0x55, 0x99):
        child.fire_at(cell)
    assert sum(child.duel.shot(number)[0] for number in range(child.duel.shots())) >= 2
