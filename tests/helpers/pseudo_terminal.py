"""Runs `battaglia` in a process of its own, on a pseudo-terminal whose screen can be read."""

import os
import select
import signal
import subprocess
import sys
import time

import pyte
import pytest

needs_ptys = pytest.mark.skipif(not hasattr(os, "openpty"), reason="no pseudo-terminals here")
COMMAND = [sys.executable, "-P", "-m", "workshop"]
_PATIENCE_S = 60  # Only a failing test waits this long.
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))  # As Unicode numbers them.


def environment(folder):
    """No display, and saves in a scratch folder."""
    return os.environ | {
        "BATTAGLIA_SAVES": str(folder / "saves"),
        "SDL_VIDEODRIVER": "missing",
        "TERM": "xterm-256color",
        "LC_ALL": "C",
        "NO_COLOR": "1",
    }


def pixels_of(lines):
    """The braille in some lines of text, as rows of # and ."""
    cells = [[ord(mark) for mark in line if "\u2800" <= mark <= "\u28ff"] for line in lines]
    return [
        "".join(".#"[bool(cell & dot)] for cell in line for dot in pair)
        for line in cells
        if line
        for pair in _DOTS
    ]


class Terminal:
    def __init__(self, folder, *words):
        import termios

        self._keyboard, self.device = os.openpty()
        termios.tcsetwinsize(self.device, (24, 80))
        self.modes = termios.tcgetattr(self.device)
        self.output = b""
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.device)
        self.process = subprocess.Popen(
            [*COMMAND, *map(str, words)],
            cwd=folder,
            env=environment(folder),
            # A shell starts background jobs deaf to Ctrl-C, and children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **streams,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._keyboard)
        os.close(self.device)

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def text(self):
        while select.select([self._keyboard], [], [], 0)[0]:
            data = os.read(self._keyboard, 65536)
            self.output += data
            self._stream.feed(data)
        return "\n".join(self._screen.display)

    def pixels(self):
        return pixels_of(self.text().splitlines())


def wait_for(condition, meanwhile=lambda: None, pause_s=0.05):
    deadline = time.monotonic() + _PATIENCE_S
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        meanwhile()
        time.sleep(pause_s)
