"""The loop: one key in, one step of the current screen, bytes to the partner, pixels out.

Screens are generators. `key = yield` lets one frame pass, so a screen reads from top to bottom
although nothing ever blocks.
"""

from __future__ import annotations

from game.texts import LANGUAGES, Texts
from game.tunes import Tunes
from lib.dimmer import Dimmer
from lib.keys import Keys
from lib.loader import borrow, load, loaded, unload, unload_since

if False:  # Only for annotations.
    from game.line import Line
    from lib.hardware import Flow, Handheld
    from lib.store import Store

LANGUAGE, SOUND, TABLE = 1, 2, 3  # Notes in the store.


class App:
    def __init__(self, handheld: Handheld) -> None:
        self.handheld = handheld
        self.screen = handheld.screen
        self.keys = Keys(handheld.button_change)
        self.tunes = Tunes(handheld.tone, borrow("game.tunes_file").read_tunes())
        load("lib.log")  # The store and the games share it.
        self.store: Store = borrow("lib.store_reader").open_store(
            handheld.nvm, handheld.nvm_appends
        )
        self.line: Line | None = None
        self.elapsed_ms = 0
        self.busy = False  # A screen with more work to do sets this, and the loop skips one nap.
        self._dimmer = Dimmer(handheld.light)
        self.apply_choices()
        self._flow = self._run()
        next(self._flow)

    def step(self) -> None:
        elapsed_ms = self.elapsed_ms = self.handheld.rest(0 if self.busy else 0.006)
        self.busy = False
        key = self.keys.read(elapsed_ms)
        if self._dimmer.swallows(key, elapsed_ms):
            self.keys.drop()
            key = 0
        self._flow.send(key)
        if self.line:
            self.line.exchange(elapsed_ms)
        self.tunes.advance(elapsed_ms)
        self.screen.show()

    def wake(self) -> None:
        self._dimmer.wake()

    def say(self, name: str, *values: object) -> str:
        return self.texts.get(name, *values)

    def recall(self, key: int, setting: int = 0) -> int:
        """A choice from a menu, unless settings.toml has changed since. 0 if there is neither."""
        note = self.store.notes.get(key)
        return note[0] if note and note[1] == setting else setting

    def remember(self, key: int, choice: int, setting: int = 0) -> None:
        self.store.note(key, bytes((choice, setting)))

    def apply_choices(self) -> None:
        settings = self.handheld.settings
        self.language = max(self.recall(LANGUAGE, settings.language) - 1, 0) % len(LANGUAGES)
        self.tunes.muted = self.recall(SOUND, settings.sound) == 1
        self.texts = Texts("game", self.language)

    def visit(self, module: str, *arguments: object) -> Flow:
        """Run a module's `run` screens, then forget it and all that it imported."""
        self.tunes.hush()
        before = loaded()
        try:
            return (yield from load(module).run(self, *arguments))
        finally:
            unload_since(before)

    def enter(self, folder: str, *arguments: object) -> Flow:
        """Visit a folder's main.py, with that folder's texts."""
        shared = self.texts
        self.handheld.game_folder = "game/" + folder
        self.texts = Texts("game/" + folder, self.language, shared)
        yield from self.visit("game." + folder + ".main", *arguments)
        self.texts, self.handheld.game_folder = shared, ""

    def make_room_for_battle(self) -> None:
        """A battle reads nothing from the drive, and needs few of the texts."""
        self.texts.trim()
        unload("lib.entries")

    def _run(self) -> Flow:
        load("game.ui")  # Every screen uses it.
        just_switched_on = True
        while True:
            folder, saved = yield from self.visit("game.home", just_switched_on)
            just_switched_on = False
            yield from self.enter(folder, saved)
