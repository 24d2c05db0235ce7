"""The report of `bench board`, with stand-ins for the runs that need firmware."""

import pytest

from sim.refusal import Refusal
from workshop.bench import board
from workshop.cli import main


@pytest.mark.parametrize("failure", [Refusal("the game crashed"), TimeoutError("it got lost")])
def test_a_failed_run_is_named_and_the_others_keep_their_figures(monkeypatch, capsys, failure):
    def fail(*_):
        raise failure

    monkeypatch.setattr(board, "missing", lambda: "")
    monkeypatch.setattr(board, "_boot", lambda _: 3000)
    monkeypatch.setattr(board, "_baseline", lambda _: {"heap": 17})
    monkeypatch.setattr(board, "_title", lambda _: {"heap": 60})
    monkeypatch.setattr(board, "_play", fail)
    monkeypatch.setattr(board.menus, "first_screen_ms", lambda _: 4000)
    monkeypatch.setattr(board.menus, "slowest_press", lambda _: {"menu_ms": 70})
    assert main(["bench", "board", "--modes", "naval-pass"]) == 1
    out, err = capsys.readouterr()
    assert "| Emulated Pico | baseline | title | menus |" in out
    assert "screen (ms) | 3,000 | 4,000 |  |" in out and "(bytes) | 17 | 60 |  |" in out
    assert err.endswith(f"battaglia: naval-pass: {failure}\n")
