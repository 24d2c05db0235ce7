"""The letters and numbers around a typed grid, in lower case."""

import re

from sim.refusal import Refusal

LABELS = (
    [str(n) for n in range(1, 11)],
    list("0123456789"),
    list("abcdefghil"),
    list("abcdefghij"),
)
_ROW_LABELS = (r"""^[ |│"'\[(]*0?(\d+|[a-z])""", r"""(?<!\d)0?(\d+|[a-z])[ |│"']*$""")


def are_labels(cells: list[str], size: int) -> bool:
    return any(cells == labels[:size] for labels in LABELS)


def refuse_labels_out_of_order(text: str, size: int) -> None:
    """Cells are read by their place, so such a grid would become another fleet."""
    lines = list(enumerate(text.split("\n"), 1))
    for number, line in lines:
        for label in (r"10|[^\W_]", r"[^\W_]"):  # "9876543210" has no ten.
            _refuse_jumbled(re.findall(label, line), size, f"the column labels on line {number}")
    rows = [(number, line) for number, line in lines if len(line.replace(" ", "")) > size]
    for label in _ROW_LABELS:
        found = [(number, match[1]) for number, line in rows if (match := re.search(label, line))]
        runs = {n: [name for _, name in found[at : at + size]] for at, (n, _) in enumerate(found)}
        if not any(are_labels(run, size) for run in runs.values()):
            for number, run in runs.items():
                _refuse_jumbled(run, size, f"the row labels from line {number} on")


def _refuse_jumbled(found: list[str], size: int, what: str) -> None:
    """One label may also stand twice."""
    if len(found) != size or len(set(found)) < size - 1 or are_labels(found, size):
        return
    for labels in LABELS:
        if set(found) <= set(labels[:size]):
            typed, right = " ".join(found).upper(), " ".join(labels[:size]).upper()
            raise Refusal(f"{what} are out of order: {typed}; they must run {right}")
