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
            kind = "whole number" if isinstance(lowest, int) else "number"
            raise argparse.ArgumentTypeError(f"{text!r} is not a {kind} from {lowest} to {highest}")
        return value

    return number
