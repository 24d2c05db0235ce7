"""The drive that the handhelds run from, with the command line's settings laid over its own."""

from pathlib import Path

from sim.drive import Drive
from sim.payload import game_files
from sim.refusal import Refusal

_SETTINGS = "settings.toml"
_WIDE = {b"\xff\xfe": "utf-16-le", b"\xfe\xff": "utf-16-be"}  # Notepad can save it so.


def check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise Refusal(f"there is no folder {folder}")
    if not (folder / "code.py").is_file():
        raise Refusal(f"{folder} has no code.py; `battaglia install` puts the game on a drive")
    for package in ("game", "hw"):
        for path in sorted((folder / package).rglob("*.mpy")):
            source = path.with_suffix(".py")
            if not (source.exists() or source.relative_to(folder).as_posix() in game_files()):
                raise Refusal(
                    f"{path} is precompiled, which the simulator cannot run; "
                    f"put {source.name} beside it"
                )


class PresetDrive(Drive):
    def __init__(self, folder: Path | None, presets: dict[str, str]) -> None:
        self._presets = "".join(f'\n{key} = "{value}"\n' for key, value in presets.items())
        super().__init__(folder)

    def rescan(self) -> None:
        super().rescan()
        if self._presets:
            self.extra.pop(_SETTINGS, None)
            own = next((path for path in self.paths() if path.lower() == _SETTINGS), _SETTINGS)
            data = self.read(own) or b""
            # The game takes the last of two lines that set the same thing.
            self.extra[_SETTINGS] = data + self._presets.encode(_WIDE.get(data[:2], "ascii"))
