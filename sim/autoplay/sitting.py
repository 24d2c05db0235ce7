"""One whole match on two simulated handhelds, with cables pulled and power cut on the way."""

import random
from collections.abc import Sequence
from typing import Any

from sim.autoplay.player import Player, play_until
from sim.refusal import Refusal
from sim.room import Room

_LIMIT_S = 3 * 3600


class Sitting:
    def __init__(
        self, room: Room, players: Sequence[Player], unplugs: int = 0, power_cuts: int = 0
    ) -> None:
        self.room = room
        self.players = players
        self.cable = room.join(*room.handhelds)
        self.injected = {"unplugs": 0, "power_cuts": 0}
        # For the report, never for the players: what each handheld is playing the match on.
        self.books: list[Any] = [None, None]
        self._chance = random.Random(room.chance.getrandbits(64))
        kinds = ["unplugs"] * unplugs + ["power_cuts"] * power_cuts
        self._due = sorted((self._chance.random(), kind) for kind in kinds)
        self._replug_ms = self._moved_ms = 0
        self._held = [0, 0]  # Bytes in each handheld's logs.

    def play(self) -> None:
        play_until(lambda: all(p.result for p in self.players), self.players, self._run, _LIMIT_S)

    def _run(self, duration_ms: int) -> None:
        room = self.room
        room.run(duration_ms)
        for seat, handheld in enumerate(room.handhelds):
            if handheld.crash:
                raise Refusal(f"handheld {seat + 1} crashed: {' '.join(handheld.crash.split())}")
            app = handheld.globals.get("app")
            self.books[seat] = app and app.book() or self.books[seat]
            logs = app.connection.link.logs if app and app.connection else ()
            if (held := sum(len(log.data) for log in logs)) != self._held[seat]:
                self._held[seat], self._moved_ms = held, room.now_ms  # Slow is not stuck.
        if room.now_ms >= self._replug_ms:
            self._plug(True)
        if room.now_ms % 500 < duration_ms and all(self.books):
            self._watch(min(map(_progress, self.books)))
        if room.now_ms - self._moved_ms > 600_000:
            raise Refusal("the match made no progress for ten minutes of simulated time")

    def _watch(self, progress: float) -> None:
        while self._due and self._due[0][0] * 0.8 < progress:
            _, kind = self._due.pop(0)
            self.injected[kind] += 1
            self._moved_ms = self.room.now_ms
            self.room.run(max(self._replug_ms - self.room.now_ms, 0))  # An unplug runs its course.
            self._plug(True)
            self.room.run(self._chance.randrange(300, 900))
            if kind == "unplugs":
                self._plug(False)
                self._replug_ms = self.room.now_ms + self._chance.randrange(500, 8000)
            else:
                handheld = self._chance.choice(self.room.handhelds)
                handheld.switch(False)
                self.room.run(self._chance.randrange(500, 5000))
                handheld.switch(True)

    def _plug(self, plugged: bool) -> None:
        self.cable.plugged = self.room.air.in_range = plugged


def _progress(book: Any) -> float:
    """From 0 to about 1, when the match ends."""
    if hasattr(book, "offers"):
        taken = book.match.taken if book.match else b"\0"
        return sum(map(bool, taken)) / (0.7 * len(taken))
    hits = max(sum(map(int.bit_count, radar.hits.rows)) for radar in book.match.radars)
    return (hits + book.shots() / 1000) / sum(book.match.rules.lengths)
