from collections import Counter

import pytest

from lib.dice import Dice


@pytest.mark.parametrize(
    ("limit", "rolls", "next_roll"),
    [
        (1, [0, 0, 0, 0, 0, 0], 20666),
        (6, [5, 2, 2, 2, 4, 0], 20666),
        (100, [49, 8, 70, 32, 58, 78], 20666),
        (16182, [6008, 4970, 12332, 15658, 8643, 16033], 25997),  # Half of these are rolled again.
        (32362, [26249, 6008, 4970, 12332, 15658, 30678], 20666),
    ],
)
def test_a_seed_rolls_as_in_release_1(limit, rolls, next_roll):
    # A saved game of Il Sistema Solare may be dealt again from its seed.
    dice = Dice(b"seed")
    assert [dice.below(limit) for _ in rolls] == rolls
    assert dice.below(32362) == next_roll


# At two thirds of what two rolls can make, a plain remainder would favour the lower half 2 to 1.
@pytest.mark.parametrize(
    "limit", [32363, 100_000, 32362**2 * 2 // 3, 32362**2, 32362**2 + 1, 2**64, 10**30]
)
def test_a_large_limit_is_rolled_evenly(limit):
    dice = Dice(b"seed")
    rolls = [dice.below(limit) for _ in range(5000)]
    for tenths in (Counter(10 * roll // limit for roll in rolls), Counter(r % 10 for r in rolls)):
        assert sorted(tenths) == list(range(10))
        assert sum((count - 500) ** 2 / 500 for count in tenths.values()) < 27.9  # χ², p = 0.001.


@pytest.mark.parametrize("limit", [0, -1, -100_000])
def test_a_limit_below_one_is_refused(limit):
    with pytest.raises(ValueError, match="limit of 1 or more"):
        Dice(b"seed").below(limit)
