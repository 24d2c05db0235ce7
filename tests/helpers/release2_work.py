"""What a child changed in release 2, and the buttons that show each change to be in play.

It is the six exercises, a few more edits, and the own games of releases.py.
"""

from itertools import groupby

from any_release import TRIS, choose, take_sticks, until_it_reads
from own_games import X_WINS, mark

WAVE = [".....", ".#...", "#.#.#", "...#.", "....."]
DO_RE_MI_DO = [262, 294, 330, 262]
MORE_EDITS = {
    "game/tunes.txt": "; La mia canzone è qui.\nmiss: slow do re mi do\n",
    "game/solar/names.txt": "\nZorbonia\n",
    "game/solar/planet_sprites.txt": "planet_zorbonia_5x3:\n.###.\n##.##\n.###.\n",
    "game/solar/computer.py": "((1, 1), (6, 6), (0, 8))",
    "hw/font.txt": "small □ABCDEFGHIJKLM\n#.#.#",
}


def see_the_exercises(child, word="Splash!", fleet="Pirates", mission="Pirate Bay"):
    child.open("naval", "paper").until("hint_agree").tap("a").pick("pick_ready", "we_start")
    child.fire_at(0).until("pick_miss").tap("a", then_ms=20)
    heard, read, drawn = [], [], []
    for _ in range(80):
        heard.append(child.wait(20).handheld.tone_hertz)
        read.append(child.glance.reads(word, large=True))
        drawn.append([row[2:7] for row in child.handheld.oled.rows()[2:7]])
    assert [hertz for hertz, _ in groupby(heard) if hertz][-4:] == DO_RE_MI_DO
    assert any(read) and WAVE in drawn

    choose(give_up(child).pick("house_rules"), fleet).pick("one_shot")
    until_it_reads(child, fleet + ", 8×8").tap("a").pick("computer", "easy", "pick_ready")
    child.fire_at(0x44).wait(2500)
    assert b"\2\x10\0" in child.app.store.logs[1].data  # The child's computer fires at A1.

    give_up(child).until("item_naval").tap("b").pick("voyage").until("hint_voyage_chart")
    return until_it_reads(child.tap("right"), mission).tap("b")


def give_up(child):
    return child.hold_b().pick("give_up", "yes").until("say_you_gave_up").tap("a")


def play_the_own_games(child):
    """From the first menu, and back to it."""
    until_it_reads(choose(child, "Counter"), "I have 0 nothing").tap("a")
    until_it_reads(child, "I have 1 nothing").tap("b")

    choose(child, "Sticks", "Alone")
    for left in (8, 5, 2):
        take_sticks([child], left)
    until_it_reads(child, "You won").wait(800).tap("b", then_ms=500).tap("b")

    mark([choose(child, TRIS).pick("pass")], X_WINS)
    return child.until("side_rematch").wait(800).tap("b", then_ms=500).tap("b")
