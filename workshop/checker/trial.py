"""Plays seeded games with one edited player, under the handheld's own judges. See players.py.

Run in the drive's folder, with the player's path and a file for the verdict: a slip's line,
words and values, or an empty list.
"""

import ast
import importlib
import json
import os
import sys
import threading
import time
import traceback
from pathlib import Path
from types import ModuleType

from game.nonsense import endless
from lib.slips import Slip, marked
from workshop.checker.rounds import ALL_MOVES_S, BOARD_ONLY, moves, slip_of_error

# Of processor time, so that a busy PC does not matter. A board is hundreds of times slower.
_MOVE_S = 2


class Trial(threading.Thread):
    """A thread, so that the main one can see where it is stuck."""

    def __init__(self, path: str) -> None:
        super().__init__(daemon=True)
        self.path = path
        self.moved_s = time.process_time()
        self.slip: Slip | None = None

    def run(self) -> None:
        try:
            _stand_in(self.path)
            for _ in moves(self.path):
                self.moved_s = time.process_time()
        except Slip as slip:
            self.slip = slip
        except BaseException as error:
            if not (isinstance(error, ImportError) and error.name in BOARD_ONLY):
                self.slip = self._explained(error)

    def verdict(self) -> Slip | None:
        self.start()
        end_s = self.moved_s + ALL_MOVES_S
        while self.is_alive() and self.moved_s < end_s:
            if time.process_time() - self.moved_s > _MOVE_S:
                return self._stuck()
            self.join(0.05)
        return self.slip

    def _explained(self, error: BaseException) -> Slip:
        lines = self._lines(traceback.extract_tb(error.__traceback__))
        if isinstance(error, SyntaxError):
            lines.append(error.lineno or 1)
        return slip_of_error(self.path, error, lines)

    def _stuck(self) -> Slip:
        """At the outermost `while` that it is in."""
        lines = self._lines(traceback.extract_stack(sys._current_frames().get(self.ident or 0)))
        loops = [
            loop.lineno
            for line in lines
            for loop in ast.walk(ast.parse(_source(self.path)))
            if isinstance(loop, ast.While) and loop.lineno <= line <= (loop.end_lineno or line)
        ]
        return Slip(self.path, loops[0], "computer_endless") if loops else endless(self.path, "")

    def _lines(self, stack: traceback.StackSummary) -> list[int]:
        return [frame.lineno or 1 for frame in stack if frame.filename == self.path]


def _source(path: str) -> str:
    return Path(path).read_text("utf-8", "replace")  # A board does not decode comments.


def _stand_in(path: str) -> None:
    """The folder's player takes the place of ours. It may import modules that lie beside it."""
    if marked(path):
        raise Slip(path, 1, "marked")
    name = path.removesuffix(".py").replace("/", ".")
    for folder in Path(path).parents[:-1]:
        importlib.import_module(".".join(folder.parts)).__path__.append(str(folder))
    sys.path += [".", "lib"]
    module = sys.modules[name] = ModuleType(name)
    module.__package__ = name.rpartition(".")[0]
    exec(compile(_source(path), path, "exec"), vars(module))


if __name__ == "__main__":
    verdict = Path(sys.argv[2])
    slip = Trial(sys.argv[1]).verdict()
    verdict.write_text(json.dumps([slip.line, slip.why, *slip.values] if slip else []), "utf-8")
    os._exit(0)  # The player may still be running.
