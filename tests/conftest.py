import gc

import pytest
from hypothesis import settings

from sim.room import Room

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # Every start of a handheld makes many objects, and looking is slow.


@pytest.fixture
def room():
    with Room(1) as room:
        yield room


def pytest_collection_modifyitems(items):
    """The browser's tests are the longest. Left to the end, they keep one core waiting."""
    items.sort(key=lambda item: item.path.parent.name != "web")
