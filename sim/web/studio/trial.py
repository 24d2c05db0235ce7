"""Tries an edited computer player, in a sandbox of its own. See page/slips/trial.ts."""

from time import ticks_ms  # type: ignore[attr-defined]

from game.nonsense import endless
from lib.slips import Slip
from sim.web.port.loops import Watch
from sim.web.studio.checks import lines_in
from sim.web.studio.outline import described
from workshop.checker.rounds import ALL_MOVES_S, BOARD_ONLY, moves, slip_of_error

_SPELL_MS = 30  # The heap is collected only between calls.


class _Trial:
    def __init__(self, path: str) -> None:
        self.path = path
        self.moves = moves(path)
        self.end_ms = ticks_ms() + 1000 * ALL_MOVES_S


_trial: _Trial


def begin(path: str) -> dict[str, object]:
    """Returns what to say if the player never answers."""
    global _trial
    _trial = _Trial(path)
    return described(endless(path, ""))


def play_on() -> "list[dict[str, object]] | None":
    """The player's first slip, if it has one. None while there is more to try."""
    pause_ms = ticks_ms() + _SPELL_MS
    try:
        while ticks_ms() < pause_ms:
            with Watch():
                next(_trial.moves)
    except StopIteration:
        return []
    except Slip as slip:
        return [described(slip)]
    except BaseException as error:
        if isinstance(error, ImportError) and str(error).split("'")[-2:][0] in BOARD_ONLY:
            return []
        return [described(slip_of_error(_trial.path, error, lines_in(_trial.path, error)))]
    return None if ticks_ms() < _trial.end_ms else []
