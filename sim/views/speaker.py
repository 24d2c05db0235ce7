"""The piezos, through the PC's loudspeaker if it has one."""

from array import array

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
        if 0 < hertz < _RATE // 2:
            channel.play(pygame.mixer.Sound(buffer=square_wave(hertz)), loops=-1)
        else:
            channel.stop()


def square_wave(hertz: int) -> bytes:
    """A whole number of cycles, so that it loops without a click."""
    cycles = max(hertz // 20, 1)
    count = round(cycles * _RATE / hertz)
    levels = (_LOUDNESS, -_LOUDNESS)
    return array("h", [levels[2 * cycles * at // count % 2] for at in range(count)]).tobytes()
