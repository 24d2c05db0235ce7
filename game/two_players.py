"""Makes a whole game out of a State, a `draw` and a `choose`. See docs/adding-a-game.md.

The game has the left half of the screen. The right half says whose turn it is, and who has won.
"""

from __future__ import annotations

import struct
from collections import namedtuple

from game import ui
from game.hooks import DRAW, Hooks
from game.kit.game_txt import mark_of, name_of
from game.kit.own_texts import OwnTexts
from game.pause import pause
from game.umpire import Umpire
from game.umpire.hand_over import hand_over
from game.umpire.outcome import show_outcome
from game.umpire.turn_log import TurnLog
from lib.keys import HOLD_B, B
from lib.log import Reader

if False:  # Only for annotations.
    from collections.abc import Callable
    from typing import Any

    from game.app import App
    from game.umpire.turn_log import State
    from lib.hardware import Flow
    from lib.link import Link
    from lib.lot import Lot

__all__ = ["DRAW", "two_players"]

_MODES = ["cable", "radio", "pass"]
_PASS = 2
_NUMBER = 3  # In the greeting. A partner of release 2 may insist on another.
_HEADER = "<5B"  # The game's number, the mode, who starts, and the two scores.
_SIDE, _SIDE_WIDTH = 66, 62
_GENERATOR = type(ui.key())
_Game = namedtuple("_Game", ("state", "draw", "choose", "names", "secret"))


def two_players(
    state: Callable[[], State],
    draw: Callable[[App, Any], object],
    choose: Callable[[App, Any], Flow[object]],
    names: tuple[str, str] = ("", ""),
    secret: bool = False,
) -> Callable[[App, bytes | None], Flow[None]]:
    """The game's `run`. With `secret`, one handheld covers its screen while it is passed on."""
    game = _Game(state, draw, choose, names, secret)
    return lambda app, saved: Umpire(app, _Turns(app, game)).run(saved)


class _Setup:
    def __init__(self, mode: int, starter: int, score: list[int]) -> None:
        self.mode = mode
        self.linked = mode != _PASS
        self.starter = starter
        self.score = score


