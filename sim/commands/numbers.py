"""Numbers on the command line."""

import argparse
from collections.abc import Callable


def between(lowest: float, highest: float) -> Callable[[str], float]:
    """An argparse type for a number in a range; whole, if the bounds are."""

    def number(text: str) -> float:
        try:
            value = type(lowest)(text)
        except ValueError:
            value = float("nan")
        if not lowest <= value <= highest:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {lowest} to {highest}")
        return value

    return number
