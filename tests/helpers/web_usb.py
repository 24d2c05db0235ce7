"""A board that is plugged into the computer that shows the page."""

import base64
import shutil
import subprocess
from pathlib import Path

import pytest

from pretend_boards import files_in, put
from web_saving import encoded
from web_visitor import PATIENCE_S

SCRIPT = "{" + Path(__file__).with_suffix(".js").read_text("utf-8") + "}"


class Usb:
    def __init__(self, visitor):
        self.visitor, self.page = visitor, visitor.open("home").page
        self.dialog = self.page.get_by_role("dialog")

    def set(self, **settings):
        self.page.evaluate("(settings) => void Object.assign(usb, settings)", settings)
        return self

    def plug(self, files):
        texts = {path: base64.b64encode(data).decode() for path, data in encoded(files).items()}
        self.page.evaluate("(files) => (usb.entries.clear(), usb.add(files))", texts)
        return self

    def files(self):
        texts = self.page.evaluate("usb.files()")
        return {path: base64.b64decode(text) for path, text in texts.items()}

    def put(self, agree=True):
        """Returns all that the child was told. After a refusal, it is tried again."""
        self.set(log=[])
        if not self.dialog.count():
            self.page.locator(".home-board").press("Enter")
        told = self._after(self.dialog.locator(".primary"))
        if agree and "in the way" in told:
            told += self._after(self.dialog.get_by_role("button", name="Fine, go on"))
        if "did not work" not in told:
            self.page.keyboard.press("Escape")
        return told

    def _after(self, button):
        button.evaluate("async (button) => { button.click(); await new Promise(setTimeout) }")
        settled = self.dialog.filter(has=self.page.get_by_role("button"))
        return settled.inner_text(timeout=3000 * PATIENCE_S)

    @property
    def changed(self):
        """The paths that were written or removed, but for the file that tries the room."""
        return [path for path in self.page.evaluate("usb.log") if "battaglia.tmp" not in path]


class FatImage:
    """Formatted as a Pico's firmware does it, and changed with mtools."""

    def __init__(self, folder, kilobytes, files):
        if not (shutil.which("mkfs.vfat") and shutil.which("mcopy")):
            pytest.skip("a FAT image needs dosfstools and mtools")
        self._folder, self._image = put(folder, {"new/.keep": ""}), folder / "drive.img"
        how = ["-F12", "-S512", "-s1", "-n", "CIRCUITPY", "-C"]
        subprocess.run(["mkfs.vfat", *how, self._image, str(kilobytes)], check=True)
        assert self._run("mcopy", "-s", *put(folder / "first", files).iterdir(), "::")

    def _run(self, tool, *words):
        command = [tool, "-i", self._image, *words]
        return not subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode

    def change(self, added, removed):
        """See change() in web_usb.js. Returns whether it fitted."""
        for is_folder, tool in ((False, "mdel"), (True, "mrd")):
            if paths := ["::" + path for path, kind in removed if kind == is_folder]:
                assert self._run(tool, *paths)
        folder = "::" + added[0][0].rpartition("/")[0] if added else ""
        new = {path.rpartition("/")[2]: text for path, text in added if text is not None}
        if not all(self._run("mmd", "::" + path) for path, text in added if text is None):
            return False
        put(self._folder / "new", {name: base64.b64decode(text) for name, text in new.items()})
        if not new or self._run("mcopy", "-o", *(self._folder / "new" / n for n in new), folder):
            return True
        self._run("mdel", *(f"{folder}/{name}" for name in new))
        return False

    def files(self):
        subprocess.run(["fsck.vfat", "-n", self._image], check=True, capture_output=True)
        shutil.rmtree(out := self._folder / "out", ignore_errors=True)
        assert self._run("mcopy", "-s", "::", out)
        return files_in(out)

    def has_room(self, kilobytes):
        spare = [["spare", base64.b64encode(bytes(kilobytes * 1024))]]
        return self.change(spare, []) and self.change([], [["spare", False]])
