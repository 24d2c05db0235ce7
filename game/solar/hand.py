"""An astronaut's cards, one to a line, to study while waiting and to pick a face from.

Arrows only move `_spot`. The screen catches up by one line a frame, so no key has to wait for it.
"""

from __future__ import annotations

from game import ui
from game.pause import pause
from game.solar.hand_view import ROWS, TITLE_WIDTH, HandView
from game.solar.long_names import squeezed
from game.solar.setup import ASTRONAUTS
from lib.keys import ARROWS, BACK, DOWN, LEFT, RIGHT, A
from lib.texts import Texts

if False:  # Only for annotations.
    from collections.abc import Callable

    from game.app import App
    from game.solar.replay import Replay
    from lib.hardware import Flow, Picture

_SCROLL_BAR, _TITLE, _HINT = 6, 7, 8  # The parts of the screen. 0 to 5 are the cards.
# A flies a card only so long after the turn began, and after the last A.
_NOTICE_MS, _MASHING_MS = 300, 700


class Hand:
    def __init__(self, app: App, replay: Replay, sprites: dict[str, Picture]) -> None:
        self._app = app
        self._replay = replay
        self._view = HandView(app, replay, sprites)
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
        faces = len(self._faces())
        if self._spot >= faces:  # The last card has flown.
            self._spot = max(self._spot - 2, 0)
        if key not in ARROWS:  # In an idle frame, even the brackets below would allocate.
            return
        if key in (LEFT, RIGHT):
            self._spot ^= 1
        elif faces:
            self._spot = (self._spot + (2 if key == DOWN else -2)) % faces

    def pick(self, shared: bool) -> Flow[tuple[int, int] | None]:
        """Returns (card, face), or None after the menu. On a `shared` handheld, nobody is "you"."""
        app = self._app
        title = self._texts.get("side_you_fly")
        if shared:
            name = self._replay.name(self._seat, app.language)
            title = app.say("title_turn", name)
            title = title if app.screen.width_of(title) <= TITLE_WIDTH else name
        self._wary_ms = max(self._wary_ms, _NOTICE_MS)
        app.wake()
        app.tunes.play("turn")
        if (yield from self._show(title, app.say("hint_hand"), None)):
            return self._spot >> 1, self._spot & 1
        return None

    def study(self, other: str, news: Callable[[], object]) -> Flow[bool]:
        """While `other` is choosing: until there is `news`, or after the menu."""
        app = self._app
        hint = app.say("say_their_turn", other).replace("\n", " ")
        both = hint + "   " + app.say("hint_menu")
        hint = both if app.screen.width_of(both) <= 128 else squeezed(app.screen, hint, 128)
        return self._show(self._texts.get("side_your_cards"), hint, news)

    def _faces(self) -> bytearray:
        assert self._replay.match
        return self._replay.match.hands[self._seat]

    def _uncover(self, title: str, news: Callable[[], object] | None) -> Flow[bool]:
        """If the partner sees this screen too, the cards show only once their owner asks."""
        app = self._app
        if app.connection and app.handheld.settings.shared_screen:
            yield from ui.page(app, title, self._texts.get("say_hidden"), app.say("hint_menu"))
            while (key := (yield)) != A:
                if key in BACK:
                    yield from pause(app)
                if key in BACK or news and news():
                    return False
            self.hear(A)
        return True

    def _show(self, title: str, hint: str, news: Callable[[], object] | None) -> Flow[bool]:
        """True when a face is picked. With `news` to wait for, none can be."""
        app, screen = self._app, self._app.screen
        if not (yield from self._uncover(title, news)):
            return False
        faces = self._faces()
        stale = (2 << _HINT) - 1  # A bit for each part that is out of date.
        ready = False  # Whether A would fly. The hint appears at that moment.
        self.hear(0)
        shown = self._spot
        while not (news and news()):
            card = self._spot >> 1
            top = self._top
            if not top <= card < top + ROWS:  # Turn the page: one line would cost as much.
                top = card if card > top else card - ROWS + 1
            top = max(min(top, len(faces) // 2 - ROWS), 0)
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
                    self._view.draw_title(title)
                elif part == _SCROLL_BAR:
                    self._view.draw_scroll_bar(top, len(faces) // 2)
                elif part == _HINT:
                    screen.text(hint if news or ready else "", 0, 56, 128, centred=True)
                else:
                    self._view.draw_card(part, faces, 2 * (top + part), shown)
            key = yield
            self.hear(key)
            if key in BACK:
                yield from pause(app)
                self.hear(A)
                break
            if key == A and ready:
                if faces[self._spot] >= ASTRONAUTS:
                    return True
                app.tunes.play("no")
        return False
