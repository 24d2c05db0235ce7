"""Starts a trial in sandbox.py's MicroPython, on a drive that exists only in its memory."""

import gc
import io
import json
import os
import sys
from binascii import a2b_base64

import host  # type: ignore[import-not-found]
import vfs  # type: ignore[import-not-found]

if False:  # Only for annotations.
    from workshop.checker.trial import Trial

_FOLDER, _FILE = 0x4000, 0x8000


class _Drive:
    """Like a board's, it ignores case and cannot be written."""

    def __init__(self) -> None:
        self._files: dict[str, str] = {}  # In base 64.
        self._folders: dict[str, set[str]] = {}

    def add(self, files: dict[str, str]) -> None:
        for path, content in files.items():
            self._files[path.lower()] = content
            while path:
                path, _, name = path.rpartition("/")
                self._folders.setdefault(path.lower(), set()).add(name)

    def mount(self, read_only: bool, format: bool) -> None:
        pass

    def chdir(self, path: str) -> None:
        pass

    def getcwd(self) -> str:
        return "/"

    def stat(self, path: str) -> tuple[int, ...]:
        is_file = self._find(path) in self._files
        size = len(self.open(path, "rb").read()) if is_file else 0
        return _FILE if is_file else _FOLDER, 0, 0, 0, 0, 0, size, 0, 0, 0

    def ilistdir(self, path: str) -> object:
        if self._find(path) in self._files:
            raise OSError(20, "Not a directory")
        return iter([(name, 0, 0) for name in sorted(self._folders[self._find(path)])])

    def open(self, path: str, mode: str) -> "io.BytesIO | io.StringIO":
        if mode.strip("rbt"):
            self.remove()
        if self._find(path) in self._folders:
            raise OSError(21, "Is a directory")
        content = a2b_base64(self._files[self._find(path)])
        return io.BytesIO(content) if "b" in mode else io.StringIO(content)  # type: ignore[arg-type]

    def remove(self, *paths: str) -> None:
        raise OSError(30, "Read-only filesystem")

    mkdir = rename = rmdir = remove

    def _find(self, path: str) -> str:
        key = "/".join([name for name in path.lower().split("/") if name not in ("", ".")])
        if key not in self._files and key not in self._folders:
            raise OSError(2, "No such file/directory: " + path)
        return key


def _stand_in(module: object, **changes: object) -> None:
    name = module.__name__  # type: ignore[attr-defined]
    names = {each: getattr(module, each) for each in dir(module) if each[0] != "_"}
    sys.modules[name] = type(name, (), names | changes)  # type: ignore[assignment]


def _start() -> "Trial":
    given = json.loads(host.call("", ""))
    drive = _Drive()
    drive.add(given["ours"])
    try:  # noqa: SIM105  MicroPython has no contextlib.
        import random  # Only the first import asks the PC for a seed.
    except OSError:
        pass
    import random

    vfs.umount("/")
    vfs.mount(drive, "/")
    os.chdir("/")
    sys.path[:] = ["", "lib"]
    _stand_in(os, urandom=lambda count: bytes([random.getrandbits(8) for _ in range(count)]))
    # This build loses live objects if it collects inside a call. See trials.py.
    _stand_in(gc, collect=lambda: None, enable=lambda: None)
    import workshop.web.port.firmware  # noqa: F401
    from workshop.checker.trial import Trial

    drive.add(given["work"])
    return Trial(given["kind"], given["path"], list(given["work"]), given["stock"])


gc.disable()
_trial = _start()


def play_on() -> bool:
    """False once the verdict has been given."""
    slips = _trial.play_on()
    if slips is not None:
        rows = [[slip.path, slip.line, slip.why] + list(map(str, slip.values)) for slip in slips]
        host.call("", json.dumps(rows))
    return slips is None