class _Turns(Hooks):
    setup: _Setup
    moves_per_round = 2
    large = False
    waiting = "say_agreeing"

    def __init__(self, app: App, game: _Game) -> None:
        super().__init__(app)
        self._game = game
        self._folder = app.handheld.game_folder.partition("/")[2]
        self._title = name_of(self._folder, app.language)
        self._number = _NUMBER

    def menu(self) -> Flow[bool]:
        from game.ui.game_menu import first_menu

        app = self.app
        has_help = isinstance(app.texts, OwnTexts) and app.texts.has_help()
        names = _MODES + ["help"] if has_help else _MODES
        if mode := (yield from first_menu(app, self._title, names, _chosen)):
            starter = app.handheld.random_bytes(1)[0] & 1
            self.setup = _Setup(_MODES.index(mode), starter, [0, 0])
        return mode is not None

    def restore(self, saved: bytes) -> None:
        _, mode, starter, ours, theirs = struct.unpack_from(_HEADER, saved)
        self.setup = _Setup(mode, starter, [ours, theirs])

    def rules(self) -> bytes:
        return bytes((self._number,)) + mark_of(self._folder)

    def describe(self, rules: bytes) -> str | None:
        is_ours = rules[1:] == mark_of(self._folder)
        return self.app.say("say_lets_play", self._title) if is_ours else None

    def header(self) -> bytes:
        setup = self.setup
        return struct.pack(_HEADER, self._number, setup.mode, setup.starter, *setup.score)

    def open(self, lot: Lot | None) -> TurnLog:
        connection, state = self.app.connection, self._game.state()
        if lot and connection:
            self._number = connection.link.rules[0]  # For the rematch.
            self._moves = TurnLog(state, lot.readers, lot.winner or 0, connection.link)
        else:
            ours, theirs = self.app.store.logs
            self._moves = TurnLog(state, (Reader(ours), Reader(theirs)), self.setup.starter)
        self._holder = -1 if self._game.secret and not connection else 0
        return self._moves

    def screens(self, book: TurnLog, resumed: bool) -> Flow[Callable[[], Flow[None]]]:
        self.app.tunes.play("start")
        yield
        return self._play

    def _play(self) -> Flow[None]:
        app, moves = self.app, self._moves
        while not moves.over():
            made = moves.made
            if not self.setup.linked:
                if self._game.secret and self._holder != moves.person():
                    yield from hand_over(app, moves.person() + 1)
                self._holder = moves.person()
            ours = moves.may_move(self._holder)
            self._show_turn(ours)
            move = yield from (self._choose() if ours else self._watch())
            if move is not None and not moves.make(move):
                app.tunes.play("no")
            elif made != moves.made:
                app.wake()
                app.tunes.play("place")
            elif not moves.over():
                yield from pause(app)
            yield

    def _choose(self) -> Flow[object]:
        """The game's own screen, with B held taken out of its hands. None asks for the menu."""
        screen = self._game.choose(self.app, self._moves.state)
        if not isinstance(screen, _GENERATOR):
            raise TypeError("choose must wait for keys: key = yield from ui.key()")
        try:
            next(screen)
            while (key := (yield)) != HOLD_B and not self._moves.over():
                screen.send(key)
        except StopIteration as done:
            return done.value
        return None

    def _watch(self) -> Flow[object]:
        moves, made = self._moves, self._moves.made
        yield from ui.unless(lambda: made != moves.made or moves.over(), ui.key(B))
        return None

    def _show_board(self) -> None:
        app, state = self.app, self._moves.state
        app.screen.fill(0, 0, 128, 64, 0)
        state.me = self._holder ^ self._moves.starter if self._holder >= 0 else state.turn
        if isinstance(self._game.draw(app, state), _GENERATOR):
            raise TypeError("draw cannot wait: move its yield into choose")
        app.screen.fill(_SIDE, 0, _SIDE_WIDTH, 64, 0)

    def _show_turn(self, ours: bool) -> None:
        app = self.app
        self._show_board()
        name = self._game.names[self._moves.state.me].upper()
        if not self.setup.linked:
            self._side(app.say("say_player", self._holder + 1), 0)
        elif name:
            self._side(app.say("side_you_are"), 0)
        app.screen.text(name, _SIDE, 8, _SIDE_WIDTH, large=True, centred=True)
        self._side(app.say("side_your_turn" if ours else "side_their_turn"), 4)
        self._side(app.say("side_hold"), 7)
        ui.appear(app)

    def _side(self, text: str, row: int) -> None:
        self.app.screen.text(text, _SIDE, 8 * row, _SIDE_WIDTH, centred=True)

    def check(self, book: TurnLog) -> str:
        self.setup.starter = 1 - book.starter  # Going first is worth a lot.
        if book.foul:
            return "say_differ"
        return "say_long_draw" if book.too_long() else ""

    def show_result(self, book: TurnLog, winner: int | None) -> Flow[None]:
        app = self.app
        self._show_board()
        show_outcome(app, winner, shared=not self.setup.linked)
        if book.state.winner in (0, 1) and not (book.foul or self.setup.linked):
            self._side(self._game.names[book.state.winner or 0].upper(), 2)
        if app.connection:
            self._show_faces(app.connection.link)
        self.show_news("")
        self._side(app.say("side_rematch"), 7)
        ui.appear(app)
        yield

    def _show_faces(self, link: Link) -> None:
        from game.captain import face_of, own_profile, partners_profile
        from game.captain.versus import load_faces

        screen = self.app.screen
        ours = face_of(own_profile(self.app.store), "face0")
        theirs = face_of(partners_profile(link), "stranger")
        faces = load_faces(screen, [ours, theirs])
        screen.stamp(faces[ours], _SIDE + 3, 16)
        screen.stamp(faces[theirs], _SIDE + 35, 16)

    def show_news(self, news: str) -> None:
        news = news or self.app.say("side_score", *self.setup.score)
        for row, line in enumerate((news + "\n").split("\n")[:2], 5):
            self._side(line, row)


def _chosen(app: App, name: str) -> Flow[str | None]:
    yield
    return name
