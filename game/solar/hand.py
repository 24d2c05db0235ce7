"""An astronaut's cards, one to a line, to study while waiting and to pick a face from.

Arrows only move `_spot`. The screen catches up by one line a frame, so no key has to wait for it.
"""

from __future__ import annotations

from game.pause import pause
from game.solar.setup import ASTRONAUTS, LITTLE_ONES
from game.solar.squeeze import squeezed
from game.texts import Texts
from lib.keys import DOWN, A, B
from lib.loader import Stage

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.solar.table import Table
    from lib.hardware import Flow, Picture, Screen

_ROWS = 6
_NAMES_WIDTH = 102  # Shared by the two names of a card.
_TITLE_WIDTH = 68
_SCROLL_BAR, _TITLE, _HINT = 6, 7, 8  # The parts of the screen. 0 to 5 are the cards.
# A flies a card only so long after the turn began, and after the last A.
_NOTICE_MS, _MASHING_MS = 300, 700


def pick_face(app: App, sprites: dict[str, Picture], table: Table) -> Flow[tuple[int, int] | None]:
    """One turn, for programs that conduct a game themselves. It reads its own pictures."""
    assert table.voyage
    hand = Hand(app, table)
    hand.take_up(table.voyage.turn)
    return hand.pick(shared=True)


def pictures(screen: Screen, stem: str, *families: str) -> dict[str, Picture]:
    """From one of this game's files. The code that reads them does not stay in RAM."""
    with Stage():
        from game.sprites import load_sprites

        return load_sprites(screen, "game/solar", *families, stem=stem)


