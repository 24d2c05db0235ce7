import json
from pathlib import Path

import pytest
from hypothesis import settings

from sim.room import Room

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def room():
    with Room(1) as room:
        yield room


@pytest.fixture
def outside_cases():
    """Fleets from other people's test suites, which are not part of this project."""
    path = Path(__file__).parents[2] / "shared" / "cases" / "outside.json"
    if not path.exists():
        pytest.skip("../shared/cases/outside.json is absent")
    return json.loads(path.read_text(encoding="utf-8"))
