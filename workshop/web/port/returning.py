"""Starts straight in a game, or in the match that was on there."""

from game.app import App
from game.home.game_list import is_own, own_games, saved_match
from game.home.menu import can_run

if False:  # Only for annotations.
    from game.home.menu import Choice
    from lib.hardware import Flow, Handheld

    Whereabouts = tuple[str, str]  # A folder inside game/, and how far its match has come.

NO_MATCH, ON = "", "on"
HALF_BEGUN = "half begun"  # It is saved here, but the partner is still placing.
_HOME = "", NO_MATCH


class ReturningApp(App):
    def __init__(self, handheld: "Handheld", back_to: "Whereabouts") -> None:
        self._back_to = back_to
        self._continuing = back_to[1] == ON
        super().__init__(handheld, may_restart=True)

    def whereabouts(self) -> "Whereabouts":
        if self._back_to[0]:  # A slip keeps it from getting there.
            return self._back_to
        folder = self.handheld.game_folder.partition("/")[2]
        # A match that is being continued has no book until the partner has answered.
        self._continuing &= bool(folder) and not self.book()
        if self._continuing or self.book():
            return folder, ON
        is_saved = self.connection and self.connection.link.logs is self.store.logs
        return folder, HALF_BEGUN if is_saved and self.store.match else NO_MATCH

    def _choose_game(self, welcome: bool) -> "Flow[Choice]":
        folder, match = self._back_to
        if match == HALF_BEGUN:  # The partner has saved nothing, and would never answer.
            self.store.finish()
        own = is_own(folder)
        can_return = not own or folder in own_games() and (yield from can_run(self, folder))
        self._back_to = _HOME
        if not can_return:
            return (yield from self._ask_for_game(welcome))
        saved = saved_match(self.store.match)
        return folder, saved[1] if match == ON and saved and saved[0] == folder else None, own

    def _ask_for_game(self, welcome: bool) -> "Flow[Choice]":
        return super()._choose_game(welcome)
