"""After a change, takes the player back to the game or the match that was on."""

from game.app import App
from game.home.game_list import is_own, own_games, saved_match
from game.home.menu import can_run

if False:  # Only for annotations.
    from game.home.menu import Choice
    from lib.hardware import Flow, Handheld

    Whereabouts = tuple[str, bool]  # A folder inside game/, and whether its match is on.

_HOME = "", False


class ReturningApp(App):
    def __init__(self, handheld: "Handheld", back_to: "Whereabouts") -> None:
        self._back_to = back_to
        self._continuing = back_to[1]
        super().__init__(handheld, may_restart=True)

    def whereabouts(self) -> "Whereabouts":
        if self._back_to[0]:  # A slip keeps it from getting there.
            return self._back_to
        folder = self.handheld.game_folder.partition("/")[2]
        # A match that is being continued has no book until the partner has answered.
        self._continuing &= bool(folder) and not self.book()
        return folder, self._continuing or bool(self.book())

    def _choose_game(self, welcome: bool) -> "Flow[Choice]":
        folder, in_match = self._back_to
        own = is_own(folder)
        can_return = not own or folder in own_games() and (yield from can_run(self, folder))
        self._back_to = _HOME
        if not can_return:
            return (yield from super()._choose_game(welcome))
        saved = saved_match(self.store.match)
        return folder, saved[1] if in_match and saved and saved[0] == folder else None, own
