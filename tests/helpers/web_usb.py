"""A board that is plugged into the computer that shows the page."""

import base64
import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from pretend_boards import files_in, put
from web_saving import encoded
from web_visitor import PATIENCE_S

SCRIPT = "{" + Path(__file__).with_suffix(".js").read_text("utf-8") + "}"
# A dialog has no button while the page is at work.
_PRESS_AND_WAIT = """async (button) => {
    button.click();
    for (let waited = 0; waited < 120_000; waited += 10) {
        await new Promise((resolve) => setTimeout(resolve, 10));
        const dialog = document.querySelector("dialog[open]:has(button)");
        if (dialog) return dialog.innerText;
    }
    throw new Error("the page is still at work");
}"""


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
        return button.evaluate(_PRESS_AND_WAIT, timeout=1000 * PATIENCE_S)

    @property
    def changed(self):
        """The paths that were written or removed, but for the file that tries the room."""
        return [path for path in self.page.evaluate("usb.log") if "battaglia.tmp" not in path]


class FatImage:
    """Formatted as a Pico's firmware does it, and changed with mtools."""

    def __init__(self, folder, kilobytes, files):
        if not (shutil.which("mkfs.vfat") and shutil.which("mcopy")):
            pytest.skip("a FAT image needs dosfstools and mtools")
        self._folder, self._image = folder, folder / "drive.img"
        folder.mkdir()
        how = ["-F12", "-S512", "-s1", "-n", "CIRCUITPY", "-C"]
        subprocess.run(["mkfs.vfat", *how, self._image, str(kilobytes)], check=True)
        self._run("mcopy", "-s", *put(folder / "first", files).iterdir(), "::")

    def _run(self, tool, *words):
        """Fails if the drive is full."""
        command = [tool, "-i", self._image, *words]
        return subprocess.check_output(command, stdin=subprocess.DEVNULL, text=True)

    def follow(self, usb):
        """Makes each change that the page has made, in its order."""
        new = {}  # Files that are added in a row take no more room for being copied together.
        for added, removed in json.loads(usb.page.evaluate("usb.takeChanges()")):
            folders = [path for path, text in added if text is None]
            if removed or folders:
                self._copy(new)
            for is_folder, tool in ((False, "mdel"), (True, "mrd")):
                if paths := ["::" + path for path, kind in removed if kind == is_folder]:
                    self._run(tool, *paths)
            for path in folders:
                self._run("mmd", "::" + path)
            new |= {path: base64.b64decode(text) for path, text in added if text is not None}
        self._copy(new)

    def _copy(self, files):
        put(self._folder / "new", files)
        for folder in {path.rpartition("/")[0] for path in files}:
            inside = [path for path in files if path.rpartition("/")[0] == folder]
            self._run("mcopy", "-o", *(self._folder / "new" / p for p in inside), "::" + folder)
        files.clear()

    def files(self):
        subprocess.run(["fsck.vfat", "-n", self._image], check=True, capture_output=True)
        shutil.rmtree(out := self._folder / "out", ignore_errors=True)
        self._run("mcopy", "-s", "::", out)
        return files_in(out)

    def free_bytes(self):
        return int(re.search(r"([\d ]+) bytes free", self._run("mdir", "::"))[1].replace(" ", ""))
