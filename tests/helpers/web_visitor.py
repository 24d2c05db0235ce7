"""Somebody at the web page, who sees its pixels and presses real keys."""

import copy
import json
import re
import time
from contextlib import contextmanager

from sim.autoplay.glance import Glance
from sim.payload import game_files
from workshop.installer.planner.manifest import digest
from workshop.web.browser import Seat, pages_of

LAPTOP, TABLET, PHONE = (1366, 680), (820, 1100), (390, 760)
PATIENCE_S = 30  # Other tests share the processor.
_WAIT_FOR_STORAGE = "try { document.cookie } catch {};"  # See browserStorage.ts.
_FIRST_VISIT = "performance.getEntriesByType('navigation')[0].type != 'reload'"
_STILL_THERE = f";if ({_FIRST_VISIT}) history.replaceState({{ presentAt: Date.now() }}, '')"


class Visitor:
    def __init__(self, browser, url, language="en", size=LAPTOP, files=None, script="", **more):
        """`files` are work from a moment ago, and `script` runs before the page's own."""
        self.context = browser.new_context(
            locale=language,
            viewport={"width": size[0], "height": size[1]},
            offline=url.startswith("file:"),
            **more,
        )
        self.context.set_default_timeout(1000 * PATIENCE_S)
        self.troubles = []  # Uncaught errors, and requests for anything but the page.
        self.context.on("weberror", lambda error: self.troubles.append(error.error.stack))
        self.context.on("request", lambda request: self._note(request.url, url))
        self._script = script = _WAIT_FOR_STORAGE + script
        stock = game_files()
        for path, text in (files or {}).items():
            base = digest(stock[path].read_bytes()) if path in stock else ""
            key, value = json.dumps("battaglia/file/" + path), json.dumps(f"{base}\n{text}")
            script += f";if ({_FIRST_VISIT}) localStorage[{key}] = {value}"
        script += _STILL_THERE if files else ""
        self.page = self.context.new_page()  # It starts blank, and with no storage.
        self.page.add_init_script(script)
        self.page.goto(url)

    def _note(self, wanted, own):
        if wanted != own and not wanted.startswith(("data:", "blob:")):
            self.troubles.append(f"it asked for {wanted}")

    def open(self, tab):
        self.page.locator(f'[data-tab="{tab}"]').click()
        return self

    def press(self, *labels):
        """Clicks the page's own buttons."""
        for label in labels:
            self.page.get_by_role("button", name=label, exact=True).click()
        return self

    def back_to_the_original(self):
        self.page.get_by_role("button", name=re.compile("original")).click()
        return self.agree()

    def agree(self):
        """Says yes to the question that comes before a delete."""
        self.page.locator("dialog .danger").click()
        return self

    def keys(self, keys):
        for key in keys.split():
            self.page.keyboard.press(key)
        return self

    def swipe(self, *points, hold_ms=0):
        """With a finger, which rests on the first point for `hold_ms`."""
        touch = self.context.new_cdp_session(self.page)
        for at, (x, y) in enumerate(points):
            kind = "touchMove" if at else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
            self.page.wait_for_timeout(0 if at else hold_ms)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return self

    def paste(self, text):
        """Into whatever has the keyboard, through the real clipboard."""
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("(text) => navigator.clipboard.writeText(text)", text)
        return self.keys("Control+v")

    def tab_to(self, selector, key="Tab"):
        self.page.wait_for_selector(selector)
        for _ in range(60):
            if self.keys(key).page.locator(selector + ":focus").count():
                return self
        raise AssertionError(f"{key} never reaches {selector}")

    @contextmanager
    def reloading(self):
        """Around whatever opens another child's work."""
        with self.page.expect_event("load"):
            yield self
        self.page.wait_for_selector("header")

    def stored(self, start=""):
        """Of the child who was opened last, by the rest of the key."""
        stored = self.page.evaluate("({...localStorage})")
        child = stored.get("battaglia/last", "1")
        start = ("battaglia/" if child == "1" else f"battaglia/child/{child}/") + start
        return {key[len(start) :]: value for key, value in stored.items() if key.startswith(start)}

    def work(self):
        """The changed files, as the browser has stored them."""
        return {path: value.partition("\n")[2] for path, value in self.stored("file/").items()}

    def another_tab(self, url=None):
        other = copy.copy(self)
        other.page = self.context.new_page()
        other.page.add_init_script(self._script)
        other.page.goto(url or self.page.url)
        return other

    def pages(self, seat=0):
        return Seat(self.page, seat).pages()

    def pages_of(self, canvas):
        return pages_of(self.page, canvas)

    def glance(self, seat=0):
        return Glance(self.pages(seat))

    def wait(self, duration_ms):
        self.page.wait_for_timeout(duration_ms)
        return self

    def until(self, wanted, seat=0):
        """Wait for one of the game's texts, by name, or for a condition."""
        done = wanted if callable(wanted) else lambda: self.glance(seat).shows(wanted)
        end_s = time.monotonic() + PATIENCE_S
        while not done():
            assert time.monotonic() < end_s, f"no {wanted}; {self.troubles}"
            self.wait(40)
        return self

    def button(self, name, pressed, seat=0):
        Seat(self.page, seat).button(name, pressed)

    def tap(self, buttons, seat=0):
        """Gives the handhelds the keyboard first, as a click on them does."""
        self.page.locator(".desk").focus()
        for name in buttons.split():
            self.button(name, True, seat)
            self.button(name, False, seat)
            self.wait(150)
        return self
