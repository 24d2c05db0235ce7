"""After a change, takes the player back to the game or the match that was on."""

from game.app import App
from game.shelf import games

if False:  # Only for annotations.
    from lib.hardware import Flow, Handheld

    Whereabouts = tuple[str, bool]  # A folder inside game/, and whether its match is on.


class ReturningApp(App):
    def __init__(self, handheld: "Handheld", back_to: "Whereabouts") -> None:
        self._back_to = back_to
        self._continuing = back_to[1]
        super().__init__(handheld, may_restart=True)

    def whereabouts(self) -> "Whereabouts":
        folder = self.handheld.game_folder.partition("/")[2]
        # A match that is being continued has no book until the partner has answered.
        self._continuing &= bool(folder) and not self.book()
        return folder, self._continuing or bool(self.book())

    def _choose_game(self, welcome: bool) -> "Flow[tuple[str, bytes | None]]":
        (folder, in_match), self._back_to = self._back_to, ("", False)
        for game in games() if folder else ():
            if game.folder == folder.split("/")[0] and (yield from game.runs(self)):
                match = self.store.match
                return folder, match if in_match and match and match[0] == game.number else None
        return (yield from super()._choose_game(welcome))
