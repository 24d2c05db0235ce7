"""Keeps a handheld's nvm between runs.

The file is written between frames, so that a full or read-only disk never raises inside the game.
"""

import os
from pathlib import Path
from urllib.parse import quote

import platformdirs

from sim.parts.flash import Flash


def save_folder(chosen: Path | None) -> Path:
    usual = platformdirs.user_data_path("battaglia-navale", appauthor=False)
    return Path(os.path.expanduser(chosen or os.environ.get("BATTAGLIA_SAVES") or usual))


class Save:
    def __init__(self, flash: Flash, folder: Path, family: str, owner: str) -> None:
        """Fills `flash` from the file. Each family lays out its nvm differently."""
        self.path = folder / f"{family}-{quote(owner, safe='')}.nvm"
        self._flash = flash
        self._writes = flash.writes
        try:
            data = self.path.read_bytes()
        except OSError:
            return
        if len(data) == len(flash.data):
            flash.data[:] = data

    def keep(self) -> None:
        """Write the file if the nvm has changed. Raises OSError, once for each change."""
        if self._writes == self._flash.writes:
            return
        self._writes = self._flash.writes
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # Swapped in whole, so that closing the simulator at a bad moment loses nothing.
        draft = self.path.with_suffix(f".{os.getpid()}")
        try:
            draft.write_bytes(self._flash.data)
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
