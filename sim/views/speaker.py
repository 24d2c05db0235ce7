"""The piezos, through the PC's loudspeaker if it has one, or into a file."""

import wave
from array import array
from collections.abc import Iterable
from pathlib import Path

from sim.views.sdl import hushed, pygame

_RATE = 44_100
_LOUDNESS = 2200  # Of 32,767: square waves are harsh.


class Speaker:
    def __init__(self) -> None:
        self._sounding: dict[int, int] = {}
        try:
            with hushed():
                pygame.mixer.init(_RATE, -16, 1, 512, allowedchanges=0)
            self._works = True
        except (pygame.error, NotImplementedError):
            self._works = False

    def sound(self, voice: int, hertz: int) -> None:
        if not self._works or self._sounding.get(voice, 0) == hertz:
            return
        self._sounding[voice] = hertz
        channel = pygame.mixer.Channel(voice)
        if loop := _loop(hertz):
            channel.play(pygame.mixer.Sound(buffer=loop), loops=-1)
        else:
            channel.stop()


def write_wav(path: Path, tones: Iterable[tuple[int, int]]) -> None:
    """What the loudspeaker makes of each pitch in hertz, held for so many milliseconds."""
    with path.open("wb") as file, wave.open(file, "wb") as sound:
        sound.setparams((1, 2, _RATE, 0, "NONE", ""))
        end_ms = 0
        for hertz, duration_ms in tones:
            end_ms += duration_ms
            size = 2 * (end_ms * _RATE // 1000 - sound.tell())
            loop = _loop(hertz) or bytes(2)
            sound.writeframes((loop * (size // len(loop) + 1))[:size])


def _loop(hertz: int) -> bytes:
    return square_wave(hertz) if 0 < hertz < _RATE // 2 else b""


def square_wave(hertz: int) -> bytes:
    """A whole number of cycles, so that it loops without a click."""
    cycles = max(hertz // 20, 1)
    count = round(cycles * _RATE / hertz)
    levels = (_LOUDNESS, -_LOUDNESS)
    return array("h", [levels[2 * cycles * at // count % 2] for at in range(count)]).tobytes()
