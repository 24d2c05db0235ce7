"""The `time` module of a trial, in which no wait takes any."""

_now_s = 0.0


def sleep(seconds: float) -> None:
    global _now_s
    _now_s += seconds


def monotonic() -> float:
    sleep(0.001)  # Or a loop that waits for a moment would never see it come.
    return _now_s


def monotonic_ns() -> int:
    return int(monotonic() * 1e9)


def time() -> int:
    return int(monotonic())
