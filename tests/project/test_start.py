"""start.py says why an installation failed, and knows the subsets of the tests."""

import importlib.util
import subprocess
from pathlib import Path

import pytest

RETRY = "WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError'\n"
NO_VERSION = "ERROR: No matching distribution found for pygame-ce>=2.5\n"


@pytest.fixture
def start(tmp_path, monkeypatch):
    spec = importlib.util.spec_from_file_location("start", Path(__file__).parents[2] / "start.py")
    spec.loader.exec_module(start := importlib.util.module_from_spec(spec))
    monkeypatch.setattr(start, "STAMP", tmp_path / "installed.txt")
    monkeypatch.setattr(start, "make_venv", lambda: None)
    return start


@pytest.mark.parametrize(
    ("report", "cause"),
    [
        (RETRY + NO_VERSION, "internet"),
        (NO_VERSION, "no version for this Python"),
        (RETRY + "ERROR: Failed building wheel for greenlet\n", "could not be compiled"),
        ("error: Microsoft Visual C++ 14.0 or greater is required.\n", "64-bit Python"),
        ("ERROR: [Errno 28] No space left on device\n", "disk is full"),
        ("ERROR: [WinError 5] Access is denied\n", "cannot be written"),
        ("ERROR: something new\n", "reason is above"),
    ],
)
def test_a_failure_names_its_cause(start, monkeypatch, capsys, report, cause):
    failed = subprocess.CompletedProcess([], 1, report)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(SystemExit, match=cause) as stop:
        start.install(testing=False)
    assert ("internet" in stop.value.code) == (cause == "internet")
    assert report in capsys.readouterr().err
    assert not start.STAMP.exists()


@pytest.mark.parametrize("subset", ["quick", "firmware"])
def test_a_subset_names_only_tests_that_exist(start, subset):
    tests = [word for word in start.pytest_words([subset]) if word.startswith("tests/")]
    assert tests and start.pytest_words([subset, "-x"])[-2:] == [tests[-1], "-x"]
    for test in tests:
        path, _, name = test.partition("[")[0].partition("::")
        assert (start.ROOT / path).exists(), test
        assert not name or f"def {name}(" in (start.ROOT / path).read_text("utf-8"), test
