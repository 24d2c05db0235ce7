"""After a change, takes the player back to the game or the match that was on."""

from game.app import App
from game.home.game_list import games, saved_match

if False:  # Only for annotations.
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

    def _choose_game(self, welcome: bool) -> "Flow[tuple[str, bytes | None]]":
        folder, in_match = self._back_to
        shelf = games() if folder else []
        for game in shelf:
            if game.folder == folder.split("/")[0] and (yield from game.runs(self)):
                saved, self._back_to = saved_match(shelf, self.store.match), _HOME
                return folder, saved[1] if in_match and saved and saved[0] is game else None
        self._back_to = _HOME
        return (yield from super()._choose_game(welcome))
