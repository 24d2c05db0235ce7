"""A seeded monkey: random buttons, pulled cables and power cuts, between stretches of good play.

It knows only pixels, buttons, power, flash and `handheld.crash`, so it holds for any game/.
"""

import math
import random
from collections import Counter
from collections.abc import Mapping

from lib.store import PAGE_BYTES
from lib.store_reader import open_store
from sim.autoplay.glance import Glance
from sim.autoplay.modes import is_linked, seat_players
from sim.autoplay.player import BEAT_MS, Player, pick
from sim.boards import FEATHER_NRF, PICO
from sim.drive import Drive
from sim.handheld import BUTTONS, Handheld
from sim.room import Room

# The texts by which each stage is known. A rematch is a battle reached straight from a result.
_STAGES = {
    "lobby": ("say_agreeing", "say_symbol", "say_linked_rules", "say_silence", "say_calling"),
    "placing": ("pick_ready", "title_order"),
    "battle": ("side_fire", "hint_hand"),
    "result": ("side_rematch", "title_winner", "title_winners"),
}
# The order of a tour, and how long good play may go on into each stage before the mischief.
_LINGER_MS = {"lobby": 1000, "placing": 1000, "battle": 20_000, "rematch": 2000, "result": 2000}
_WAITING = ("side_their_turn", "say_their_turn", "say_placing", "say_dealing", "say_agreeing")
_WAYS_OUT = ("item_save", "item_give_up", "item_random_fleet")
_LEAVING = ("ask_save", "ask_give_up", "ask_leave")
_IDENTITIES = slice(-28, -20)  # In a saved match: ours, then theirs (docs/inside/saves.md).

_TAP_MS, _HOLD_MS = 40, 800
_CALM_MS = 1000  # An important screen ignores presses until the mashing has stopped.
_ESCAPE_PRESSES = 100
_STALL_MS = 30_000  # With no new screen for so long, good players are getting nowhere.
_STRETCH_MS = 900_000
_ATTEMPTS = 8


class Fault(Exception):
    """A crash, a screen with no way out, or two handhelds that wait for each other."""


