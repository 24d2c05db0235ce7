"""One of `battaglia check`'s trials, in a sandbox of its own. See page/slips/trial.ts."""

from lib.slips import Slip
from workshop.checker.policy import UNTRIED
from workshop.checker.trial import Trial
from workshop.web.studio.checks import write
from workshop.web.studio.outline import described

_trial: Trial


def begin(kind: str, path: str, work: dict[str, str], stock: list[str]) -> dict[str, object]:
    """Returns what to say if the code never answers."""
    global _trial
    for name, text in work.items():
        write(name, text)
    _trial = Trial(kind, path, list(work), stock)
    return described(Slip(path, 1, "stuck"))


def play_on() -> "list[dict[str, object]] | None":
    """None while there is more to try. What needs a board must not be kept from one."""
    slips = _trial.play_on()
    if slips is None:
        return None
    return [described(slip) for slip in slips if slip.why not in UNTRIED]
