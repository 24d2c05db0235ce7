"""The winner's party, and the handing out of medals."""

from __future__ import annotations

from game import ui
from game.sprites import load_sprites
from lib.keys import A

if False:  # Only for annotations.
    from game.kit import Kit
    from game.texts import Texts
    from lib.hardware import Flow, Picture

_STEP_MS = 80
_SKY = ((2, 2), (100, 24), (27, 0), (80, 1), (10, 25), (105, 0))  # Where the fireworks go off.
_BURST = (0, 1, 1, 2)  # The picture of a firework at each step of its life.
_MEDAL_LEAST_MS, _MEDAL_MOST_MS = 1500, 3000


def celebrate(app: Kit, texts: Texts, face: Picture) -> Flow[None]:
    """The winner pops out of a cup, amid fireworks. No key cuts it short."""
    screen = app.screen
    sprites = load_sprites(screen, "game", "party", stem="trophies")
    bursts = [sprites["party_firework" + number] for number in "123"]
    screen.fill(0, 0, 128, 64, 0)
    screen.stamp(sprites["party_cup"], 44, 28)
    screen.text(texts.get("wide_victory"), 0, 48, 128, large=True, centred=True)
    app.tunes.play("win")
    for step in range(26):
        if step == 10:
            app.tunes.play("victory")
        height = min(4 * step + 4, 24)
        hop = 3 * (step > 5 and step & 2 == 0)
        screen.fill(52, 0, 24, 28, 0)
        screen.stamp_frame(face, 0, height, 52, 27 - height - hop)
        for number in range(len(_SKY)):
            x, y = _SKY[number]
            age = (step - number) % len(_SKY)
            if age < len(_BURST):
                screen.stamp(bursts[_BURST[age]], x, y)
            elif age == len(_BURST):
                screen.fill(x, y, bursts[0].width, bursts[0].height, 0)
        yield from ui.wait(app, _STEP_MS)


def hand_out(app: Kit, texts: Texts, medals: tuple[str, ...]) -> Flow[None]:
    """Each stays long enough to be read, and then makes way by itself."""
    screen = app.screen
    sprites = load_sprites(screen, "game", "medal", stem="trophies")
    for name in medals:
        screen.fill(0, 0, 128, 64, 0)
        screen.text(texts.get("say_new_medal"), 30, 8, 98, centred=True)
        screen.text(texts.get("wide_medal_" + name), 30, 24, 98, large=True, centred=True)
        for row, line in enumerate(texts.get("say_medal_" + name).split("\n")[:2], 6):
            screen.text(line, 0, 8 * row, 128, centred=True)
        app.wake()
        app.tunes.play("medal")
        rim = sprites["medal_rim"]
        screen.stamp(sprites["medal_" + name], 6, 17, rim)
        for height in range(4, rim.height + 1, 4):  # It is lowered on its ribbon.
            screen.stamp_frame(rim, rim.height - height, height, 2, 0)
            yield from ui.wait(app, 30)
        shown_ms = 0
        while shown_ms < (_MEDAL_LEAST_MS if (yield) >= A else _MEDAL_MOST_MS):
            shown_ms += app.elapsed_ms