class Monkey:
    def __init__(
        self, room: Room, mode: str, seed: int, files: Mapping[str, str | bytes] | None = None
    ) -> None:
        """`mode` is one of the autoplayer's. `files` are added to every drive."""
        self.room = room
        self.mode = mode
        self.seed = seed
        self.chance = random.Random(f"{mode} {seed}")
        board = FEATHER_NRF if mode.endswith("radio") else PICO
        self.handhelds = [
            room.add(board=board, drive=Drive(extra=files)) for _ in range(1 + is_linked(mode))
        ]
        self.cable = room.join(*self.handhelds) if is_linked(mode) else None
        self.stages = [stage for stage in _LINGER_MS if self.cable or stage != "lobby"]
        self.reached: set[str] = set()
        self.counts: Counter[str] = Counter()
        self._back_on_ms: dict[Handheld, float] = {}
        self._players = self._seat()

    def tour(self) -> None:
        """Make mischief at every stage of a match, and behind every line of the Games menu."""
        for stage in self.stages:
            self._arm_torn_write(self.chance.choice(self.handhelds), within=4)
            for _ in range(_ATTEMPTS):
                if self.play_to(stage):
                    self.reached.add(stage)
                    if self.chance.random() < 0.7:
                        self._play_to("", self.chance.randrange(_LINGER_MS[stage]))
                    self.mischief()
                    break
                self.go_home()
            if self.chance.random() < 0.3:
                self.go_home()
        self.play_to("battle")  # The last mischief must not leave a hang either.
        self.wander()

    def wander(self) -> None:
        """Into each line of the Games menu in turn, where extra games are too."""
        first = self.handhelds[0]
        entered: set[bytes] = set()
        self.go_home()
        while line := self._point_at_another(first, entered):
            entered.add(line)
            self._tap(first, "a")
            self._run(_CALM_MS)
            self.mischief(power_cuts=False)  # A restart would be a way out of any dead end.
            self.go_home()

    def mischief(self, power_cuts: bool = True) -> None:
        """A few seconds of it. Afterwards the buttons are up, and power and link are back."""
        chance = self.chance
        # In some bouts nobody touches B, or most matches would be left at once.
        buttons = chance.choice([BUTTONS, [name for name in BUTTONS if name != "b"]])
        self._release()
        troubles = ["link"] * bool(self.cable) + ["power", "torn"] * power_cuts
        deeds = ["tap"] * 30 + ["hold"] * 4 + ["rest"] * 2 + troubles
        for deed in chance.sample(deeds, chance.randrange(5, len(deeds))):
            handheld, button = chance.choice(self.handhelds), chance.choice(buttons)
            if deed == "link":
                self.counts["unplugs"] += 1
                self._connect(False)
            elif deed == "power":
                self.counts["power_cuts"] += 1
                for each in self.handhelds if chance.random() < 0.3 else [handheld]:
                    each.switch(False)
            elif deed == "torn":
                self._arm_torn_write(handheld, within=1)
            elif deed == "rest":
                self._run(chance.randrange(3000))
            else:
                handheld.button(button, True)
                self._run(chance.randrange(20, 100 if deed == "tap" else 1200))
                handheld.button(button, chance.random() < 0.05)  # Now and then it stays down.
            self._run(chance.randrange(250))
            if chance.random() < 0.1:
                self._connect(True)
        self._release()
        self._connect(True)

    def play_to(self, stage: str) -> bool:
        """Let the autoplayers go on. False if they stall for a fair reason, such as two games."""
        if stage == "rematch":
            return self.play_to("result") and self._play_to("battle", by_menu=False)
        return self._play_to(stage)

    def go_home(self) -> None:
        """Every handheld must get to the Games menu, whether its partner is there or not."""
        self._release()
        for handheld in self.handhelds:
            handheld.flash.cut = None
        first, *others = self.chance.sample(self.handhelds, len(self.handhelds))
        absent = others if self.chance.random() < 0.3 else []
        for handheld in absent:
            self.counts["escapes_alone"] += 1
            handheld.switch(False)
            self._back_on_ms[handheld] = math.inf
        self._escape(first)
        for handheld in absent:
            del self._back_on_ms[handheld]
        for handheld in others:
            self._escape(handheld)
        self._players = self._seat()

    def _seat(self) -> list[Player]:
        return seat_players(self.mode, self.handhelds, self.chance.getrandbits(16), rules="quick")

    def _play_to(self, stage: str, limit_ms: int = _STRETCH_MS, by_menu: bool = True) -> bool:
        seen: set[bytes] = set()
        news_ms, end_ms = self.room.now_ms, self.room.now_ms + limit_ms
        while self.room.now_ms < news_ms + _STALL_MS:
            if self.room.now_ms >= end_ms:
                return False
            for handheld, player in zip(self.handhelds, self._players, strict=True):
                glance = Glance(handheld.pages())
                if glance.pages not in seen:
                    seen.add(glance.pages)
                    news_ms = self.room.now_ms
                    if _shows(glance, *_STAGES.get(stage, ())):
                        return True
                    if not by_menu and glance.shows("title_home", 0):
                        return False
                if player.hands_off() and self._nudge(handheld, glance, stage):
                    continue
                player.beat()
            self._run(BEAT_MS)
        if self.cable and self._wait_for_each_other():
            raise self._fault("the two handhelds wait for each other")
        return False

    def _nudge(self, handheld: Handheld, glance: Glance, stage: str) -> bool:
        """The autoplayer gives up when paused, stays at a result, and never turns back a grid."""
        if self.room.now_ms % _CALM_MS >= BEAT_MS:
            return False
        at_result = stage != "result" and _shows(glance, *_STAGES["result"])
        if at_result or glance.shows("hint_again"):
            self._tap(handheld, "a")
        elif glance.shows("hint_keyboard", 7):
            self._tap(handheld, "b", down_ms=_HOLD_MS)
        elif _shows(glance, "title_pause", *_LEAVING) or (
            glance.shows("side_hold", 7) and not glance.shows("side_their_turn")
        ):
            self._tap(handheld, "b")
        else:
            return False
        return True

    def _wait_for_each_other(self) -> bool:
        glances = [Glance(handheld.pages()) for handheld in self.handhelds]
        if all(_shows(glance, *_WAITING) for glance in glances):
            return True  # These show only while the link is up.
        ours, theirs = map(_saved_identities, self.handhelds)
        same_match = ours and ours == theirs[4:] + theirs[:4]
        held = all(_shows(glance, "title_lost", "hint_menu", *_WAITING) for glance in glances)
        return bool(same_match and held)

    def _escape(self, handheld: Handheld) -> None:
        """Take a way out if the screen offers one; if not, try B, then a held B, then A."""
        visits: Counter[bytes] = Counter()
        self._run(_CALM_MS)
        for _ in range(_ESCAPE_PRESSES):
            glance = Glance(handheld.pages())
            if glance.shows("title_home", 0) and glance.pointer_row():
                self.counts["escapes"] += 1
                return
            names = ["item_yes"] if _shows(glance, *_LEAVING) else _WAYS_OUT
            rows = [row for row in map(glance.row_of, names) if row]
            tried = visits[glance.pages] % 3
            visits[glance.pages] += 1
            if rows and glance.pointer_row():
                moves = pick(glance, self.chance.choice(rows))
                self._tap(handheld, *moves, *["a"] * (moves != ["a"]))
            else:
                self._tap(handheld, "bba"[tried], down_ms=_HOLD_MS if tried == 1 else _TAP_MS)
            self._run(_CALM_MS)
        raise self._fault(f"handheld {self.handhelds.index(handheld) + 1} has no way out")

    def _point_at_another(self, handheld: Handheld, entered: set[bytes]) -> bytes:
        """The pixels of a menu's next line that is not among these; nothing after a whole round."""
        passed = set()
        while True:
            glance = Glance(handheld.pages())
            line = glance.row(glance.pointer_row() or 0)
            if line in passed:
                return b""
            if line not in entered:
                return line
            passed.add(line)
            self._tap(handheld, "down")

    def _arm_torn_write(self, handheld: Handheld, within: int) -> None:
        flash = handheld.flash
        flash.cut = (flash.writes + self.chance.randint(1, within), self.chance.random())

    def _tap(self, handheld: Handheld, *buttons: str, down_ms: int = _TAP_MS) -> None:
        for button in buttons:
            handheld.button(button, True)
            self._run(down_ms)
            handheld.button(button, False)
            self._run(120)

    def _release(self) -> None:
        for handheld, player in zip(self.handhelds, self._players, strict=True):
            player.think_again()
            for button in BUTTONS:
                handheld.button(button, False)

    def _connect(self, connected: bool) -> None:
        if self.cable:
            self.cable.plugged = self.room.air.in_range = connected

    def _run(self, duration_ms: int) -> None:
        """Time passes only here, so no crash goes unseen, and lost power soon comes back."""
        for _ in range(-(-duration_ms // BEAT_MS)):
            self.room.run(BEAT_MS)
            for number, handheld in enumerate(self.handhelds, 1):
                if handheld.crash:
                    raise self._fault(f"handheld {number} crashed:\n{handheld.crash}")
                if not handheld.on:
                    self._switch_on_when_due(handheld)

    def _switch_on_when_due(self, handheld: Handheld) -> None:
        flash, now_ms = handheld.flash, self.room.now_ms
        if flash.cut and flash.cut[0] <= flash.writes:
            self.counts["torn_writes"] += 1
            flash.cut = None
        if handheld not in self._back_on_ms:
            self._back_on_ms[handheld] = now_ms + self.chance.randrange(100, 3000)
        elif now_ms >= self._back_on_ms[handheld]:
            del self._back_on_ms[handheld]
            handheld.switch(True)

    def _fault(self, what: str) -> Fault:
        screens = zip(*(handheld.oled.rows() for handheld in self.handhelds), strict=True)
        heading = f"{self.mode}, seed {self.seed}, at {self.room.now_ms} ms: {what}"
        return Fault("\n".join([heading, *map("  ".join, screens)]))


def _shows(glance: Glance, *names: str) -> bool:
    return any(map(glance.shows, names))


def _saved_identities(handheld: Handheld) -> bytes:
    nvm = bytearray(handheld.flash.data)
    return (open_store(nvm, len(nvm) == PAGE_BYTES).match or b"")[_IDENTITIES]
