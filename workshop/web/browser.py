"""The page in the system's Chromium, as the tests and the benchmark see and press it."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from sim.refusal import Refusal
from sim.views.controls import KEYS, Control
from workshop.web.for_play import code_of

_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PAGES_OF = """(selector) => {
    const canvas = document.querySelector(selector);
    const { data } = canvas.getContext("2d").getImageData(0, 0, 128, 64);
    const pages = new Uint8Array(1024);
    for (let at = 0; at < 8192; at++)
        pages[(at >> 10) * 128 + (at & 127)] |= (data[4 * at] > 127) << ((at >> 7) & 7);
    return [...pages].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}"""


def chromium_program() -> str:
    for program in filter(None, map(shutil.which, _PROGRAMS)):
        return program
    raise Refusal(f"this needs Chromium, and none of {', '.join(_PROGRAMS)} is on the PATH")


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium_program(), args=["--disable-gpu", "--disable-quic"]
        )


def pages_of(page: Page, canvas: str) -> bytes:
    return bytes.fromhex(page.evaluate(PAGES_OF, canvas))


class Seat:
    """One handheld of the page, for the simulator's players."""

    def __init__(self, page: Page, seat: int) -> None:
        self._page, self._seat = page, seat

    def pages(self) -> bytes:
        return pages_of(self._page, f'canvas[data-handheld="{self._seat + 1}"]')

    def button(self, name: str, pressed: bool) -> None:
        key = code_of(KEYS[Control(self._seat, name)][0])
        (self._page.keyboard.down if pressed else self._page.keyboard.up)(key)
