"""Somebody at the web page, who sees its pixels and presses real keys."""

import json
import re
import time

from sim.autoplay.glance import Glance
from sim.payload import game_files
from workshop.installer.planner.manifest import digest
from workshop.web.browser import Seat, pages_of

LAPTOP, TABLET, PHONE = (1366, 680), (820, 1100), (390, 760)
PATIENCE_S = 30  # Other tests share the processor.
_FIRST_VISIT = "performance.getEntriesByType('navigation')[0].type != 'reload'"


class Visitor:
    def __init__(self, browser, url, language="en", size=LAPTOP, files=None, script="", **more):
        """`files` are work from an earlier visit, and `script` runs before the page's own."""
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
        stock = game_files()
        for path, text in (files or {}).items():
            base = digest(stock[path].read_bytes()) if path in stock else ""
            key, value = json.dumps("battaglia/file/" + path), json.dumps(f"{base}\n{text}")
            script += f";if ({_FIRST_VISIT}) localStorage[{key}] = {value}"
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

    def tab_to(self, selector, key="Tab"):
        self.page.wait_for_selector(selector)
        for _ in range(60):
            if self.keys(key).page.locator(selector + ":focus").count():
                return self
        raise AssertionError(f"{key} never reaches {selector}")

    def work(self):
        """The changed files, as the browser has stored them."""
        stored = self.page.evaluate("({...localStorage})")
        return {
            key.removeprefix("battaglia/file/"): value.partition("\n")[2]
            for key, value in stored.items()
            if key.startswith("battaglia/file/")
        }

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