class Hand:
    def __init__(self, app: App, table: Table) -> None:
        self._app = app
        self._table = table
        self._sprites = pictures(app.screen, "hand_sprites", "badge", "card")
        self._texts = Texts("game/solar", app.language, stem="hand_texts")
        self._seat = 0
        self._spot = 0  # The face pointed at: twice its card, plus its side.
        self._top = 0  # The first card on screen.
        self._wary_ms = 0

    def take_up(self, seat: int) -> None:
        """Just after the A that brought us here."""
        self._seat, self._spot, self._top = seat, 0, 0
        self._wary_ms = _MASHING_MS

    def hear(self, key: int) -> None:
        """Every frame's key comes here, also while a flight hides the cards."""
        self._wary_ms = _MASHING_MS if key == A else max(self._wary_ms - self._app.elapsed_ms, 0)
        faces = len(self._hands()[self._seat])
        if self._spot >= faces:  # The last card has flown.
            self._spot = max(self._spot - 2, 0)
        if DOWN < key < A:
            self._spot ^= 1
        elif 0 < key <= DOWN and faces:
            self._spot = (self._spot + (2 if key == DOWN else -2)) % faces

    def pick(self, shared: bool) -> Flow[tuple[int, int] | None]:
        """Returns (card, face), or None after the menu. On a `shared` handheld, nobody is "you"."""
        app = self._app
        title = self._texts.get("side_you_fly")
        if shared:
            name = self._table.name(self._seat, app.language)
            title = app.say("title_turn", name)
            title = title if app.screen.width_of(title) <= _TITLE_WIDTH else name
        self._wary_ms = max(self._wary_ms, _NOTICE_MS)
        app.wake()
        app.tunes.play("turn")
        if (yield from self._show(title, app.say("hint_hand"), None)):
            return self._spot >> 1, self._spot & 1
        return None

    def study(self, rival: str, news: Callable[[], object]) -> Flow[bool]:
        """While `rival` is choosing: until there is `news`, or after the menu."""
        app = self._app
        hint = app.say("say_their_turn", rival).replace("\n", " ")
        both = hint + "   " + app.say("hint_menu")
        hint = both if app.screen.width_of(both) <= 128 else squeezed(app.screen, hint, 128)
        return self._show(self._texts.get("side_your_cards"), hint, news)

    def _hands(self) -> list[bytearray]:
        assert self._table.voyage
        return self._table.voyage.hands

    def _show(self, title: str, hint: str, news: Callable[[], object] | None) -> Flow[bool]:
        """True when a face is picked. With `news` to wait for, none can be."""
        app, screen = self._app, self._app.screen
        faces = self._hands()[self._seat]
        stale = (2 << _HINT) - 1  # A bit for each part that is out of date.
        ready = False  # Whether A would fly. The hint appears at that moment.
        self.hear(0)
        shown = self._spot
        while not (news and news()):
            card = self._spot >> 1
            top = self._top
            if not top <= card < top + _ROWS:  # Turn the page: one line would cost as much.
                top = card if card > top else card - _ROWS + 1
            top = max(min(top, len(faces) // 2 - _ROWS), 0)
            if top != self._top:
                self._top = top
                stale |= (2 << _SCROLL_BAR) - 1
            elif shown != self._spot:
                stale |= 1 << card - top | 1 << (shown >> 1) - top
            shown = self._spot
            if not (news or ready or stale or self._wary_ms):
                ready, stale = True, 1 << _HINT
            if stale:
                part = card - top  # The pointer's line comes first.
                while not stale >> part & 1:
                    part = (part + 1) % (_HINT + 1)
                stale ^= 1 << part
                app.busy = True
                if part == _TITLE:
                    self._draw_title(title)
                elif part == _SCROLL_BAR:
                    self._draw_scroll_bar(len(faces) // 2)
                elif part == _HINT:
                    screen.text(hint if news or ready else "", 0, 56, 128, centred=True)
                else:
                    self._draw_card(faces, part)
            key = yield
            self.hear(key)
            if key >= B:
                yield from pause(app)
                self.hear(A)
                break
            if key == A and ready:
                if faces[self._spot] >= ASTRONAUTS:
                    return True
                app.tunes.play("no")
        return False

    def _draw_title(self, title: str) -> None:
        screen = self._app.screen
        screen.text(squeezed(screen, title, _TITLE_WIDTH), 0, 0, 128)
        for seat, faces in enumerate(self._hands()):
            screen.stamp(self._sprites["badge_" + str(seat + 1)], 71 + 20 * seat, 0)
            screen.text(str(len(faces) // 2), 79 + 20 * seat, 0, 9)

    def _draw_scroll_bar(self, cards: int) -> None:
        screen = self._app.screen
        screen.fill(124, 8, 4, 48, 0)
        if cards > _ROWS:
            screen.fill(126, 8, 1, 47, 1)
            screen.fill(125, 8 + 47 * self._top // cards, 3, 47 * _ROWS // cards + 1, 1)

    def _draw_card(self, faces: bytearray, row: int) -> None:
        screen, sprites = self._app.screen, self._sprites
        spot, y = 2 * (self._top + row), 8 + 8 * row
        screen.fill(0, y, 124, 8, 0)
        if spot >= len(faces):
            return
        one, other = self._label(faces[spot]), self._label(faces[spot + 1])
        # The fold moves aside for a long name. If both are long, the one pointed at stays whole.
        least, most = screen.width_of(one), _NAMES_WIDTH - screen.width_of(other)
        if least > most and self._spot >> 1 == spot >> 1:
            fold = most if self._spot & 1 else least
        else:
            fold = max(min(_NAMES_WIDTH // 2, max(least, most)), min(least, most))
        fold = min(max(fold, 0), _NAMES_WIDTH)
        screen.stamp(sprites["card_left"], 0, y)
        screen.text(one if least <= fold else squeezed(screen, one, fold), 9, y, fold)
        screen.stamp(sprites["card_fold"], 10 + fold, y)
        width = _NAMES_WIDTH - fold
        screen.text(other if fold <= most else squeezed(screen, other, width), 18 + fold, y, width)
        screen.stamp(sprites["card_right"], 121, y)
        if self._spot >> 1 == spot >> 1:
            screen.text("►", 12 + fold if self._spot & 1 else 3, y, 4)

    def _label(self, player: int) -> str:
        app, voyage = self._app, self._table.voyage
        assert voyage
        # Remembering is the game, so only little ones are shown who has a card.
        useless = player < ASTRONAUTS or app.recall(LITTLE_ONES) and voyage.taken[player]
        return self._table.name(player, app.language) + (" ×" if useless else "")
