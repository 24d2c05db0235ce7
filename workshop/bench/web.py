"""Time the web page in Chromium, and watch its memory over linked matches."""

from __future__ import annotations

import argparse
import importlib.util
import re
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import TYPE_CHECKING

import psutil

from sim.autoplay.glance import Glance
from sim.autoplay.modes import seat_players
from sim.autoplay.naval import Radar
from sim.autoplay.player import BEAT_MS, Player, play_until
from sim.handheld import BUTTONS
from sim.payload import game_files
from sim.refusal import Refusal
from workshop.commands.numbers import between

if TYPE_CHECKING:
    from playwright.sync_api import Page

_STARTS, _PRESSES, _CHANGES = 5, 100, 10
_TEXTS = "game/naval/texts_en.txt"
# Notes when the browser's next frame begins, after a handheld's canvas has been painted.
_WATCH = """
window.paints = [];
addEventListener("keydown", ({ timeStamp }) => { window.askedMs = timeStamp; paints = []; }, true);
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (image, x, y) {
    put.call(this, image, x, y);
    const { handheld } = this.canvas.dataset;
    if (!handheld || paints.length > 500 || !image.data.some((red, at) => !(at % 4) && red)) return;
    requestAnimationFrame(() => paints.push({ handheld, shownMs: performance.now() }));
};
"""
# As if another tab had typed it, which leads to the same restart and check as an editor does.
_CHANGE = """([key, text]) => {
    localStorage[key] = text;
    dispatchEvent(new StorageEvent("storage", { key }));
}"""


def arguments(parser: argparse.ArgumentParser) -> None:
    about = "how long to play for the memory figures (default: %(default)s)"
    parser.add_argument("--minutes", type=between(0, 600), default=20, metavar="N", help=about)


def run(args: argparse.Namespace) -> None:
    if not importlib.util.find_spec("playwright"):
        raise Refusal("this needs Playwright, which `pip install playwright` brings")
    from workshop.web.browser import chromium
    from workshop.web.build import build_page

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "page.html")
        path.write_bytes(build_page())
        print(f"size: {path.stat().st_size / 1000:.0f} KB")
        starts = []
        for number in range(_STARTS):
            with chromium() as browser:
                page = browser.new_page(locale="en")
                page.add_init_script(_WATCH)
                page.goto(path.as_uri())
                page.wait_for_function("() => paints.some((each) => each.handheld == 2)")
                starts.append(page.evaluate("paints.find((each) => each.handheld == 2).shownMs"))
                if number == _STARTS - 1:
                    _tell("first screen", starts)
                    _measure_in_battle(page)
        if args.minutes:
            with chromium() as browser:
                page = browser.new_page(locale="en")
                page.goto(path.as_uri())
                _watch_memory(page, args.minutes)


def _tell(what: str, times_ms: list[float]) -> None:
    high = f", 95th percentile {quantiles(times_ms, n=20)[-1]:.0f}" * (len(times_ms) >= 20)
    print(f"{what}: median {median(times_ms):.0f} ms{high}, most {max(times_ms):.0f}", flush=True)


def _players(page: Page) -> list[Player]:
    from workshop.web.browser import Seat

    return seat_players("naval-cable", [Seat(page, 0), Seat(page, 1)], rules="quick")


def _measure_in_battle(page: Page) -> None:
    players = _players(page)

    def on_turn() -> list[Player]:
        return [each for each in players if Glance(each.held.pages()).shows("side_fire")]

    def has_begun() -> bool:
        glances = [Glance(each.held.pages()) for each in on_turn() if each.hands_off()]
        return any(len(Radar(glance).unknown) < 47 for glance in glances)

    play_until(has_begun, players, page.wait_for_timeout, 120)
    for player in players:
        for button in BUTTONS:
            player.held.button(button, False)
    page.wait_for_timeout(3000)
    (player,) = on_turn()
    presses = []
    for _ in range(_PRESSES):
        for pressed in (True, False):
            player.held.button("right", pressed)
            page.wait_for_timeout(60)
        mine = f"paints.find((each) => each.handheld == {players.index(player) + 1})"
        presses.append(page.evaluate(f"{mine}.shownMs - askedMs"))
    _tell("a cursor move", presses)
    _tell("a change, until both are back in the battle", _changes(page, players))


def _changes(page: Page, players: list[Player]) -> list[float]:
    """Each changes the word that a battle has on top of both screens."""
    stock = game_files()[_TEXTS].read_text("utf-8")
    times_ms = []
    for number in range(_CHANGES):
        word = f"Number {number}"
        text = re.sub(r"(?m)^(side_(your|their)_turn):.*", rf"\1: {word}", stock)
        start_s = time.monotonic()
        page.evaluate(_CHANGE, ["battaglia/file/" + _TEXTS, "\n" + text])
        while not all(Glance(each.held.pages()).reads(word) for each in players):
            if time.monotonic() > start_s + 30:
                raise Refusal("the change never showed")
            page.wait_for_timeout(BEAT_MS)
        times_ms.append(1000 * (time.monotonic() - start_s))
        page.wait_for_timeout(2000)
    return times_ms


def _watch_memory(page: Page, minutes: int) -> None:
    """Match after match, at the game's own pace."""
    players, matches, start_s = _players(page), 0, time.monotonic()
    for minute in range(1, minutes + 1):
        while time.monotonic() < start_s + 60 * minute:
            for player in players:
                player.beat()
            page.wait_for_timeout(BEAT_MS)
            if all(player.result for player in players):
                matches += 1
                page.wait_for_timeout(2000)
                for player in players:
                    player.result = ""
                    player.held.button("a", True)
                    player.held.button("a", False)
                page.wait_for_timeout(2000)
        print(f"minute {minute}: {_page_megabytes():.0f} MB, {matches} matches", flush=True)


def _page_megabytes() -> float:
    """The private memory of the process that has the page and its Workers."""
    children = psutil.Process().children(recursive=True)
    pages = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
    return max(each.memory_full_info().uss for each in pages) / 1e6
