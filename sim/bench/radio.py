"""Trials of the radio on emulated nRF52840s, for `bench board` and the firmware tests."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from sim.autoplay.modes import MODES, is_linked, seat_players
from sim.autoplay.player import BEAT_MS, Held, Player, play_until
from sim.glance import Glance
from sim.nrf.emulator import Session

Figures = dict[str, float]
AFTERNOON = "afternoon"
TRIALS = ("naval-radio", "solar-radio", AFTERNOON)
ROWS = {
    "free": "Free heap, smallest sample (bytes)",
    "block": "Largest free block, smallest sample (bytes)",
    "allocation": "Largest allocation after start-up (bytes)",
    "names": "  and by firmware, for its list of names (bytes)",
    "play_ms": "Longest frame from the first turn to the result (ms)",
    "lost_ms": "Longest frame while out of range (ms)",
    "call_ms": "Longest wait behind the calling card (ms)",
    "load_ms": "Longest frame between screens (ms)",
    "erases": "Flash erases in the last match, both pages",
}
# Firmware's list of compiled names grows by pools of these sizes, each asked for once.
_NAME_LISTS = [24 + 6 * names for names in (320, 640, 1280, 2560)]
_WEIGH_EVERY_MS = 250
_LIMIT_S = 1200


def run_trial(drive: Path, name: str, rules: str, seed: int = 1) -> Figures:
    with Session(drive, drive, seed=seed) as session:
        trial = Trial(session, name, rules)
        if name == AFTERNOON:
            trial.afternoon()
        else:
            trial.match_and_rematch(name)
        return trial.figures


class Trial:
    def __init__(self, session: Session, name: str, rules: str) -> None:
        self.figures: Figures = {}
        self._session, self._name, self._rules = session, name, rules
        self._boards = session.boards
        self._awake = list(self._boards)
        self._frames = "load_ms"  # The figure that a long frame now counts towards.
        self._carded: dict[Held, float] = {}  # The last frame in which each showed the card.
        self._weighed_ms = dict.fromkeys(self._boards, 0)

    def match_and_rematch(self, mode: str) -> None:
        """The first match loses range three times, and then one handheld loses power."""
        players = self._start(mode)
        for _ in range(3):
            self._play_on(players, 4000)
            self._lose_range(players)
        self._cut_power(players)
        self._finish(players)
        self._tell("rematch")
        for player in players:
            self._leave_result(player.held, "a")
            player.result, player.playing = "", False
        erases = self._boards[0].counters()["sector_erases"]
        self._play_until(lambda: all(player.playing for player in players), players)
        self._finish(players)
        self.figures["erases"] = self._boards[0].counters()["sector_erases"] - erases

    def afternoon(self) -> None:
        """The self-test and every other mode, and then both games by radio, with no reset."""
        second = self._awake.pop()
        second.switch_off()
        self._self_test()
        for mode in sorted(MODES, key=lambda mode: (is_linked(mode), "radio" in mode)):
            if is_linked(mode) and second not in self._awake:
                second.power_cycle()
                self._awake.append(second)
            players = self._start(mode)
            self._finish(players)
            for player in players:
                self._leave_result(player.held, "b")
            for player in players:
                self._tap_until(player.held, "b", "title_home")

    def run(self, duration_ms: int) -> None:
        for _ in range(duration_ms // BEAT_MS):
            self._session.run(BEAT_MS)
            now_ms = self._session.now_ms
            for board in self._awake:
                if not board.naps:  # It is still starting.
                    board.largest_allocation = 0
                    continue
                self._note_allocation(board.largest_allocation)
                board.largest_allocation = 0
                began_ms = board.naps[-1]
                del board.naps[:-1]
                if Glance(board.pages()).shows("say_calling", 3):
                    self._carded[board] = began_ms
                carded = self._carded.get(board) == began_ms
                self._keep(max, "call_ms" if carded else self._frames, now_ms - began_ms)
                if now_ms >= self._weighed_ms[board] + _WEIGH_EVERY_MS and (heap := board.heap()):
                    self._weighed_ms[board] = now_ms
                    self._keep(min, "free", heap.free)
                    self._keep(min, "block", heap.largest_block)

    def _start(self, mode: str) -> list[Player]:
        self._tell(mode)
        players = seat_players(mode, self._awake, rules=self._rules)
        self._play_until(lambda: all(player.playing for player in players), players)
        return players

    def _play_on(self, players: Sequence[Player], duration_ms: int) -> None:
        self._frames = "play_ms"
        end_ms = self._session.now_ms + duration_ms
        self._play_until(lambda: self._session.now_ms >= end_ms, players)

    def _lose_range(self, players: Sequence[Player]) -> None:
        self._tell("out of range")
        self._session.air.in_range = False
        self._frames = "lost_ms"
        end_ms = self._session.now_ms + 5000  # Firmware gives up after 4 s.
        self._play_until(lambda: self._session.now_ms >= end_ms, players)
        self._play_until(lambda: self._all_show("say_radio_lost"), players)
        self._session.air.in_range = True
        self._play_until(lambda: not self._any_shows("title_lost"), players)

    def _cut_power(self, players: Sequence[Player]) -> None:
        self._play_on(players, 2000)
        self._tell("power cut")
        self._frames = "load_ms"
        self._boards[0].power_cycle()
        self._play_until(lambda: self._any_shows("say_continue"), players)
        players[0].playing = False
        self._play_until(lambda: players[0].playing, players)

    def _finish(self, players: Sequence[Player]) -> None:
        self._frames = "play_ms"
        self._play_until(lambda: all(player.result for player in players), players)
        self._frames = "load_ms"
        if "void" in [player.result for player in players] or self._any_shows("side_unchecked"):
            raise AssertionError("the two handhelds disagree about the match")

    def _note_allocation(self, size: int) -> None:
        self._keep(max, "names" if size in _NAME_LISTS else "allocation", size)

    def _leave_result(self, board: Held, button: str) -> None:
        self.run(1000)
        if not Glance(board.pages()).shows("side_rematch"):  # The card game's has more pages.
            self._tap_until(board, "a", "hint_again")
        self._tap(board, button)

    def _self_test(self) -> None:
        self._tell("self-test")
        (player,) = seat_players("solar-alone", self._awake)
        player.errand += ["item_options", "item_selftest"]
        self._play_until(lambda: self._any_shows("test_screen"), [player])
        for button in ["a", "up", "down", "left", "right", "b", "a"]:
            self._tap(self._awake[0], button)
        self._tap_until(self._awake[0], "a", "item_selftest")
        self._tap_until(self._awake[0], "b", "title_home")

    def _tap(self, board: Held, button: str) -> None:
        for pressed, duration_ms in ((True, 40), (False, 1500)):
            board.button(button, pressed)
            self.run(duration_ms)

    def _tap_until(self, board: Held, button: str, name: str) -> None:
        for _ in range(20):
            if Glance(board.pages()).shows(name):
                return
            self._tap(board, button)
        raise TimeoutError(f"pressing {button} never led to {name}")

    def _play_until(self, done: Callable[[], object], players: Sequence[Player]) -> None:
        play_until(done, players, self.run, _LIMIT_S)

    def _any_shows(self, name: str) -> bool:
        return any(Glance(board.pages()).shows(name) for board in self._awake)

    def _all_show(self, name: str) -> bool:
        return all(Glance(board.pages()).shows(name) for board in self._awake)

    def _keep(self, extreme: Callable[[float, float], float], key: str, value: float) -> None:
        self.figures[key] = extreme(value, self.figures.get(key, value))

    def _tell(self, news: str) -> None:
        so_far = ", ".join(f"{key} {value:,.0f}" for key, value in self.figures.items())
        seconds = self._session.now_ms // 1000
        print(f"{self._name}, {seconds} s: {news} ({so_far})", file=sys.stderr, flush=True)
