"""Plays a scene that scenes.py has read."""

from __future__ import annotations

if False:  # Only for annotations.
    from game.kit import Kit
    from game.ui.actors import Actor, Pose
    from lib.hardware import Flow, Picture, Screen

_BEAT_MS = 125


def play(app: Kit, sheet: Picture, actors: list[Actor]) -> Flow[None]:
    """For ever. Only what has moved is drawn, so words beside the scene stay as they are."""
    screen = app.screen
    beat = 0
    while True:
        screen.fill(0, 0, 128, sheet.height, 0, sheet)
        for actor in actors:
            if pose := actor[beat % len(actor)]:
                screen.stamp(pose[0], pose[1], pose[2], sheet)
        left_ms = _BEAT_MS
        for actor in actors:
            old = actor[(beat - 1) % len(actor)] if beat else None
            new = actor[beat % len(actor)]
            if old is not new:
                app.busy = True
                yield  # Sending takes long, and a press must not wait for all of it.
                left_ms -= app.elapsed_ms
                _repaint(screen, sheet, old)
                _repaint(screen, sheet, new)
        yield
        while left_ms > app.elapsed_ms:
            left_ms -= app.elapsed_ms
            yield
        beat += 1


def _repaint(screen: Screen, sheet: Picture, pose: Pose | None) -> None:
    if pose:
        prop, x, y = pose
        screen.restore(sheet, x, y, min(prop.width, 128 - x), min(prop.height, sheet.height - y))
