"""Somebody's own game, screen by screen."""

from extra_files import tris
from golden_screens import check_sheet
from own_games import (
    CURSOR_KEY,
    KEEPS_ITS_OWN_LOGS,
    X_WINS,
    agree,
    endless,
    into,
    linked,
    mark,
    on_turn,
)
from playing import Child, pair


def own_game(room, language):
    children, _ = linked(room, language=language)
    yield "rules", children[0].until("hint_agree")
    agree(*children)
    mark(children, X_WINS[:4])
    starter = on_turn(children)
    other = children[children[0] is starter]
    yield "your turn", starter
    yield "their turn", other
    mark(children, X_WINS[4:])
    yield "won", starter.until("big_win").until("side_rematch")
    starter.wait(800)
    starter.tap("a")
    yield "lost, and a rematch wanted", other.until("side_friend_again")
    child = into(Child(room, language, files=tris()))
    yield "menu", child.until("item_cable")
    mark([child.pick("pass")], X_WINS[:1])
    yield "one handheld", child
    mark([child], X_WINS[1:])
    yield "two players' result", child.until("big_player")


def own_game_troubles(room, language):
    for name, files in (
        ("name taken", tris(folder="version")),
        ("a dot in the folder", tris(folder="tris.2")),
        ("say_yield_from", tris(CURSOR_KEY, "key = ui.key()")),
    ):
        child = Child(room, language, files=files)
        yield name, into(child).until("hint_ok")
        child.handheld.switch(False)
    changed = (tris(), tris("= 1 - self.turn", "= self.turn"))
    children, _ = linked(room, files=changed, language=language)
    agree(*children)
    mark(children, [4])
    yield "other rules", children[0].until("say_differ")
    child = into(Child(room, language, files=endless("'a long way round the board'")), "pass")
    yield "long draw", child.until("say_long_draw", 60_000)
    files = tris() | {"game/tris/main.py": KEEPS_ITS_OWN_LOGS}
    first, second, _ = pair(room, (language, language), [files] * 2)
    agree(into(first), into(second))
    yield "save full", first.until("say_save_full", 60_000)
    first.wait(800)
    yield "too long", first.tap("a").until("say_too_long", 60_000)


def test_screens():
    check_sheet("own_games", own_game, own_game_troubles)
