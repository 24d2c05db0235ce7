"""The lot for who starts is agreed, even, and out of either side's hands."""

import random
from types import SimpleNamespace

import pytest

from lib.log import Log, Reader
from lib.lot import NUMBER, PROMISE, SECRET_BYTES, Lot, seal

LOW, HIGH = b"\0\0\0\1", b"\xff\xff\xff\xff"
NUMBERS = [bytes(SECRET_BYTES), b"\1" * SECRET_BYTES, b"\xff" * SECRET_BYTES]


def lot_for(me, partner, logs, number):
    """On a link that is always up to date."""
    link = SimpleNamespace(me=me, partner=partner, logs=logs, recovering=False)
    lot = Lot(link, number, SimpleNamespace(checkpoint_soon=lambda: None))
    lot.open()
    return lot


def settle(*lots):
    for _ in range(3):
        for lot in lots:
            lot.update()


def first_wins(identities, numbers):
    """Both sides must say the same."""
    logs = Log(), Log()
    first = lot_for(*identities, logs, numbers[0])
    second = lot_for(*identities[::-1], logs[::-1], numbers[1])
    settle(first, second)
    assert first.honest and second.honest and {first.winner, second.winner} == {0, 1}
    return first.winner == 0


def test_each_side_wins_half_of_the_draws():
    some = random.Random(1).randbytes
    wins = sum(
        first_wins((some(4), some(4)), (some(SECRET_BYTES), some(SECRET_BYTES)))
        for _ in range(2000)
    )
    assert 930 <= wins <= 1070  # Three standard deviations.


@pytest.mark.parametrize("identities", [(LOW, HIGH), (HIGH, LOW)], ids=["low", "high"])
@pytest.mark.parametrize("number", NUMBERS, ids=bytes.hex)
def test_no_choice_of_identity_and_number_helps(identities, number):
    """Exactly half of the other side's numbers win."""
    theirs = (bytes([byte]) * SECRET_BYTES for byte in range(256))
    assert sum(first_wins(identities, (number, other)) for other in theirs) == 128


def test_a_number_is_shown_only_once_the_other_is_promised():
    ours, theirs = Log(), Log()
    lot = lot_for(LOW, HIGH, (ours, theirs), number := b"sixteen secrets!")
    settle(lot)
    assert number not in ours.data
    lot_for(HIGH, LOW, (theirs, ours), NUMBERS[0])
    settle(lot)
    assert Reader(ours).find(NUMBER) == number and lot.winner is None


@pytest.mark.parametrize(
    ("sealed_by", "shown", "honest"),
    [(HIGH, NUMBERS[0], True), (HIGH, NUMBERS[1], False), (LOW, NUMBERS[0], False)],
    ids=["as promised", "another number", "a copy of our promise"],
)
def test_a_false_number_is_caught(sealed_by, shown, honest):
    ours, theirs = Log(), Log()
    lot = lot_for(LOW, HIGH, (ours, theirs), NUMBERS[0])
    theirs.say(bytes([PROMISE]) + seal(b"lot", sealed_by, NUMBERS[0]))
    theirs.say(bytes([NUMBER]) + shown)
    settle(lot)
    assert lot.winner is not None and lot.honest == honest
