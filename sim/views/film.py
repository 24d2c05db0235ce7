"""Films a linked match and cuts it down to its best moments.

The moments are known from the match, never from the screens, so redrawing one changes nothing here.
"""

import bisect
import io
from collections.abc import Sequence
from typing import Any

from game.naval.rules import HIT, SUNK
from sim.autoplay.player import BEAT_MS, Player
from sim.refusal import Refusal
from sim.room import Room
from sim.views.pictures import picture_of

Screens = tuple[tuple[str, ...], ...]
Scene = tuple[int, int]  # From when until when, on the room's clock.

_BOOT_MS, _TITLE_MS, _LOT_MS, _VICTORY_MS, _RESULT_MS = 1000, 3000, 5000, 4000, 2500
_WATCH_MS = (1400, 1400, 2400)  # The players sit still after a miss, a hit and a sinking.
_AIM_MS = 900  # Of what leads up to a shot.
_ARROW_BEATS = 3  # Slows the fingers to a pace that the eye can follow.
_LIMIT_MS = 3_600_000
# A scale and a frame's time in ms. The first that makes the file small enough is used.
_QUALITIES = ((3, 60), (3, 80), (2, 60), (2, 80), (2, 120), (2, 200))


class Film:
    def __init__(self, room: Room, players: Sequence[Player]) -> None:
        self._room = room
        self._players = players
        self._times_ms: list[int] = []  # Of each change on either screen.
        self._screens: list[Screens] = []
        self._pages: list[bytes] = []
        self._shots: list[tuple[int, int, int]] = []  # The time, the shooter and the reply.
        self.scenes: dict[str, Scene] = {}

    def shoot(self) -> None:
        """From power-on to the result."""
        room, players = self._room, self._players
        self._watch(_BOOT_MS + _TITLE_MS)
        self.scenes["title"] = (room.now_ms - _TITLE_MS, room.now_ms)
        while not self._duel():
            self._play()
        lot_ms = room.now_ms
        while not all(player.playing for player in players):
            self._play()
        self.scenes["lot"] = (lot_ms, min(room.now_ms, lot_ms + _LOT_MS))
        duel = self._duel()
        while not duel.over() or duel.shots() > len(self._shots):
            self._play()
            if duel.shots() > len(self._shots):
                shooter, _, reply = duel.shot(len(self._shots))
                self._shots.append((room.now_ms, shooter, reply))
                self._watch(_WATCH_MS[reply])
        self._watch(_VICTORY_MS)
        while not all(player.result for player in players):
            self._play()
        self._watch(_RESULT_MS)
        self.scenes |= self._best_shots()

    def gif(self, limit_bytes: int) -> bytes:
        for scale, frame_ms in _QUALITIES:
            frames, durations = self._frames(frame_ms)
            first, *rest = (picture_of(screens, scale) for screens in frames)
            file = io.BytesIO()
            first.save(file, "gif", save_all=True, append_images=rest, duration=durations, loop=0)
            if file.tell() <= limit_bytes:
                return file.getvalue()
        raise Refusal(f"even small and jerky, the film takes {file.tell() // 1000 + 1} KB")

    def _best_shots(self) -> dict[str, Scene]:
        shots = self._shots

        def scene(first: int, last: int) -> Scene:
            return shots[first][0] - _AIM_MS, shots[last][0] + _WATCH_MS[shots[last][2]]

        # A ship that was hit a turn before tells a better story than a submarine.
        sinkings = [at for at, (_, _, reply) in enumerate(shots) if reply == SUNK and at >= 2]
        sinking = next((at for at in sinkings if shots[at - 2][2] == HIT), sinkings[0])
        return {
            "first shots": scene(0, 1),
            "sinking": scene(sinking - 2, sinking),
            "victory": (shots[sinkings[-1]][0] - _AIM_MS, self._room.now_ms),
        }

    def _frames(self, frame_ms: int) -> tuple[list[Screens], list[int]]:
        frames: list[Screens] = []
        durations: list[int] = []
        shown_ms = 0
        for start_ms, end_ms in self.scenes.values():
            for now_ms in range(max(start_ms, shown_ms), end_ms, frame_ms):
                screens = self._screens[bisect.bisect(self._times_ms, now_ms) - 1]
                if frames[-1:] != [screens]:
                    frames.append(screens)
                    durations.append(0)
                durations[-1] += frame_ms
            shown_ms = max(shown_ms, end_ms)
        return frames, durations

    def _duel(self) -> Any:
        app = self._room.handhelds[0].globals.get("app")
        return app and app.book()

    def _play(self) -> None:
        for player in self._players:
            if player.hands_off() or self._room.now_ms // BEAT_MS % _ARROW_BEATS == 0:
                player.beat()
        self._roll()

    def _watch(self, duration_ms: int) -> None:
        """Presses that have begun are finished, since a held button would repeat."""
        for _ in range(duration_ms // BEAT_MS):
            for player in self._players:
                if not player.hands_off():
                    player.beat()
            self._roll()

    def _roll(self) -> None:
        room = self._room
        room.run(BEAT_MS)
        if crash := next(filter(None, (handheld.crash for handheld in room.handhelds)), ""):
            raise Refusal(f"a handheld crashed: {' '.join(crash.split())}")
        if room.now_ms > _LIMIT_MS:
            raise Refusal("the match did not end in an hour of simulated time")
        if (pages := [handheld.pages() for handheld in room.handhelds]) != self._pages:
            self._pages = pages
            self._times_ms.append(room.now_ms)
            self._screens.append(tuple(tuple(each.oled.rows()) for each in room.handhelds))
