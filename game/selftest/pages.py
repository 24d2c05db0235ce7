"""How the self-test shows a step. Each moves on by itself, in case A is what is broken."""

from __future__ import annotations

from game import ui
from lib.keys import A

if False:  # Only for annotations.
    from game.app import App
    from lib.hardware import Flow

STEP_MS = 15_000


def show(app: App, part: str, body: str) -> Flow[None]:
    title = "" if part == "screen" else app.say("title_test_" + part)
    yield from ui.page(app, title, body, "" if part == "screen" else app.say("hint_next"))


def move_on(app: App) -> Flow[None]:
    left_ms = STEP_MS
    while left_ms > 0 and (yield) != A:
        left_ms -= app.elapsed_ms
    yield from ui.heard(app)
