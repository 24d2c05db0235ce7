"""What the game does otherwise on the page than on a board."""

from game.app import _STILL_MS
from lib.note_keys import LANGUAGE
from workshop.web.port.returning import NO_MATCH, ON, ReturningApp

if False:  # Only for annotations.
    from game.home.menu import Choice
    from lib.hardware import Flow
    from workshop.web.port.returning import Whereabouts


class PageApp(ReturningApp):
    chosen_language = 0  # In the options. The page has one language for all, and changes it.
    chosen_game: "Whereabouts | None" = None

    def recall(self, key: int, setting: int = 0) -> int:
        return setting if key == LANGUAGE else super().recall(key, setting)

    def remember(self, key: int, choice: int, setting: int = 0) -> None:
        if key == LANGUAGE:
            self.chosen_language = choice
        else:
            super().remember(key, choice, setting)

    def is_still(self) -> bool:
        """Then a board sleeps longer between frames."""
        return self._still_ms >= _STILL_MS

    def save_notes(self) -> None:
        """A board waits for a pause, to spare its flash."""
        self._save_when_idle()

    def _ask_for_game(self, welcome: bool) -> "Flow[Choice]":
        """The page starts again in the chosen game, so that its journal begins there."""
        choice = yield from super()._ask_for_game(welcome)
        folder, saved, _ = choice
        if not folder:
            return choice
        self.store.checkpoint()
        self.chosen_game = folder, ON if saved else NO_MATCH
        while True:
            yield
