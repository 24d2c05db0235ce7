import functools

import pytest

from pretend_boards import unpacked
from releases import COMMITS


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    """Gives the folder of a release, by its number. Skips the test where git does not have it."""
    return functools.cache(
        lambda number: unpacked(COMMITS[number], tmp_path_factory.mktemp(f"release{number}-"))
    )
